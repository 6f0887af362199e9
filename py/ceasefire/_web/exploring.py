"""Jobs for the board on the page: its answer, its placements and its heat map."""

from collections.abc import Sequence
from time import monotonic
from typing import Literal, Never, NotRequired, TypedDict

from .._core.board import open_indices, to_group, to_spot
from .._core.errors import LimitError
from .._core.words import from_decimal
from .._core.work import Watched
from .._questions.inquiry import Inquiry
from .._questions.solution import Solution
from .._questions.table import Stage
from .._rules.legality import conflicts
from .._rules.lines import rays
from .._text.pictures import picture
from .protocol import Allowance, AtLimit, Cells, Job, Puzzle, as_position, decimal
from .session import Session

_FIRST_GLIMPSE_SECONDS, _GLIMPSE_SECONDS = 0.15, 1.0
_MOST_LABELLED_COUNT = 10**5
_MOST_MEGABYTES = 2000  # WebAssembly ends at 4 GiB, and the engines' figure is an estimate.


class Answer(TypedDict):
    stage: Stage | Literal["done"]
    maximum: int
    proved: bool
    upperBound: int
    count: str | None
    placement: NotRequired[Sequence[Cells]]
    number: NotRequired[str | None]


class Conflicts(TypedDict):
    conflicts: list[tuple[int, int]]


class Browsed(TypedDict):
    placement: Sequence[Cells]
    number: str | None


class Heat(TypedDict):
    always: Cells
    never: Cells
    shares: list[float] | None
    uses: list[int] | None


def solve(
    session: Session, puzzle: Puzzle, seconds: float, megabytes: float
) -> Job[Answer, Answer | Conflicts]:
    """Updates tell the answer as it grows: the best so far, the maximum, then the count.

    It waits at each limit, and goes on with twice as much of whatever ran out.
    """
    position = as_position(puzzle)
    if clashes := conflicts(*position):
        return Conflicts(conflicts=[clash.line for clash in clashes])
    inquiry = session.inquiry(position)
    inquiry.budget.megabytes = megabytes
    teller, allowance = _Teller(inquiry), Allowance(seconds)
    while True:
        steps = Watched(inquiry.steps(["placements"]))
        for progress in allowance.timing(steps):
            if teller.has_news(progress.stage) or allowance.spent:
                yield teller.answer(progress.stage)
            yield progress.fraction
            if allowance.spent:
                yield from allowance.renew()
        solution, budget = Solution(steps.result), inquiry.budget
        if solution.limit is None:
            answer, placements = teller.answer("done"), solution.placements
            answer["number"] = decimal(
                placements.number(solution.placement) if placements else None
            )
            return answer
        yield teller.answer(teller.stage)
        if solution.limit == "memory" and budget.megabytes < _MOST_MEGABYTES:
            yield AtLimit("memory", budget.megabytes)
            budget.megabytes = min(2 * budget.megabytes, _MOST_MEGABYTES)
        elif solution.limit == "size" and solution.count is None:
            yield AtLimit("size")
        else:
            raise LimitError(solution.limit)


class _Teller:
    """Tells an inquiry's answer now and then, with the placement only if that may have changed."""

    def __init__(self, inquiry: Inquiry) -> None:
        self.stage: Stage | Literal["done"] = "maximum"
        self._inquiry = inquiry
        self._told: tuple[int, int] | None = None
        self._next_glimpse = monotonic() + _FIRST_GLIMPSE_SECONDS

    def has_news(self, stage: Stage) -> bool:
        improving = stage == "maximum" and monotonic() > self._next_glimpse
        return stage != self.stage or (improving and self._inquiry.bounds[0] > 0)

    def answer(self, stage: Stage | Literal["done"]) -> Answer:
        found = self._inquiry.findings()
        self.stage, self._next_glimpse = stage, monotonic() + _GLIMPSE_SECONDS
        answer = Answer(
            stage=stage,
            maximum=found.maximum,
            proved=found.proved,
            upperBound=found.upper_bound,
            count=decimal(found.count),
        )
        if self._told != (found.maximum, found.upper_bound):
            self._told = found.maximum, found.upper_bound
            answer["placement"] = found.spots()
        return answer


def browse(
    session: Session, puzzle: Puzzle, number: str | None, seed: int | None
) -> Job[Never, Browsed | None]:
    """The placement with this number, or else a random one."""
    solution = _solution(session, puzzle)
    yield 0.0
    if not (placements := solution.placements):
        return None
    chosen = placements.nth(from_decimal(number)) if number else placements.random(seed)
    return Browsed(
        placement=[to_spot(solution.board, group) for group in chosen],
        number=number or decimal(placements.number(chosen)),
    )


def heat(session: Session, puzzle: Puzzle) -> Job[Never, Heat | None]:
    found = session.inquiry(as_position(puzzle)).findings()
    board, certain = found.position.board, found.certain_cells
    yield 0.0
    if certain is None:
        return None
    never = [cell for cell in open_indices(board) if cell not in certain.possible]
    result = Heat(always=sorted(certain.always), never=never, shares=None, uses=None)
    if placements := Solution(found).placements:
        cells = to_group(board, range(len(board.cells)))
        result["shares"] = [round(placements.share(cell), 3) for cell in cells]
        if placements.count < _MOST_LABELLED_COUNT:
            result["uses"] = [placements.uses(cell) for cell in cells]
    return result


def uses(session: Session, puzzle: Puzzle, cell: int) -> Job[Never, str | None]:
    placements = _solution(session, puzzle).placements
    yield 0.0
    return decimal(placements.uses(divmod(cell, puzzle["width"])) if placements else None)


def reach(_: Session, puzzle: Puzzle, cell: int) -> Job[Never, list[tuple[int, int]]]:
    """The ends of each line that a piece on the cell holds."""
    board, piece, _pins = as_position(puzzle)
    yield 0.0
    return [(cell, ray[-1]) for ray in rays(board, piece, cell)]


def text(_: Session, puzzle: Puzzle, placement: Sequence[Cells]) -> Job[Never, str]:
    board = as_position(puzzle).board
    yield 0.0
    return picture(board, puzzle["piece"], [to_group(board, spot) for spot in placement])


def _solution(session: Session, puzzle: Puzzle) -> Solution:
    return Solution(session.inquiry(as_position(puzzle)).findings())


JOBS = (solve, browse, heat, uses, reach, text)
