"""Pins that leave exactly one best placement.

The best placements are a free choice in each of several regions, so each region gets its pins on a
small board of its own.
"""

from collections.abc import Iterable
from functools import partial
from time import monotonic

from .._core.board import HOLE, OPEN, Board, Group, Spot, as_board, as_spots, to_group
from .._core.checks import megabytes, seconds
from .._core.errors import LimitError
from .._core.work import Watched, Work
from .._questions.placements import open_choices
from .._questions.search import DEFAULT_MEGABYTES, BoardLike, Pins, exactly


def unique_pins(
    board: BoardLike,
    piece: str,
    *,
    pins: Pins = (),
    time_limit: float | None = None,
    memory_limit: float | None = DEFAULT_MEGABYTES,
) -> tuple[Group, ...]:
    """Further pins that leave one best placement. None is redundant, but fewer may exist.

    >>> unique_pins("..../..../..../....", "queen")
    (((0, 1),),)
    """
    deadline, board = monotonic() + seconds(time_limit), as_board(board)
    given = [to_group(board, spot) for spot in as_spots(board, "pins", pins)]
    work = Watched(unique_pins_steps(board, piece, given, megabytes(memory_limit)))
    for _ in work:
        if monotonic() > deadline:
            raise LimitError("time")
    return work.result


def unique_pins_steps(
    board: Board, piece: str, given: list[Group], memory_limit: float = DEFAULT_MEGABYTES
) -> Work[tuple[Group, ...]]:
    whole = yield from exactly(board, piece, explore=True, pins=given, memory_limit=memory_limit)
    regions = list(open_choices(whole.placements)) if whole.placements else []
    known: dict[Board, list[Group]] = {}
    added: list[Group] = []
    for done, spots in enumerate(regions):
        part, top, left = _cut_out(board, spots)
        if part not in known:
            work = Watched(_region_pins(part, piece, memory_limit))
            yield from (done / len(regions) for _ in work)
            known[part] = work.result
        added += [tuple([(top + row, left + at) for row, at in pin]) for pin in known[part]]
    return tuple(sorted(added))


def _cut_out(board: Board, spots: Iterable[Spot]) -> tuple[Board, int, int]:
    """The smallest board that holds these spots and no other open cell, and its top left corner."""
    cells = {cell for spot in spots for cell in to_group(board, spot)}
    rows, columns = (range(min(line), max(line) + 1) for line in zip(*cells, strict=True))

    def symbol(row: int, column: int) -> str:
        found = board.cells[row * board.width + column]
        return HOLE if found == OPEN and (row, column) not in cells else found

    part = Board(["".join([symbol(row, column) for column in columns]) for row in rows])
    return part, rows[0], columns[0]


def _region_pins(board: Board, piece: str, memory_limit: float) -> Work[list[Group]]:
    solved = partial(exactly, board, piece, memory_limit=memory_limit)
    added: list[Group] = []
    while True:
        placements = (yield from solved(explore=True, pins=added)).placements
        choices = list(open_choices(placements)) if placements else []
        if not choices:
            break
        # The rarest piece of each region rules out the most.
        added += [to_group(board, min(sorted(uses), key=uses.__getitem__)) for uses in choices]
    # A pin that is needed now is needed with fewer others too, so one pass is enough.
    for pin in list(added):
        others = [other for other in added if other != pin]
        if (yield from solved(count=True, pins=others)).count == 1:
            added = others
    return added
