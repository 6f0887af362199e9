"""`ceasefire judge` and `ceasefire compare`."""

import argparse
from collections.abc import Iterator
from itertools import islice

from .._board import Board
from .._formats.decoding import as_file, text_lines
from .._formats.layouts import excerpt
from .._formats.pictures import picture
from .._formats.problems import PROBLEMS, Problem
from .._formats.reader import Reading
from .._judge.answers import Difference, answer, first_difference
from .._search import solve
from .._work import Watched
from . import arguments
from .terminal import Exit, ProgressBar, plural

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
    arguments.add_file(parser)

    parser = command("compare", "find the first case where a program's output is wrong")
    parser.set_defaults(run=_compare)
    arguments.add_problem(parser)
    parser.add_argument("input", metavar="INPUT", help="the judge file")
    parser.add_argument("output", metavar="OUTPUT", help="the program's output; - for stdin")
    arguments.add_symbols(parser)


def describe(problem: Problem, difference: Difference, board: Board | None) -> str:
    found = excerpt(difference.found)
    text = _DIFFERENCES[difference.kind].format_map(difference._asdict() | {"found": found})
    if difference.kind != "wrong" or not board or max(board.height, board.width) > _LARGEST_PICTURE:
        return text
    drawn = picture(board, problem.piece, solve(board, problem.piece).placement)
    return f"{text}\nA best placement (X is a cell that cannot be used):\n{drawn}"


def _answers(problem: Problem, reading: Reading) -> Iterator[str]:
    with ProgressBar() as bar:
        for case, board in enumerate(reading, 1):
            work = Watched(answer(problem, case, board))
            for fraction in work:
                bar.show((case - 1 + fraction) / len(reading), f"case {case} of {len(reading)}")
            bar.clear()
            yield work.result


def _judge(options: argparse.Namespace) -> Exit:
    problem = PROBLEMS[options.problem]
    with arguments.opened(options.file) as file:
        for line in _answers(problem, arguments.read(options, file, problem.name, problem.layout)):
            print(line)
    return Exit.DONE


def _compare(options: argparse.Namespace) -> Exit:
    problem = PROBLEMS[options.problem]
    with arguments.opened(options.input) as file, arguments.opened(options.output) as output:
        reading = arguments.read(options, file, problem.name, problem.layout)
        lines = list(text_lines(as_file(output)))
        difference = first_difference(list(_answers(problem, reading)), lines)
        if difference is None:
            print(f"The output is right: {plural(len(reading), 'case')} compared.")
            return Exit.DONE
        board = next(islice(reading, max(difference.case - 1, 0), None), None)
        print(describe(problem, difference, board))
    return Exit.WRONG
