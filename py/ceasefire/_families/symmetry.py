"""Rotations and reflections of boards."""

from collections.abc import Callable

from .._core.board import Board, Cell
from .._core.checks import choice
from .._core.errors import InputError

SYMMETRIES: dict[str, Callable[[int, int, int, int], Cell]] = {
    "none": lambda row, column, _bottom, _right: (row, column),
    "left-right": lambda row, column, _bottom, right: (row, right - column),
    "top-bottom": lambda row, column, bottom, _right: (bottom - row, column),
    "half-turn": lambda row, column, bottom, right: (bottom - row, right - column),
    "quarter-turn": lambda row, column, bottom, _right: (column, bottom - row),
}


def orbits(height: int, width: int, symmetry: str) -> list[list[int]]:
    """The sets of cells that the symmetry makes alike."""
    if choice(symmetry, SYMMETRIES) == "quarter-turn" and height != width:
        raise InputError("not_square")
    found = []
    for start in range(height * width):
        orbit, cell = [], divmod(start, width)
        while (index := cell[0] * width + cell[1]) not in orbit:
            orbit.append(index)
            cell = SYMMETRIES[symmetry](*cell, height - 1, width - 1)
        if start == min(orbit):
            found.append(orbit)
    return found


def canonical(board: Board) -> str:
    """Text that is equal for boards that differ only by rotation or reflection."""
    columns = [board.cells[column :: board.width] for column in range(board.width)]
    views = ["/".join(lines[::way]) for lines in (board.rows, columns) for way in (1, -1)]
    return min(views + [view[::-1] for view in views])
