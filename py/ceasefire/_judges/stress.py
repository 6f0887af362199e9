"""The search for the smallest judge file on which a program fails.

The search never runs the program. It yields each input and is sent what happened, so the command
line can start a process and the page can ask a worker.
"""

from collections.abc import Callable, Generator
from itertools import chain
from typing import Literal, NamedTuple, TypeAlias

from .._core.board import Board, check_size
from .._core.work import DEFAULT_MEGABYTES, finish
from .._text.reading import Case
from .answers import Difference, answers, first_difference
from .generate import judge_files, shape_files
from .problem import Problem
from .shrink import smaller_files

DEFAULT_FILES = 200
MOST_OUTPUT_BYTES = 1 << 20


class Run(NamedTuple):
    """How the program ended, and what it wrote."""

    ending: Literal["done", "crash", "timeout", "flood"]
    output: str
    errors: str


class Trial(NamedTuple):
    input: str
    files_tried: int
    shrinking: bool


class Failure(NamedTuple):
    boards: list[Board]
    expected: list[str]
    run: Run
    difference: Difference | None

    @property
    def kind(self) -> str:
        return self.difference.kind if self.difference else self.run.ending


class Report(NamedTuple):
    files: int
    cases: int
    largest_side: int
    failure: Failure | None


Stress: TypeAlias = Generator[Trial, Run, Report]


def stress(
    problem: Problem, seed: int, files: int, largest_side: int, megabytes: float = DEFAULT_MEGABYTES
) -> Stress:
    check_size(largest_side, largest_side)

    def verdict(boards: list[Board], run: Run) -> Failure | None:
        return _verdict(boards, finish(answers(problem, boards, megabytes, str(tried))), run)

    cases = side = 0
    shapes = list(shape_files(largest_side))[: files // 2]
    generated = chain(shapes, judge_files(seed, files - len(shapes), largest_side))
    for tried, boards in enumerate(generated, 1):
        cases, side = cases + len(boards), max(side, *[board.height for board in boards])
        run = yield Trial(problem.input_text(list(map(Case, boards))), tried, shrinking=False)
        if failure := verdict(boards, run):
            return Report(
                tried, cases, side, (yield from _shrink(problem, failure, tried, verdict))
            )
    return Report(files, cases, side, None)


def drive(search: Stress, run: Callable[[Trial], Run]) -> Report:
    """Carry a search through, for callers that can wait for each run."""
    try:
        trial = next(search)
        while True:
            trial = search.send(run(trial))
    except StopIteration as end:
        report: Report = end.value
        return report


def _shrink(
    problem: Problem,
    failure: Failure,
    tried: int,
    verdict: Callable[[list[Board], Run], Failure | None],
) -> Generator[Trial, Run, Failure]:
    """Cut until no cut fails in the same way."""
    seen: set[int] = set()
    while True:
        for boards in smaller_files(failure.boards):
            text = problem.input_text(list(map(Case, boards)))
            if hash(text) not in seen:
                seen.add(hash(text))
                smaller = verdict(boards, (yield Trial(text, tried, shrinking=True)))
                if smaller and smaller.kind == failure.kind:
                    failure = smaller
                    break
        else:
            return failure


def _verdict(boards: list[Board], expected: list[str], run: Run) -> Failure | None:
    if run.ending != "done":
        return Failure(boards, expected, run, None)
    difference = first_difference(expected, run.output.splitlines())
    return difference and Failure(boards, expected, run, difference)
