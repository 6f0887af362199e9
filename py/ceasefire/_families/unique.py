"""Pins that leave exactly one best placement.

The best placements are a free choice in each of several regions, so each region gets its pins on a
small board of its own.
"""

from collections.abc import Iterable, Iterator
from functools import partial
from time import monotonic

from .._core.board import HOLE, OPEN, Board, Group, Spot, to_group
from .._core.checks import megabytes, seconds
from .._core.errors import LimitError
from .._core.work import DEFAULT_MEGABYTES, Watched, Work
from .._questions.findings import Position
from .._questions.inquiry import exactly
from .._questions.search import BoardLike, Pins, as_position
from .._rules.piece import Piece
from .driver import in_turn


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
    deadline = monotonic() + seconds(time_limit)
    work = Watched(unique_pins_steps(as_position(board, piece, pins), megabytes(memory_limit)))
    for _ in work:
        if monotonic() > deadline:
            raise LimitError("time")
    return work.result


def unique_pins_steps(
    position: Position, memory_limit: float = DEFAULT_MEGABYTES
) -> Work[tuple[Group, ...]]:
    corners: dict[Board, list[tuple[int, int]]] = {}
    for uses in (yield from _open_choices(position, memory_limit)):
        part, top, left = _cut_out(position.board, uses)
        corners.setdefault(part, []).append((top, left))
    added: list[Group] = []
    finished = 0
    for done in in_turn(partial(_region_pins, position.piece, memory_limit), corners):
        if done:
            finished += 1
            added += [
                tuple([(top + row, left + column) for row, column in to_group(done.item, pin)])
                for top, left in corners[done.item]
                for pin in done.result
            ]
        yield finished / len(corners)
    return tuple(sorted(added))


def _open_choices(position: Position, memory_limit: float) -> Work[Iterator[dict[Spot, int]]]:
    """For each region that can be filled in several ways: how many of them hold each piece."""
    index = (yield from exactly(position, ["placements"], memory_limit)).placements
    return (
        {spot: ways for item, ways in uses.items() for spot in spots(item)}
        for family, uses, spots in (index.regions if index else [])
        if family.count > 1
    )


def _cut_out(board: Board, spots: Iterable[Spot]) -> tuple[Board, int, int]:
    """The smallest board that holds these spots and no other open cell, and its top left corner."""
    cells = {cell for spot in spots for cell in to_group(board, spot)}
    rows, columns = (range(min(line), max(line) + 1) for line in zip(*cells, strict=True))

    def symbol(row: int, column: int) -> str:
        found = board.cells[row * board.width + column]
        return HOLE if found == OPEN and (row, column) not in cells else found

    part = Board(["".join([symbol(row, column) for column in columns]) for row in rows])
    return part, rows[0], columns[0]


def _region_pins(piece: Piece, memory_limit: float, board: Board) -> Work[tuple[Spot, ...]]:
    pins: tuple[Spot, ...] = ()
    while choices := list((yield from _open_choices(Position(board, piece, pins), memory_limit))):
        # The rarest piece of each region rules out the most.
        pins += tuple([min(sorted(uses), key=uses.__getitem__) for uses in choices])
    # A pin that is needed now is needed with fewer others too, so one pass is enough.
    for pin in pins:
        others = tuple([other for other in pins if other != pin])
        if (yield from exactly(Position(board, piece, others), ["count"], memory_limit)).count == 1:
            pins = others
    return pins
