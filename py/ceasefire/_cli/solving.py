"""`ceasefire solve`."""

import argparse
import json
from collections.abc import Generator, Iterator
from time import monotonic
from typing import Any, TypeVar

from .._core.board import Group
from .._core.errors import LIMITS
from .._core.words import plural, to_decimal
from .._core.work import MEGABYTE, Limit, Watched
from .._questions.search import Search
from .._questions.solution import Solution
from .._teaching.proof import find_cover
from .._text.pictures import cover_picture, picture
from . import arguments
from .heat import exact_heat, heat_paragraphs, heat_size, shares
from .reasons import reason
from .terminal import Exit, ProgressBar, advice, deferred_interrupt, say

T = TypeVar("T")

_COPIES_WHILE_PRINTING = 3  # The figures, the line of JSON, and its bytes.


def declare(command: arguments.NewCommand) -> None:
    parser = command("solve", "draw a best placement on one board")
    parser.set_defaults(run=_run)
    arguments.add_piece(parser)
    parser.add_argument("--count", action="store_true", help="count the best placements")
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument("--why", action="store_true", help="draw the proof that no more fit")
    parser.add_argument("--heat", action="store_true", help="how many placements use each cell")
    which = parser.add_mutually_exclusive_group()
    which.add_argument(
        "--nth", type=arguments.long_positive, metavar="K", help="the K-th placement"
    )
    which.add_argument("--random", action="store_true", help="a uniformly random placement")
    parser.add_argument("--seed", type=arguments.long_whole, metavar="N", help="for --random")
    arguments.add_pins(parser)
    arguments.add_time_limit(parser)
    arguments.add_memory_limit(parser)
    arguments.add_file(parser)


def _run(options: argparse.Namespace) -> Exit:
    board = arguments.read_board(options)
    deadline = monotonic() + options.time_limit
    search = Search(board, options.piece, pins=options.pin, memory_limit=options.memory_limit)
    interrupted = _work(search, options, max(0.0, deadline - monotonic()))
    report = _Report(search.solution(), options, deadline)
    print(json.dumps(report.as_json()) if options.json else "\n\n".join(report.paragraphs()))
    if interrupted:
        raise KeyboardInterrupt
    if report.limit:
        exact = f"{report.missing} met the {report.limit} limit"
        say(f"ceasefire: {exact if report.missing else LIMITS[report.limit]}{advice(report.limit)}")
    return Exit.LIMIT if report.limit else Exit.DONE


def _work(search: Search, options: argparse.Namespace, seconds: float) -> bool:
    """Whether Ctrl-C was pressed. It takes effect between steps, so no work is lost."""
    explore = bool(options.heat or options.nth or options.random)
    with ProgressBar() as bar, deferred_interrupt() as presses:
        for step in search.steps(count=options.count, explore=explore, time_limit=seconds):
            if presses:
                break
            if bar.due:
                placed, bound = search.bounds
                bar.show(step.fraction, f"{step.stage}: {placed} placed, at most {bound}")
    return bool(presses)


class _Report:
    """What to print. Preparing it counts against the same limits as solving."""

    def __init__(self, solution: Solution, options: argparse.Namespace, deadline: float) -> None:
        self._solution, self._options, self._deadline = solution, options, deadline
        self.limit: Limit | None = solution.limit
        self.missing = None if solution.count is None else "the count is exact, but browsing"
        self._placement = solution.placement
        if solution.placements and options.nth:
            self._placement = solution.placements.nth(options.nth)
        elif solution.placements and options.random:
            self._placement = solution.placements.random(options.seed)

    def as_json(self) -> dict[str, Any]:
        solution = self._solution
        reply: dict[str, Any] = {
            "piece": solution.piece,
            "maximum": solution.maximum,
            "proved": solution.proved,
            "upper_bound": solution.upper_bound,
            "count": None if solution.count is None else to_decimal(solution.count),
            "placement": self._placement,
            "cover": solution.cover,
        }
        if self._options.heat:
            reply["heat"] = self._exact_heat()
            reply["shares"] = solution.placements and shares(solution.placements)
            for name, cells in (("always", solution.always), ("never", solution.never)):
                reply[name] = None if cells is None else sorted(cells)
        if self._options.why:
            reply["proof"] = self._cover()
        return reply | {"limit": self.limit}

    def paragraphs(self) -> Iterator[str]:
        solution = self._solution
        yield picture(solution.board, solution.piece, self._placement)
        yield summary(solution)
        if self._options.heat:
            yield from heat_paragraphs(solution)
        if self._options.why and solution.proved:
            cover = self._cover()
            if cover:
                yield cover_picture(solution.board, cover, self._placement)
            yield reason(solution, self._options.pin, cover is not None)

    def _cover(self) -> tuple[Group, ...] | None:
        work = find_cover(self._solution, self._options.pin)
        return self._in_time("the search for a short proof", work)

    def _exact_heat(self) -> list[list[str]] | None:
        placements, task = self._solution.placements, "writing every digit of the heat map"
        if placements is None:
            return None
        if _COPIES_WHILE_PRINTING * heat_size(placements) > self._options.memory_limit * MEGABYTE:
            self.limit, self.missing = "memory", task
            return None
        return self._in_time(task, exact_heat(placements))

    def _in_time(self, task: str, work: Generator[Any, None, T]) -> T | None:
        watched = Watched(work)
        for _ in watched:
            if monotonic() > self._deadline:
                if self.limit is None:
                    self.limit, self.missing = "time", task
                return None
        return watched.result


def summary(solution: Solution) -> str:
    bound = "proved" if solution.proved else f"best so far; at most {solution.upper_bound}"
    text = f"{plural(solution.maximum, solution.piece)} ({bound})"
    if solution.count is None:
        return text
    return f"{text}, {to_decimal(solution.count)} way{'s' * (solution.count != 1)}"
