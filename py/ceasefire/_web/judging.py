"""Jobs for the Judge panel."""

from binascii import b2a_base64
from collections.abc import Callable
from itertools import islice
from typing import Any, TypeAlias

from .._judges import stress as stressing
from .._judges.answers import answer, first_difference
from .._judges.pack import DEFAULT_PACK_FILES, make_pack
from .._judges.problems import problem_named
from .._judges.reading import read_boards
from .._text.reading import Case, Reading
from .protocol import Job, Question
from .session import Session

Data: TypeAlias = dict[str, Any]


def _reading(
    session: Session, file: int, options: Data, attachment: Callable[[], bytes]
) -> Reading:
    """`file` changes whenever the bytes do, so that a large one is checked only once."""
    key = repr((file, options))
    if key not in session.readings:
        session.readings.clear()
        session.readings[key] = read_boards(attachment(), **options)
    return session.readings[key]


def judge(
    session: Session, file: int, options: Data, fallback: str, attachment: Callable[[], bytes]
) -> Job[Any, Any]:
    """One update says how the file was read, and then one gives each case's answer."""
    reading = _reading(session, file, options, attachment)
    problem = problem_named((reading.problem if reading.is_judge_file else None) or fallback)
    summary = {"problem": problem.name, "layout": reading.layout, "cases": len(reading)}
    yield {"reading": summary | reading.symbols._asdict()}
    for case, board in enumerate(reading, 1):
        line = yield from answer(problem, case, board)
        yield {"case": {"height": board.height, "width": board.width, "answer": line}}


def case(
    session: Session, file: int, options: Data, number: int, attachment: Callable[[], bytes]
) -> Job[Any, Any]:
    for passed, board in enumerate(islice(_reading(session, file, options, attachment), number), 1):
        if passed == number:
            return board.rows
        yield passed / number
    return None


def compare(_: Session, expected: list[str], output: str) -> Job[Any, Any]:
    yield 0.0
    difference = first_difference(expected, output.splitlines())
    return difference and difference._asdict()


def stress(_: Session, problem: str, seed: int, side: int) -> Job[Any, Any]:
    """Each question is an input for the program, and the reply is how that run went."""
    judge_problem = problem_named(problem)
    search = stressing.stress(judge_problem, seed, stressing.DEFAULT_FILES, side)
    try:
        trial = next(search)
        while True:
            yield trial.files_tried / stressing.DEFAULT_FILES
            trial = search.send(stressing.Run(**(yield Question(trial._asdict()))))
    except StopIteration as end:
        report: stressing.Report = end.value
    failure = report.failure and {
        "kind": report.failure.kind,
        "input": judge_problem.input_text(list(map(Case, report.failure.boards))),
        "boards": [board.rows for board in report.failure.boards],
        "errors": report.failure.run.errors,
        "difference": report.failure.difference and report.failure.difference._asdict(),
    }
    return report._asdict() | {"failure": failure}


def pack(_: Session, problem: str, seed: int, side: int) -> Job[Any, Any]:
    archive = yield from make_pack(problem_named(problem), seed, DEFAULT_PACK_FILES, side)
    return b2a_base64(archive, newline=False).decode()


JOBS = (judge, case, compare, stress, pack)
