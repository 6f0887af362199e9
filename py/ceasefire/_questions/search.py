"""Solving one board: resumably with `Search`, or in one call with `solve`."""

from collections.abc import Callable, Generator, Iterable
from time import monotonic
from typing import Literal, NamedTuple, TypeAlias

from .._core.board import Board, Cell, Rows, as_board, as_spots
from .._core.checks import megabytes, seconds, unwanted
from .._core.errors import LimitError
from .._core.work import Budget, Limit, Watched, Work
from .._pieces import piece_named
from .._pieces.piece import Certainty, Solver
from .._pieces.rules import check_legal, room_left
from .placements import Placements, cell_shares
from .solution import Solution

BoardLike: TypeAlias = Board | Rows
Pins: TypeAlias = Iterable[Cell | Iterable[Cell]]
Stage: TypeAlias = Literal["maximum", "certainty", "count", "placements"]

DEFAULT_MEGABYTES = 500.0


class Progress(NamedTuple):
    """What is being worked out, and how far its current pass has come (0 to 1)."""

    stage: Stage
    fraction: float


class Search:
    """The work on one board. It can stop at any step and carry on later.

    >>> search = Search("..../..../..../....", "queen")
    >>> for progress in search.steps(count=True):
    ...     pass  # Draw a bar here, or break to cancel.
    >>> search.solution()
    <Solution queen: maximum=4 proved=True count=2>
    """

    def __init__(
        self,
        board: BoardLike,
        piece: str,
        *,
        pins: Pins = (),
        memory_limit: float | None = DEFAULT_MEGABYTES,
    ) -> None:
        self._board, self._piece = as_board(board), piece_named(piece)
        self._pins = as_spots(self._board, "pins", pins)
        check_legal(self._board, self._piece, self._pins)
        self._budget = Budget(megabytes(memory_limit))
        self._interrupted: list[Solver] = []
        self._begin()
        self._count: int | None = None
        self._certainty: Certainty | None = None
        self._placements: Placements | None = None
        self._limit: Limit | None = None

    @property
    def memory_limit(self) -> float:
        """Megabytes for the counting tables. Raise it to get past a "memory" limit."""
        return self._budget.megabytes

    @memory_limit.setter
    def memory_limit(self, limit: float | None) -> None:
        self._budget.megabytes = megabytes(limit)

    @property
    def bounds(self) -> tuple[int, int]:
        """The size of the best placement so far, and a proved limit on any placement."""
        lower, upper = zip(*[solver.bounds() for solver in self._solvers], strict=True)
        return max(lower) + len(self._pins), min(upper) + len(self._pins)

    def steps(
        self, *, count: bool = False, explore: bool = False, time_limit: float | None = None
    ) -> Generator[Progress, None, Solution]:
        """Work in steps of a few milliseconds, until done or at a limit; return the solution.

        `explore` asks for the count, `placements`, `always` and `never`. The time limit
        waits for a first, greedy placement, so that there is always one to show.
        """
        deadline = monotonic() + seconds(time_limit)
        if self._mid_step:
            self._interrupted = [self._best_solver]
            release(self)
            self._begin()
        wanted = {"maximum": True, "count": count or explore}
        self._limit = None
        for fraction in self._guarded(self._start):
            yield Progress("maximum", fraction)
        for stage in [stage for stage in self._stages if wanted.get(stage, explore)]:
            for fraction in self._guarded(self._stages[stage]):
                late = monotonic() >= deadline
                self._limit = self._budget.waiting_on or ("time" if late else None)
                if self._limit:
                    return self.solution()
                yield Progress(stage, fraction)
            del self._stages[stage]
        if explore and self._placements is None:
            self._limit = "size"
        return self.solution()

    def solution(self) -> Solution:
        """What is known so far."""
        pins, placement = self._pins, self._best_solver.placement()
        return Solution(
            self._board,
            self._piece.name,
            lambda: pins + placement(),
            self.bounds,
            cover=None if "maximum" in self._stages else self._solver.cover,
            count=self._count,
            certainty=self._certainty,
            placements=self._placements,
            limit=self._limit,
        )

    def _begin(self) -> None:
        self._budget = Budget(self._budget.megabytes)
        room = room_left(self._board, self._piece, self._pins)
        solver = self._piece.solver(room, self._budget)
        self._start = solver.start()
        self._stages: dict[Stage, Work[None]] = {
            "maximum": solver.maximise(),
            "certainty": self._find_certainty(),
            "count": self._find_count(),
            "placements": self._find_placements(),
        }
        self._solver = solver
        self._mid_step = False

    def _guarded(self, work: Work[None]) -> Work[None]:
        """An exception in a step ends its generators for good, so the work must start over."""
        while True:
            self._mid_step = True
            fraction = next(work, None)
            self._mid_step = False
            if fraction is None:
                return
            yield fraction

    @property
    def _solvers(self) -> list[Solver]:
        return [self._solver, *self._interrupted]

    @property
    def _best_solver(self) -> Solver:
        return max(self._solvers, key=lambda solver: solver.bounds()[0])

    def _find_certainty(self) -> Work[None]:
        if certainty := (yield from self._solver.certainty()):
            pinned = [cell for pin in self._pins for cell in pin]
            certainty.always.extend(pinned)
            certainty.possible.update(pinned)
            self._certainty = certainty

    def _find_count(self) -> Work[None]:
        self._count = yield from self._solver.count()

    def _find_placements(self) -> Work[None]:
        regions = yield from self._solver.index()
        if regions is not None:
            shares = yield from cell_shares(self._pins, regions)
            always = [cell for cell, (ways, out_of) in shares.items() if ways == out_of]
            self._certainty = self._certainty or Certainty(always, set(shares))
            self._placements = Placements(self._board, self._pins, regions, shares)


def solve(
    board: BoardLike,
    piece: str,
    *,
    count: bool = False,
    explore: bool = False,
    pins: Pins = (),
    time_limit: float | None = None,
    memory_limit: float | None = DEFAULT_MEGABYTES,
    on_progress: Callable[[Progress], object] | None = None,
) -> Solution:
    """The best placement of "rook", "domino" or "queen" pieces that includes the pins.

    Limits are in seconds and megabytes. When one comes first, `Solution.limit` names it.

    >>> solve(".X../..../XX../....", "rook", count=True)
    <Solution rook: maximum=5 proved=True count=4>
    """
    if not (on_progress is None or callable(on_progress)):
        raise unwanted("on_progress", "a function", on_progress)
    search = Search(board, piece, pins=pins, memory_limit=memory_limit)
    steps = Watched(once(search, count=count, explore=explore, time_limit=time_limit))
    for progress in steps:
        if on_progress:
            on_progress(progress)
    return steps.result


def once(
    search: Search, *, count: bool = False, explore: bool = False, time_limit: float | None = None
) -> Generator[Progress, None, Solution]:
    """The steps of a search that will not be resumed."""
    try:
        return (yield from search.steps(count=count, explore=explore, time_limit=time_limit))
    finally:
        release(search)


def release(search: Search) -> None:
    """Free an abandoned search's tables now: paused generators wait long for the collector."""
    for work in search._stages.values():
        work.close()
    search._solver.close()


def exactly(
    board: Board,
    piece: str,
    *,
    count: bool = False,
    explore: bool = False,
    pins: Pins = (),
    memory_limit: float = DEFAULT_MEGABYTES,
) -> Work[Solution]:
    """For tools built on many solves: a complete solution, or `LimitError`."""
    search = Search(board, piece, pins=pins, memory_limit=memory_limit)
    steps = Watched(once(search, count=count, explore=explore))
    for progress in steps:
        yield progress.fraction
    if steps.result.limit:
        raise LimitError(steps.result.limit)
    return steps.result
