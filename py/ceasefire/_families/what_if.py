"""What toggling each cell would do to the maximum and the count."""

from collections.abc import Iterator
from typing import NamedTuple

from .._core.board import OPEN, WALL, Board, Cell, as_board, painted
from .._core.checks import megabytes, seconds
from .._core.words import to_decimal
from .._pieces import piece_named
from .._questions.search import DEFAULT_MEGABYTES, BoardLike, Progress, Search, once
from .symmetry import canonical

_MOST_REMEMBERED_CELLS = 2_500


class Change(NamedTuple):
    """The figures of the board with one cell changed: open to wall, anything else to open."""

    cell: Cell
    maximum: int
    proved: bool
    count: int | None  # type: ignore[assignment]  # The vocabulary's word hides tuple.count.

    def __repr__(self) -> str:
        count = None if self.count is None else to_decimal(self.count)
        figures = f"maximum={self.maximum}, proved={self.proved}, count={count}"
        return f"Change(cell={self.cell}, {figures})"


def what_if(
    board: BoardLike,
    piece: str,
    *,
    time_limit: float | None = None,
    memory_limit: float | None = DEFAULT_MEGABYTES,
) -> Iterator[Change]:
    """A `Change` for every cell, row by row. The limits apply to each cell.

    >>> [change.maximum for change in what_if("...", "rook")]
    [1, 2, 1]
    """
    limits = seconds(time_limit), megabytes(memory_limit)
    steps = what_if_steps(as_board(board), piece_named(piece).name, *limits)
    return (step for step in steps if isinstance(step, Change))


def what_if_steps(
    board: Board, piece: str, time_limit: float | None, memory_limit: float
) -> Iterator[Progress | Change]:
    known: dict[str, Change] = {}
    for index, symbol in enumerate(board.cells):
        cell = divmod(index, board.width)
        toggled = painted(board, [index], WALL if symbol == OPEN else OPEN)
        key = canonical(toggled)
        if key not in known:
            if len(board.cells) > _MOST_REMEMBERED_CELLS:
                known.clear()
            search = Search(toggled, piece, memory_limit=memory_limit)
            solution = yield from once(search, count=True, time_limit=time_limit)
            known[key] = Change(cell, solution.maximum, solution.proved, solution.count)
        yield known[key]._replace(cell=cell)
