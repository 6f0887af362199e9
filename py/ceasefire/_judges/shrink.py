"""Smaller versions of a judge file. Boards stay square, as the judges have them."""

from collections.abc import Iterator
from itertools import product

from .._core.board import OPEN, WALL, Board, open_indices, painted


def smaller_files(boards: list[Board]) -> Iterator[list[Board]]:
    """Boldest cuts first. The finest drop one case, one row and column, or one open cell."""
    if len(boards) > 1:
        yield from ([board] for board in boards)
        for length in _halvings(len(boards) // 2):
            for start in range(0, len(boards), length):
                yield boards[:start] + boards[start + length :]
    for cuts in (_crops, _fills, _cuts):
        for index, board in enumerate(boards):
            for smaller in cuts(board):
                yield [*boards[:index], smaller, *boards[index + 1 :]]


def _halvings(length: int) -> Iterator[int]:
    while length:
        yield length
        length //= 2


def _without(board: Board, row: int, column: int, length: int) -> Board:
    rows = board.rows[:row] + board.rows[row + length :]
    return Board([text[:column] + text[column + length :] for text in rows])


def _crops(board: Board) -> Iterator[Board]:
    for length in _halvings(board.height // 2):
        for row, column in product((board.height - length, 0), repeat=2):
            yield _without(board, row, column, length)


def _fills(board: Board) -> Iterator[Board]:
    cells = open_indices(board)
    for length in _halvings(len(cells) // 2 or len(cells)):
        for start in range(0, len(cells), length):
            yield painted(board, cells[start : start + length], WALL)


def _cuts(board: Board) -> Iterator[Board]:
    """Cuts of two cells or two lines keep the chessboard colours, on which many bugs depend."""
    side = board.height
    for length in (1, 2)[: side - 1]:
        for row, column in product(range(side - length + 1), repeat=2):
            yield _without(board, row, column, length)
    for cell in open_indices(board):
        for other in (cell + 1, cell + side):
            if board.cells[other : other + 1] == OPEN:
                yield painted(board, (cell, other), WALL)
