"""The questions that can be asked after the maximum. A new one is a row here, and a finding."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple, TypeAlias

from .._core.work import Work
from .._methods.method import Certainty, Method
from .classes import count_classes
from .findings import Index, Position

Stage: TypeAlias = Literal["maximum", "certainty", "count", "classes", "sizes", "placements"]


class Question(NamedTuple):
    answer: Callable[[Method, Position], Work[object]]
    """The method works on the room that the pins leave. An answer of None means "too large"."""
    needs: tuple[Stage, ...] = ()


def _certainty(method: Method, position: Position) -> Work[Certainty | None]:
    if certainty := (yield from method.certainty()):
        pinned = [cell for pin in position.pins for cell in pin]
        return Certainty(certainty.always + pinned, certainty.possible.union(pinned))
    return None


def _sizes(method: Method, position: Position) -> Work[list[int]]:
    return [0] * len(position.pins) + (yield from method.sizes())


def _placements(method: Method, position: Position) -> Work[Index | None]:
    regions = yield from method.index()
    if regions is None:
        return None
    shares = {cell: (1, 1) for pin in position.pins for cell in pin}
    for done, (family, uses, spots) in enumerate(regions):
        for item, ways in uses.items():
            for spot in spots(item):
                for cell in spot:
                    total = shares[cell][0] + ways if cell in shares else ways
                    shares[cell] = total, family.count
            yield done / len(regions)
    return Index(regions, shares)


QUESTIONS: dict[Stage, Question] = {
    "maximum": Question(lambda method, _: method.maximise()),
    "certainty": Question(_certainty),
    "count": Question(lambda method, _: method.count()),
    "classes": Question(count_classes, needs=("count",)),
    "placements": Question(_placements, needs=("certainty", "count")),
    "sizes": Question(_sizes),
}
"""In the order in which they are answered."""


def stages_for(asked: Iterable[Stage]) -> list[Stage]:
    wanted = {"maximum", *[each for stage in asked for each in (stage, *QUESTIONS[stage].needs)]}
    return [stage for stage in QUESTIONS if stage in wanted]
