"""Boards with pieces and proofs, drawn in text."""

from collections.abc import Iterable, Sequence

from .._core.board import Board, Group


def picture(board: Board, piece: str, placement: Iterable[Group]) -> str:
    """A piece of one cell is its initial; a domino is `<>`, or `^` above `v`."""
    grid = [list(row) for row in board.rows]
    for group in placement:
        flat = group[0][0] == group[-1][0]
        marks = piece[0].upper() if len(group) == 1 else "<>" if flat else "^v"
        for (row, column), mark in zip(group, marks, strict=True):
            grid[row][column] = mark
    return "\n".join(map("".join, grid))


def cover_picture(board: Board, cover: Sequence[Group], placement: Iterable[Group]) -> str:
    """Cells show the number of a group that holds them, in brackets where a piece stands."""
    taken = {cell for group in placement for cell in group}
    labels = {cell: str(number) for number, group in enumerate(cover, 1) for cell in group}
    width = len(str(len(cover))) + 2

    def draw(row: int, column: int, symbol: str) -> str:
        label = labels.get((row, column))
        return f"[{label}]" if label and (row, column) in taken else f"{label or symbol} "

    return "\n".join(
        "".join([draw(row, at, symbol).rjust(width) for at, symbol in enumerate(text)]).rstrip()
        for row, text in enumerate(board.rows)
    )
