"""The one loop that solves many boards."""

from collections.abc import Callable, Iterable, Iterator
from typing import Generic, NamedTuple, TypeVar

from .._core.work import Watched, Work

Item = TypeVar("Item")
Result = TypeVar("Result")


class Done(NamedTuple, Generic[Item, Result]):
    item: Item
    result: Result


def in_turn(
    task: Callable[[Item], Work[Result]], items: Iterable[Item]
) -> Iterator[Done[Item, Result] | None]:
    """Each item's result, in order, and None at every pause. Tasks share nothing."""
    for item in items:
        work = Watched(task(item))
        for _ in work:
            yield None
        yield Done(item, work.result)
