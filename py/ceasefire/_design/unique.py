"""Pins that leave exactly one best placement."""

from collections import Counter
from time import monotonic

from .._board import Board, Group, as_board
from .._errors import LimitError
from .._placements import Placements
from .._search import BoardLike, Pins, exactly
from .._work import Watched, Work

_SAMPLES = 48


def unique_pins(
    board: BoardLike, piece: str, *, pins: Pins = (), time_limit: float | None = None
) -> tuple[Group, ...]:
    """Further pins that leave one best placement. None is redundant, but fewer may exist.

    >>> unique_pins("..../..../..../....", "queen")
    (((0, 1),),)
    """
    started = monotonic()
    work = Watched(unique_pins_steps(as_board(board), piece, [tuple(pin) for pin in pins]))
    for _ in work:
        if time_limit is not None and monotonic() - started > time_limit:
            raise LimitError("time")
    return work.result


def unique_pins_steps(board: Board, piece: str, given: list[Group]) -> Work[tuple[Group, ...]]:
    added: list[Group] = []
    while True:
        solution = yield from exactly(board, piece, explore=True, pins=given + added)
        if solution.placements is None or solution.count == 1:
            break
        added.append((yield from _rarest_piece(solution.placements)))
    # A pin that is needed now is needed with fewer others too, so one pass is enough.
    for pin in list(added):
        others = [other for other in added if other != pin]
        if (yield from exactly(board, piece, count=True, pins=given + others)).count == 1:
            added = others
    return tuple(sorted(added))


def _rarest_piece(placements: Placements) -> Work[Group]:
    """A piece that some best placements hold, and as few as can be seen from a sample."""
    samples = min(_SAMPLES, placements.count)
    seen: Counter[Group] = Counter()
    for sample in range(samples):
        seen.update(placements.nth(1 + sample * placements.count // samples))
        yield sample / samples
    return min(
        [group for group, times in seen.items() if times < samples],
        key=lambda group: (min(map(placements.share, group)), seen[group], group),
    )
