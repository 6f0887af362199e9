"""Straight lines on a board: runs between walls, and the rays of sliding pieces."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeAlias

from .._core.board import HOLE, OPEN, WALL, Board

Direction: TypeAlias = tuple[int, int]

ACROSS, DOWN = (0, 1), (1, 0)
DIAGONALS = ((1, 1), (1, -1))

_RUN = re.compile(r"\.+(?:o+\.+)*")


def runs(board: Board, direction: Direction) -> list[range]:
    """Each run that has an open cell, from its first open cell to its last."""
    height, width = board.height, board.width
    down, across = direction
    starts = [(0, column) for column in range(width if down else 1)]
    if across:
        starts += [(row, 0 if across > 0 else width - 1) for row in range(1, height)]
    found = []
    for row, column in starts:
        line = _to_edge(board, row, column, direction)
        text = board.cells[line.start : line.stop : line.step]
        first, step = line.start, line.step
        spans = map(re.Match.span, _RUN.finditer(text))
        found += [range(first + start * step, first + end * step, step) for start, end in spans]
    return found


def open_runs(board: Board, direction: Direction) -> list[Sequence[int]]:
    """The open cells of each run."""
    cells = board.cells
    if HOLE not in cells:
        return list(runs(board, direction))
    return [[cell for cell in run if cells[cell] == OPEN] for run in runs(board, direction)]


def rays(board: Board, cell: int, directions: Iterable[Direction]) -> Iterator[range]:
    """Both ways along each direction, up to a wall or the edge."""
    row, column = divmod(cell, board.width)
    for down, across in directions:
        for sign in (1, -1):
            line = _to_edge(board, row, column, (sign * down, sign * across))[1:]
            text = "".join([board.cells[index] for index in line])
            if ray := line[: len(text.partition(WALL)[0])]:
                yield ray


def _to_edge(board: Board, row: int, column: int, direction: Direction) -> range:
    down, across = direction
    limits = [
        size - at if step > 0 else at + 1
        for step, at, size in ((down, row, board.height), (across, column, board.width))
        if step
    ]
    start = row * board.width + column
    step = down * board.width + across or 1  # Zero on the diagonal of a single column.
    return range(start, start + step * min(limits), step)
