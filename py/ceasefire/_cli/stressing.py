"""`ceasefire stress` and `ceasefire pack`."""

import argparse
import signal
import sys
from collections.abc import Iterator
from contextlib import suppress
from math import inf

from .._core.board import OPEN
from .._core.words import brief, plural
from .._core.work import finish
from .._judges.pack import DEFAULT_PACK_FILES, make_pack
from .._judges.process import run_program
from .._judges.stress import DEFAULT_FILES, DEFAULT_SHRINK_SECONDS, Failure, Plan, Stress, Trial
from . import arguments
from .comparing import describe, likely_cause
from .terminal import Exit, ProgressBar, say, write_new

_ENDINGS = {
    "crash": "The program crashed.",
    "timeout": "The program timed out: it ran for more than {seconds:g} s. "
    "On so small an input, it is probably in an endless loop.",
    "flood": "The program flooded its output, and was stopped.",
}
_PHASES = {"generated": "generated files", "whole": "every input", "shrinking": "shrinking"}


def declare(command: arguments.NewCommand) -> None:
    parser = command("stress", "find the smallest input on which a program fails")
    parser.set_defaults(run=_stress)
    parser.usage = "%(prog)s PROBLEM [options] -- COMMAND..."
    arguments.add_generation(parser)
    arguments.add_memory_limit(parser)
    amount = arguments.amount
    for flag, kind, default, metavar, summary in (
        ("--files", arguments.positive, None, "N", "run just this many generated files"),
        ("--time-limit", amount, 5.0, "S", "seconds for each run (default: %(default)g)"),
        ("--shrink-time", amount, DEFAULT_SHRINK_SECONDS, "S", "default: %(default)g"),
        ("--whole-time", amount, inf, "S", "seconds for trying every input (default: no limit)"),
        ("--resume", arguments.whole, None, "N", "go on trying every input, after the first N"),
    ):
        parser.add_argument(flag, type=kind, default=default, metavar=metavar, help=summary)

    parser = command("pack", "write a zip of .in and .out files for online-judge-tools")
    parser.set_defaults(run=_pack)
    arguments.add_generation(parser)
    arguments.add_memory_limit(parser)
    parser.add_argument(
        "--files",
        type=arguments.positive,
        default=DEFAULT_PACK_FILES,
        metavar="N",
        help="default: %(default)s",
    )
    parser.add_argument("zip", metavar="ZIP", help="the file to create")


def _stress(options: argparse.Namespace) -> Exit:
    if not options.program:
        options.error("name the program after --, as in: ceasefire stress oil -- python mine.py")
    for name in ("SIGTERM", "SIGHUP"):  # Leave through the code that ends the program's processes.
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda number, _: sys.exit(128 + number))
    is_resumed = options.resume is not None
    plan = Plan(
        seed=options.seed,
        files=options.files or (0 if is_resumed else DEFAULT_FILES),
        start=options.resume or 0,
        whole_seconds=0 if options.files and not is_resumed else options.whole_time,
        shrink_seconds=options.shrink_time,
    )
    search = Stress(arguments.sized_problem(options), plan, options.memory_limit)
    try:
        _drive(search, options)
    except KeyboardInterrupt:
        _report(search, options)
        raise
    _report(search, options)
    return Exit.WRONG if search.failure else Exit.LIMIT if search.slow else Exit.DONE


def _drive(search: Stress, options: argparse.Namespace) -> None:
    steps, run = search.steps(), None
    with ProgressBar() as bar, suppress(StopIteration):
        while True:
            step, run = steps.send(run), None
            if isinstance(step, Trial):
                bar.show(step.fraction, _PHASES[step.phase])
                run = run_program(options.program, step.input, options.time_limit)


def _report(search: Stress, options: argparse.Namespace) -> None:
    side = search.largest_side
    tried = f"{plural(search.files, 'file')} ({plural(search.cases, 'case')}, up to {side}x{side})"
    tried += f" with seed {brief(options.seed)}"
    if failure := search.failure:
        extent = "Shrunk as far as it goes" if search.is_minimal else "The smallest failure so far"
        say(f"Failed after {tried}. {extent}:")
        print(search.problem.input_text(failure.cases), end="", flush=True)
        say(_explain(search, failure, options))
        if search.mistake:
            say(likely_cause(search.mistake))
    else:
        say(f"No {'wrong answer' if search.slow else 'failure'} in {tried}.")
        say(" ".join(_coverage(search)))
    if slow := search.slow:
        if not failure:
            print(search.problem.input_text([slow]), end="", flush=True)
        say(
            f"Too slow: the program took more than {options.time_limit:g} s on one "
            f"{slow.board.height}x{slow.board.width} board with "
            f"{plural(slow.board.cells.count(OPEN), 'open cell')}, so only smaller boards were "
            "tried after it. That is not a wrong answer, but the judge allows such a board. "
            "Use a faster method, or raise --time-limit to test further."
        )


def _coverage(search: Stress) -> Iterator[str]:
    (done, total), start = search.whole, search.plan.start
    side = search.problem.largest_side
    inputs = f"{total:,} possible cases up to {side}x{side}"
    if total and done == total:
        part = f"the last {max(0, total - start):,} of the" if start else "all"
        yield f"It is right on {part} {inputs}."
        return
    if done:
        yield f"It got through {done:,} of the {inputs}; --resume {done} goes on."
    elif total:
        yield f"--resume 0 tries all {inputs}."
    yield "That is not a proof of correctness."


def _explain(search: Stress, failure: Failure, options: argparse.Namespace) -> str:
    if failure.difference is None:
        ending = _ENDINGS[failure.kind].format(seconds=options.time_limit)
        return f"{ending}\n{failure.run.errors}".rstrip()
    case = failure.cases[failure.suspect]
    return describe(search.problem, failure.difference, case, options.memory_limit)


def _pack(options: argparse.Namespace) -> Exit:
    work = make_pack(
        arguments.sized_problem(options), options.seed, options.files, options.memory_limit
    )
    write_new(options.zip, lambda: finish(work))
    return Exit.DONE
