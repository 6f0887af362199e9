"""The search for the smallest judge file on which a program fails.

The search never runs the program. It yields each input and is sent what happened, so the command
line can start a process and the page can ask a worker. What it knows so far is always in its
attributes, so it may be abandoned at any moment.
"""

from collections import deque
from collections.abc import Generator
from math import inf
from time import monotonic
from typing import Any, Literal, NamedTuple, TypeAlias, TypeVar

from .._core.work import DEFAULT_MEGABYTES, batches
from .._text.reading import Case
from .answers import Oracle
from .compare import Difference, first_difference
from .generate import judge_files, shape_cases
from .mistakes import Mistake, Reply, likely_mistake, replies
from .paste import many_cases
from .problem import Problem
from .shrink import smaller_files
from .space import whole_space

T = TypeVar("T")
Ending: TypeAlias = Literal["done", "crash", "timeout", "flood"]
Phase: TypeAlias = Literal["generated", "whole", "shrinking"]

DEFAULT_FILES = 200
DEFAULT_SHRINK_SECONDS = 20.0
MOST_OUTPUT_BYTES = 1 << 20

_SHAPES_PER_FILE = 30
_LARGEST_BATCH = 2000
_TRIVIAL_CELLS = 9  # No method is slow on so few, so a time-out there is an endless loop.
_LEAST_SIDE_TO_OVERFLOW = 9
_PROBE_CASES = 30
_MOST_REPLIES = 200


class Run(NamedTuple):
    """How the program ended, and what it wrote."""

    ending: Ending
    output: str
    errors: str


class Trial(NamedTuple):
    """`fraction` tells how far the phase has come."""

    input: str
    phase: Phase
    fraction: float


Steps: TypeAlias = Generator[Trial | float, Any, T]
"""Yields trials, for which it must be sent a `Run`, and the progress of its own solving."""


class Failure(NamedTuple):
    cases: list[Case]
    expected: list[str]
    run: Run
    difference: Difference | None

    @property
    def kind(self) -> str:
        return self.difference.kind if self.difference else self.run.ending

    @property
    def suspect(self) -> int:
        """The index of the case that went wrong. For a crash, the first unanswered one."""
        number = self.difference.case if self.difference else self.run.output.count("\n") + 1
        return min(number, len(self.cases)) - 1


class Plan(NamedTuple):
    """Generated files come first. Then, if the judge allows few inputs, all from `start` on."""

    seed: int = 0
    files: int = DEFAULT_FILES
    start: int = 0
    whole_seconds: float = inf
    shrink_seconds: float = DEFAULT_SHRINK_SECONDS


class Stress:
    """
    files, cases, largest_side: what the program was run on.
    whole: how many of all the allowed inputs it got right, and how many there are (0 if too many).
    slow: the smallest case that took too long. Testing goes on below its size.
    failure: the smallest so far. It `is_minimal` once no further cut fails in the same way.
    """

    def __init__(self, problem: Problem, plan: Plan, megabytes: float = DEFAULT_MEGABYTES) -> None:
        self.problem, self.plan = problem, plan
        self.files = self.cases = self.largest_side = 0
        self.whole = (0, 0)
        self.slow: Case | None = None
        self.failure: Failure | None = None
        self.is_minimal = False
        self.mistake: Mistake | None = None
        self._oracle = Oracle(problem, megabytes)
        self._managed = problem
        self._batch = min(_LARGEST_BATCH, problem.most_cases)
        self._replies: deque[Reply] = deque(maxlen=_MOST_REPLIES)
        self._stand: tuple[Phase, float] = ("generated", 0)

    def steps(self) -> Steps[None]:
        yield from self._try_generated()
        if not self.failure:
            yield from self._try_whole()
        if self.failure and self.failure.kind != "timeout":
            yield from self._shrink(self.failure)
            self.mistake = yield from self._diagnose(self.failure)

    def _try_generated(self) -> Steps[None]:
        total = self.plan.files
        shapes, length = shape_cases(self.problem), min(_SHAPES_PER_FILE, self._batch)
        first = [shapes[:1], *map(list, batches(shapes[1:], length))] if shapes else []
        files = iter(first[: total // 2 if length > 1 else total // 10])
        made_for = None
        for done in range(total):
            cases = next(files, None)
            if cases is None or made_for not in (None, self._managed):
                seed = self.plan.seed + (done if made_for else 0)
                files, made_for = judge_files(self._managed, seed, total - done), self._managed
                cases = next(files)
            self._stand = ("generated", done / total)
            yield from self._try(cases)
            if self.failure or self._is_stuck:
                return

    def _try_whole(self) -> Steps[None]:
        members = whole_space(self.problem)
        done, deadline = min(self.plan.start, len(members)), monotonic() + self.plan.whole_seconds
        self.whole = done, len(members)
        while done < len(members) and monotonic() < deadline:
            self._stand = ("whole", done / len(members))
            cases = [member.case() for member in members[done : done + self._batch]]
            if self._is_stuck or not (yield from self._try(cases)):
                return
            done += len(cases)
            self.whole = done, len(members)

    @property
    def _is_stuck(self) -> bool:
        """Whether even the judge's smallest boards are too slow."""
        return bool(self.slow and self._managed.allows(self.slow))

    def _try(self, wanted: list[Case]) -> Steps[bool]:
        """Whether every case was answered rightly. A file that takes too long is tried in parts."""
        cases = list(filter(self._managed.allows, wanted)) if self.slow else wanted
        if not cases:
            return False
        failure = yield from self._run(cases)
        self.files += 1
        largest = max([max(case.board.height, case.board.width) for case in cases])
        is_trivial = (
            len(cases) <= 2 and max([len(at.board.cells) for at in cases]) <= _TRIVIAL_CELLS
        )
        if not failure or failure.kind != "timeout" or is_trivial:
            self.cases += len(cases)
            self.largest_side, self.failure = max(self.largest_side, largest), failure
            return not failure and len(cases) == len(wanted)
        if len(cases) == 1:
            self.slow = cases[0]
            self._managed = self.problem.resized(largest - 1 - largest // 12 * 3)
            return False
        length, are_right = -(-len(cases) // 4), len(cases) == len(wanted)
        if self._stand[0] == "whole":
            self._batch = min(self._batch, length)
        for part in batches(cases, length):
            are_right &= yield from self._try(list(part))
            if self.failure:
                break
        return are_right

    def _run(self, cases: list[Case]) -> Steps[Failure | None]:
        run: Run = yield Trial(self.problem.input_text(cases), *self._stand)
        if run.ending != "done":
            return Failure(cases, [], run, None)
        expected = yield from self._oracle.answers(cases, str(self.files + 1))
        difference = first_difference(self.problem, cases, expected, run.output)
        if not self.problem.has_many_answers:
            self._replies += replies(cases, expected, run.output)
        return difference and Failure(cases, expected, run, difference)

    def _shrink(self, failure: Failure) -> Steps[None]:
        """Cut until no cut fails in the same way, or the time is up."""
        started, seconds = monotonic(), self.plan.shrink_seconds
        seen: set[int] = set()
        while not self.is_minimal:
            for cases in smaller_files(self.problem, failure.cases, failure.suspect):
                if monotonic() - started >= seconds:
                    return
                if (key := hash(tuple(cases))) not in seen:
                    seen.add(key)
                    self._stand = ("shrinking", min(1, (monotonic() - started) / seconds))
                    smaller = yield from self._run(cases)
                    if smaller and smaller.kind == failure.kind:
                        failure = self.failure = smaller
                        break
            else:
                self.is_minimal = True

    def _diagnose(self, failure: Failure) -> Steps[Mistake | None]:
        case, difference = failure.cases[failure.suspect], failure.difference
        if self.is_minimal and len(failure.cases) > 1 and failure.kind in ("wrong", "crash"):
            return "state"
        if not difference:
            is_large = max(case.board.height, case.board.width) >= _LEAST_SIDE_TO_OVERFLOW
            return "size" if failure.kind == "crash" and is_large else None
        if failure.kind == "wrong" and not self.problem.form.one_case:
            probe = many_cases(self._managed, self.plan.seed, _PROBE_CASES)[:-1]
            self._replies.clear()  # Those were all near the one failure.
            yield from self._run(probe or [case])
        return (yield from likely_mistake(self._oracle, case, difference, list(self._replies)))
