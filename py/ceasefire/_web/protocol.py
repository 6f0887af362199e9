"""What jobs exchange with the page. Cells travel as indices, and counts as decimal strings."""

from collections.abc import Generator, Iterable, Iterator
from time import monotonic
from typing import Any, NamedTuple, TypeAlias

from .._core.board import Board, Group, Spot, split_rows, to_group, to_spot
from .._core.words import to_decimal
from .._core.work import Limit, T
from .._pieces import piece_named
from .._pieces.piece import Piece
from .._questions.solution import Solution, placement_spots

Data: TypeAlias = dict[str, Any]


class Question(NamedTuple):
    """The job waits until the page replies."""

    content: Data


class AtLimit(NamedTuple):
    """The job waits until the user says to keep going."""

    kind: Limit
    megabytes: float | None = None


class Timed(NamedTuple):
    """Progress against a deadline that a pause would not hold back, so a pause comes after it."""

    fraction: float


Job: TypeAlias = Generator[float | Timed | Data | Question | AtLimit, Any, Any]
"""Yields progress, updates, questions and limits; returns its result."""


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

    def renew(self) -> Job:
        """Wait at the time limit, and go on with twice as long."""
        yield AtLimit("time")
        self._granted = self._left = 2 * self._granted


class Puzzle(NamedTuple):
    board: Board
    piece: Piece
    pins: list[Spot]

    @classmethod
    def read(cls, data: Data) -> "Puzzle":
        board = Board(split_rows(data["cells"], data["width"]))
        return cls(board, piece_named(data["piece"]), list(map(tuple, data["pins"])))

    @property
    def pin_groups(self) -> list[Group]:
        return [to_group(self.board, pin) for pin in self.pins]

    def spots(self, groups: Iterable[Group]) -> list[Spot]:
        return [to_spot(self.board, group) for group in groups]


def decimal(count: int | None) -> str | None:
    return None if count is None else to_decimal(count)


def solved_board(solution: Solution) -> Data:
    return {
        "rows": solution.board.rows,
        "maximum": solution.maximum,
        "count": decimal(solution.count),
        "placement": placement_spots(solution),
    }
