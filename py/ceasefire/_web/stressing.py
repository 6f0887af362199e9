"""Jobs that make inputs for a user's program."""

from binascii import b2a_base64
from contextlib import suppress
from typing import Never, TypedDict

from .._judges.mistakes import Mistake
from .._judges.pack import DEFAULT_PACK_FILES, make_pack
from .._judges.paste import many_cases
from .._judges.problems import problem_named
from .._judges.space import every_case
from .._judges.stress import (
    DEFAULT_FILES,
    DEFAULT_SHRINK_SECONDS,
    Ending,
    Phase,
    Plan,
    Run,
    Stress,
    Trial,
)
from .judging import CaseBoard, OutputDifference, case_board, output_difference
from .protocol import Job, Question
from .session import Session


class ProgramInput(TypedDict):
    """`file` counts the inputs so far, leaving out those for shrinking."""

    input: str
    phase: Phase
    file: int


class ProgramRun(TypedDict):
    ending: Ending
    output: str
    errors: str


class FailingInput(TypedDict):
    """`board` is the case that went wrong, of the `cases` in the input."""

    kind: str
    input: str
    cases: int
    board: CaseBoard
    errors: str
    difference: OutputDifference | None
    is_minimal: bool
    mistake: Mistake | None


class StressReport(TypedDict):
    """`whole` is how many of all the allowed inputs passed, and of how many (0 if too many)."""

    files: int
    cases: int
    largest_side: int
    whole: tuple[int, int]
    slow: CaseBoard | None
    failure: FailingInput | None


def stress(
    _: Session,
    problem: str,
    seed: int,
    side: int,
    files: int = DEFAULT_FILES,
    whole_seconds: float = 0,
    resume: int | None = None,
    shrink_seconds: float = DEFAULT_SHRINK_SECONDS,
) -> Job[StressReport | Question[ProgramInput, ProgramRun], StressReport]:
    """Each question is an input for the program, and the reply is how that run went.

    An update comes whenever more is known, so that Stop loses nothing. `resume` skips the generated
    files, and goes on from `whole[0]` of an earlier report.
    """
    plan = Plan(seed, files if resume is None else 0, resume or 0, whole_seconds, shrink_seconds)
    search = Stress(problem_named(problem).resized(side), plan)
    steps, run, fraction = search.steps(), None, 0.0
    told = search.whole, search.slow, search.failure
    with suppress(StopIteration):
        while True:
            step, run = steps.send(run), None
            if told != (known := (search.whole, search.slow, search.failure)):
                told = known
                yield _report(search)
            fraction = step.fraction if isinstance(step, Trial) else fraction
            yield fraction
            if isinstance(step, Trial):
                question = ProgramInput(input=step.input, phase=step.phase, file=search.files + 1)
                run = Run(**(yield Question(question)))
    return _report(search)


def _report(search: Stress) -> StressReport:
    problem, failure = search.problem, search.failure
    return StressReport(
        files=search.files,
        cases=search.cases,
        largest_side=search.largest_side,
        whole=search.whole,
        slow=search.slow and case_board(problem, search.slow),
        failure=failure
        and FailingInput(
            kind=failure.kind,
            input=problem.input_text(failure.cases),
            cases=len(failure.cases),
            board=case_board(problem, failure.cases[failure.suspect]),
            errors=failure.run.errors,
            difference=failure.difference and output_difference(failure.difference),
            is_minimal=search.is_minimal,
            mistake=search.mistake,
        ),
    )


def cases(_: Session, problem: str, seed: int, side: int, whole: bool = False) -> Job[Never, str]:
    """One input with many cases, smallest first, for the user to run. `compare` takes it on."""
    yield 0.0
    sized = problem_named(problem).resized(side)
    return sized.input_text(every_case(sized) if whole else many_cases(sized, seed))


def pack(_: Session, problem: str, seed: int, side: int) -> Job[Never, str]:
    archive = yield from make_pack(problem_named(problem).resized(side), seed, DEFAULT_PACK_FILES)
    return b2a_base64(archive, newline=False).decode()


JOBS = (stress, cases, pack)
