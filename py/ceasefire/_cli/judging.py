"""`ceasefire judge` and `ceasefire compare`."""

import argparse
from collections.abc import Iterator
from itertools import islice

from .._core.board import Board
from .._core.words import excerpt, plural
from .._core.work import Watched
from .._judges.answers import Difference, answer, first_difference
from .._judges.problem import Problem
from .._judges.problems import PROBLEMS
from .._questions.search import solve
from .._text.decoding import text_of
from .._text.pictures import picture
from .._text.reading import Reading
from . import arguments
from .reading import add_file, add_symbols, content, read
from .terminal import Exit, ProgressBar

_DIFFERENCES = {
    "wrong": "Wrong answer in case {case}: expected {expected!r}, found {found!r}.",
    "missing": "The output stops before case {case}: expected {expected!r}.",
    "extra": "There is more output after the last case: {found!r}.",
    "wording": "Right numbers, wrong wording in case {case}: "
    "expected {expected!r}, found {found!r}.",
    "spacing": "Only the spacing differs, first in case {case}: "
    "expected {expected!r}, found {found!r}.",
}
_LARGEST_PICTURE = 80


def declare(command: arguments.NewCommand) -> None:
    parser = command("judge", "print exactly what a judge expects for an input file")
    parser.set_defaults(run=_judge)
    arguments.add_problem(parser)
    arguments.add_memory_limit(parser)
    add_file(parser)

    parser = command("compare", "find the first case where a program's output is wrong")
    parser.set_defaults(run=_compare)
    arguments.add_problem(parser)
    arguments.add_memory_limit(parser)
    parser.add_argument("input", metavar="INPUT", help="the judge file")
    parser.add_argument("output", metavar="OUTPUT", help="the program's output; - for stdin")
    add_symbols(parser)


def describe(
    problem: Problem, difference: Difference, board: Board | None, megabytes: float
) -> str:
    found = excerpt(difference.found)
    text = _DIFFERENCES[difference.kind].format_map(difference._asdict() | {"found": found})
    if difference.kind != "wrong" or not board or max(board.height, board.width) > _LARGEST_PICTURE:
        return text
    best = solve(board, problem.piece, memory_limit=megabytes)
    drawn = picture(board, problem.piece, best.placement)
    return f"{text}\nA best placement (X is a cell that cannot be used):\n{drawn}"


def _answers(problem: Problem, reading: Reading, megabytes: float) -> Iterator[str]:
    with ProgressBar() as bar:
        for case, board in enumerate(reading, 1):
            work = Watched(answer(problem, case, board, megabytes))
            for fraction in work:
                bar.show((case - 1 + fraction) / len(reading), f"case {case} of {len(reading)}")
            bar.clear()
            yield work.result


def _judge(options: argparse.Namespace) -> Exit:
    problem = PROBLEMS[options.problem]
    reading = read(options, options.file, problem.name, problem.form.layout)
    for line in _answers(problem, reading, options.memory_limit):
        print(line)
    return Exit.DONE


def _compare(options: argparse.Namespace) -> Exit:
    problem = PROBLEMS[options.problem]
    if options.input == options.output == "-":
        options.error("only one of INPUT and OUTPUT can be standard input")
    reading = read(options, options.input, problem.name, problem.form.layout)
    lines = text_of(content(options.output)).split("\n")
    difference = first_difference(list(_answers(problem, reading, options.memory_limit)), lines)
    if difference is None:
        print(f"The output is right: {plural(len(reading), 'case')} compared.")
        return Exit.DONE
    board = next(islice(reading, max(difference.case - 1, 0), None), None)
    print(describe(problem, difference, board, options.memory_limit))
    return Exit.WRONG
