"""What a piece is: its rules, and a solver that joins boards to an engine."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from .._core.board import Board, Spot, open_indices
from .._core.work import Budget, Work
from .._engines.diagram import Family


class Region(NamedTuple):
    """The best placements of one independent part of a board, in an engine's own items."""

    family: Family[Any]
    uses: dict[Any, int]
    spot: Callable[[Any], Spot]


class Certainty(NamedTuple):
    """The cells that every best placement uses, and those that some best placement uses."""

    always: list[int]
    possible: set[int]


class Solver(ABC):
    """The work on one board. Run `start`, `maximise`, `count` and `index` in that order."""

    def __init__(self, board: Board, budget: Budget) -> None:
        self.board, self.budget = board, budget

    @abstractmethod
    def bounds(self) -> tuple[int, int]:
        """The size of the placement so far, and a proved limit on the best."""

    @abstractmethod
    def placement(self) -> Callable[[], list[Spot]]:
        """The best legal placement so far: noted now, and turned into cells only if wanted."""

    @abstractmethod
    def start(self) -> Work[None]:
        """Find a first placement, in time linear in the cells."""

    @abstractmethod
    def maximise(self) -> Work[None]:
        """Make the bounds meet."""

    @abstractmethod
    def count(self) -> Work[int]: ...

    @abstractmethod
    def index(self) -> Work[list[Region] | None]:
        """Make the best placements browsable; None if there is no way to."""

    @staticmethod
    def pencils(board: Board) -> list[list[Sequence[int]]]:
        """Ways to share out the open cells among groups that each hold at most one piece."""
        return [[[cell] for cell in open_indices(board)]]

    def close(self) -> None:  # noqa: B027 - most solvers keep no paused work of their own
        """Drop any paused work."""

    def cover(self) -> list[Spot] | None:
        """The proof of the maximum, for pieces that always have one."""
        return None

    def certainty(self) -> Work[Certainty | None]:
        """For pieces that can tell this without counting; it may run right after `maximise`."""
        yield 0.0
        return None


class Piece(NamedTuple):
    name: str
    solver: type[Solver]
    shapes: Sequence[Sequence[tuple[int, int]]]
    """Each way to stand, as offsets from the piece's first cell."""
    rays: Callable[[Board, int], Iterable[range]]
    """The lines of cells that the piece attacks from a cell, nearest first."""
    most: Callable[[int, int, int], int]
    """A limit on the pieces that fit a height and a width, with at most so many walls."""
