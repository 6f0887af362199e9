"""Straight lines on a board: the runs between walls, and the rays from one cell."""

from collections.abc import Iterator, Sequence

from .._core.board import HOLE, OPEN, WALL, Board
from .piece import Piece
from .symmetry import Offset


def runs(board: Board, step: Offset) -> list[Sequence[int]]:
    """The open cells of each run along a step that points forwards."""
    return _runs_from(board, step, _line_starts(board, step))


def line_runs(board: Board, step: Offset, cell: int) -> list[Sequence[int]]:
    """Only those on the line through a cell."""
    return _runs_from(board, step, [line_start(board, step, cell)])


def line_start(board: Board, step: Offset, cell: int) -> int:
    return _to_edge(board, cell, (-step[0], -step[1]))[-1]


def _runs_from(board: Board, step: Offset, starts: list[int]) -> list[Sequence[int]]:
    cells = board.cells
    found: list[Sequence[int]] = []
    for start in starts:
        line = _to_edge(board, start, step)
        first, stride = line.start, line.step
        for stretch in cells[first : line.stop : stride].split(WALL):
            wall = first + len(stretch) * stride
            if stretch:
                found.append(range(first, wall, stride))
            first = wall + stride
    if HOLE in cells:
        return [kept for run in found if (kept := [cell for cell in run if cells[cell] == OPEN])]
    return found


def rays(board: Board, piece: Piece, cell: int) -> Iterator[range]:
    """For each move, the cells that the piece attacks from this one, nearest first."""
    for steps, end in ((piece.rides, None), (piece.leaps, 2)):
        for down, across in steps:
            for sign in (1, -1):
                line = _to_edge(board, cell, (sign * down, sign * across))[1:end]
                text = "".join([board.cells[index] for index in line])
                if ray := line[: len(text.partition(WALL)[0])]:
                    yield ray


def _line_starts(board: Board, step: Offset) -> list[int]:
    """The cells that no step from another cell lands on."""
    (down, across), width = step, board.width
    columns = range(width)[:across] if across >= 0 else range(width)[across:]
    top = range(min(down, board.height) * width)
    return [*top, *[row * width + at for row in range(down, board.height) for at in columns]]


def _to_edge(board: Board, cell: int, step: Offset) -> range:
    axes = zip(step, divmod(cell, board.width), (board.height, board.width), strict=True)
    steps = min([(size - 1 - at) // by if by > 0 else at // -by for by, at, size in axes if by])
    stride = step[0] * board.width + step[1] if steps else 1  # It could be 0 on a narrow board.
    return range(cell, cell + stride * (steps + 1), stride)
