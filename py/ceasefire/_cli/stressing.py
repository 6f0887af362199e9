"""`ceasefire stress` and `ceasefire pack`."""

import argparse
import errno
import os
import signal
import sys
from pathlib import Path

from .._core.words import brief, plural
from .._core.work import finish
from .._judges.pack import DEFAULT_PACK_FILES, make_pack
from .._judges.problem import Problem
from .._judges.problems import PROBLEMS
from .._judges.process import run_program
from .._judges.stress import DEFAULT_FILES, Failure, Run, Trial, drive, stress
from .._text.reading import Case
from . import arguments
from .judging import describe
from .terminal import Exit, ProgressBar, say

_ENDINGS = {
    "crash": "The program crashed.",
    "timeout": "The program timed out: it ran for more than {seconds:g} s.",
    "flood": "The program flooded its output, and was stopped.",
}


def declare(command: arguments.NewCommand) -> None:
    parser = command("stress", "find the smallest input on which a program fails")
    parser.set_defaults(run=_stress)
    parser.usage = "%(prog)s PROBLEM [options] -- COMMAND..."
    _add_generation(parser, DEFAULT_FILES)
    parser.add_argument(
        "--time-limit",
        type=arguments.amount,
        default=5.0,
        metavar="S",
        help="seconds for each run (default: %(default)g)",
    )

    parser = command("pack", "write a zip of .in and .out files for online-judge-tools")
    parser.set_defaults(run=_pack)
    _add_generation(parser, DEFAULT_PACK_FILES)
    parser.add_argument("zip", metavar="ZIP", help="the file to create")


def _add_generation(parser: argparse.ArgumentParser, files: int) -> None:
    arguments.add_problem(parser)
    parser.add_argument("--seed", type=arguments.long_whole, default=0, metavar="N")
    parser.add_argument(
        "--files", type=arguments.positive, default=files, metavar="N", help="default: %(default)s"
    )
    parser.add_argument(
        "--max-size", type=arguments.positive, metavar="N", help="default: the judge's own limit"
    )
    arguments.add_memory_limit(parser)


def _generation(options: argparse.Namespace) -> tuple[Problem, int, int, int, float]:
    problem = PROBLEMS[options.problem]
    side = options.max_size or problem.largest_side
    return problem, options.seed, options.files, side, options.memory_limit


def _stress(options: argparse.Namespace) -> Exit:
    if not options.program:
        options.error("name the program after --, as in: ceasefire stress oil -- python mine.py")
    for name in ("SIGTERM", "SIGHUP"):  # Leave through the code that ends the program's processes.
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda number, _: sys.exit(128 + number))
    problem = PROBLEMS[options.problem]
    with ProgressBar() as bar:

        def run(trial: Trial) -> Run:
            label = "shrinking" if trial.shrinking else f"file {trial.files_tried}"
            bar.show(trial.files_tried / options.files, label)
            return run_program(options.program, trial.input, options.time_limit)

        report = drive(stress(*_generation(options)), run)
    side = report.largest_side
    tried = f"{plural(report.files, 'file')} ({plural(report.cases, 'case')}, up to {side}x{side})"
    tried += f" with seed {brief(options.seed)}"
    if report.failure is None:
        say(f"No failure in {tried}. That is not a proof of correctness.")
        return Exit.DONE
    say(f"Failed after {tried}. Shrunk as far as it goes:")
    print(problem.input_text(list(map(Case, report.failure.boards))), end="", flush=True)
    say(_explain(problem, report.failure, options))
    return Exit.WRONG


def _explain(problem: Problem, failure: Failure, options: argparse.Namespace) -> str:
    if failure.difference is None:
        ending = _ENDINGS[failure.kind].format(seconds=options.time_limit)
        return f"{ending}\n{failure.run.errors}".rstrip()
    board = failure.boards[failure.difference.case - 1]
    text = describe(problem, failure.difference, board, options.memory_limit)
    if len(failure.boards) > 1:
        text += "\nIt fails only with several cases in one file: is all state reset between them?"
    return text


def _pack(options: argparse.Namespace) -> Exit:
    path = Path(options.zip)
    if path.exists():
        raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), options.zip)
    archive = finish(make_pack(*_generation(options)))
    file = path.open("xb")
    try:
        with file:
            file.write(archive)
    except BaseException as error:
        path.unlink()  # Half a zip is no use, and would block the next try.
        if isinstance(error, OSError):
            error.filename = options.zip
        raise
    return Exit.DONE
