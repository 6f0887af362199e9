"""What jobs exchange with the page. Cells travel as indices, and counts as decimal strings."""

from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from time import monotonic
from typing import Any, NamedTuple, TypeAlias, TypedDict, TypeVar

from .._core.board import Board, split_rows
from .._core.words import to_decimal
from .._core.work import Limit, T
from .._questions.findings import Position
from .._rules.notation import piece_named

Update = TypeVar("Update")
Result = TypeVar("Result")

Cells: TypeAlias = Sequence[int]
"""One piece, or one group."""


class Question(NamedTuple):
    """The job waits until the page replies."""

    content: Mapping[str, object]


class AtLimit(NamedTuple):
    """The job waits until the user says to keep going."""

    kind: Limit
    megabytes: float | None = None


class Timed(NamedTuple):
    """Progress against a deadline that a pause would not hold back, so a pause comes after it."""

    fraction: float


Job: TypeAlias = Generator[Update | float | Timed | Question | AtLimit, Any, Result]
"""Yields updates, progress, questions and limits; returns its result.

A job takes the session, and then its arguments. Its signature becomes the page's types.
"""


class Allowance:
    """Seconds of work. Time spent paused, or on other jobs, is not counted."""

    def __init__(self, seconds: float) -> None:
        self._granted = self._left = seconds

    @property
    def spent(self) -> bool:
        return self._left <= 0

    def timing(self, steps: Iterable[T]) -> Iterator[T]:
        started = monotonic()
        for step in steps:
            self._left -= monotonic() - started
            yield step
            started = monotonic()

    def renew(self) -> Iterator[AtLimit]:
        """Wait at the time limit, and go on with twice as long."""
        yield AtLimit("time")
        self._granted = self._left = 2 * self._granted


class Puzzle(TypedDict):
    piece: str
    width: int
    cells: str
    pins: Sequence[Cells]


def as_position(puzzle: Puzzle) -> Position:
    board = Board(split_rows(puzzle["cells"], puzzle["width"]))
    return Position(board, piece_named(puzzle["piece"]), tuple(map(tuple, puzzle["pins"])))


def decimal(count: int | None) -> str | None:
    return None if count is None else to_decimal(count)
