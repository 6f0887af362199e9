"""`ceasefire solve`."""

import argparse
import json
import textwrap
from collections.abc import Iterator
from typing import Any

from .._board import Group
from .._digits import to_decimal
from .._errors import LIMITS
from .._formats.pictures import cover_picture, picture
from .._search import Search
from .._solution import Solution
from .._why.proof import find_cover, line_bound
from .._work import finish
from . import arguments
from .terminal import Exit, ProgressBar, deferred_interrupt, plural, say

_REASONS = {
    "rook": "Every open cell lies in one of the {k} numbered runs, and a run holds at most one "
    "rook (in brackets). So {more} rooks cannot fit.",
    "domino": "Every possible domino touches one of the {k} numbered cells, and no two dominoes "
    "can share one. So {more} dominoes cannot fit.",
}
_GROUPS_REASON = (
    "The open cells fall into {k} numbered groups. Cells of a group all attack each other, so it "
    "holds at most one {piece} (in brackets). So {more} {piece}s cannot fit."
)
_SEARCH_REASON = (
    "No cover by {k} groups of mutually attacking cells was found. Counting runs shows that at "
    "most {bound} fit; the rest is exhaustive search, which ruled out every placement of {more}."
)
_RAISE = {"time": "; raise --time-limit", "memory": "; raise --memory-limit", "size": ""}


def declare(command: arguments.NewCommand) -> None:
    parser = command("solve", "draw a best placement on one board")
    parser.set_defaults(run=_run)
    arguments.add_piece(parser)
    parser.add_argument("--count", action="store_true", help="count the best placements")
    parser.add_argument("--json", action="store_true", help="print JSON")
    parser.add_argument("--why", action="store_true", help="draw the proof that no more fit")
    parser.add_argument("--heat", action="store_true", help="how many placements use each cell")
    which = parser.add_mutually_exclusive_group()
    which.add_argument("--nth", type=arguments.positive, metavar="K", help="the K-th placement")
    which.add_argument("--random", action="store_true", help="a uniformly random placement")
    parser.add_argument("--seed", type=arguments.whole, metavar="N", help="for --random")
    arguments.add_pins(parser)
    arguments.add_time_limit(parser)
    arguments.add_memory_limit(parser)
    arguments.add_file(parser)


def _run(options: argparse.Namespace) -> Exit:
    board = arguments.read_board(options)
    search = Search(board, options.piece, pins=options.pin, memory_limit=options.memory_limit)
    explore = bool(options.heat or options.nth or options.random)
    interrupted = _work(search, options, explore)
    solution = search.solution()
    placement = solution.placement
    if solution.placements and options.nth:
        placement = solution.placements.nth(options.nth)
    elif solution.placements and options.random:
        placement = solution.placements.random(options.seed)
    if options.json:
        print(json.dumps(_as_json(solution, placement, options)))
    else:
        print("\n\n".join(_as_text(solution, placement, options)))
    if interrupted:
        raise KeyboardInterrupt
    if solution.limit and solution.count is not None:
        say(
            f"ceasefire: the count is exact, but browsing is not available ({solution.limit} limit)"
        )
    elif solution.limit:
        say(f"ceasefire: {LIMITS[solution.limit]}{_RAISE[solution.limit]}")
    return Exit.LIMIT if solution.limit else Exit.DONE


def _work(search: Search, options: argparse.Namespace, explore: bool) -> bool:
    """Whether Ctrl-C was pressed. It takes effect between steps, so the result stays sound."""
    with ProgressBar() as bar, deferred_interrupt() as presses:
        for step in search.steps(
            count=options.count, explore=explore, time_limit=options.time_limit
        ):
            if presses:
                break
            if bar.due:
                placed, bound = search.bounds
                bar.show(step.fraction, f"{step.stage}: {placed} placed, at most {bound}")
    return bool(presses)


def _as_json(
    solution: Solution, placement: tuple[Group, ...], options: argparse.Namespace
) -> dict[str, Any]:
    reply: dict[str, Any] = {
        "piece": solution.piece,
        "maximum": solution.maximum,
        "proved": solution.proved,
        "upper_bound": solution.upper_bound,
        "count": None if solution.count is None else to_decimal(solution.count),
        "placement": placement,
        "cover": solution.cover,
        "limit": solution.limit,
    }
    if options.heat:
        reply["heat"] = _heat(solution)
        for name, cells in (("always", solution.always), ("never", solution.never)):
            reply[name] = None if cells is None else sorted(cells)
    if options.why:
        reply["proof"] = finish(find_cover(solution, options.pin))
    return reply


def _as_text(
    solution: Solution, placement: tuple[Group, ...], options: argparse.Namespace
) -> Iterator[str]:
    yield picture(solution.board, solution.piece, placement)
    yield summary(solution)
    if options.heat and (heat := _heat(solution)):
        width = max([len(uses) for row in heat for uses in row])
        yield "Best placements that use each cell:"
        yield "\n".join([" ".join([uses.rjust(width) for uses in row]) for row in heat])
    elif options.heat and solution.always is not None and solution.never is not None:
        marks = dict.fromkeys(solution.always, "A") | dict.fromkeys(solution.never, "-")
        yield "Cells that best placements use always (A) and never (-):"
        yield "\n".join(
            "".join([marks.get((row, column), symbol) for column, symbol in enumerate(text)])
            for row, text in enumerate(solution.board.rows)
        )
    if options.why and solution.proved:
        yield from _proof(solution, placement, options.pin)


def summary(solution: Solution) -> str:
    bound = "proved" if solution.proved else f"best so far; at most {solution.upper_bound}"
    text = f"{plural(solution.maximum, solution.piece)} ({bound})"
    if solution.count is None:
        return text
    return f"{text}, {to_decimal(solution.count)} way{'s' * (solution.count != 1)}"


def _heat(solution: Solution) -> list[list[str]] | None:
    placements = solution.placements
    return [list(map(to_decimal, row)) for row in placements.heat_map()] if placements else None


def _proof(solution: Solution, placement: tuple[Group, ...], pins: list[Group]) -> Iterator[str]:
    cover = finish(find_cover(solution, pins))
    reason = _SEARCH_REASON if cover is None else _REASONS.get(solution.piece, _GROUPS_REASON)
    if cover is not None:
        yield cover_picture(solution.board, cover, placement)
    free = solution.maximum - len(pins)
    preface = "Leave out the pins and the cells that they hold. " if pins else ""
    bound = line_bound(solution, pins) if cover is None else free
    sentence = reason.format(k=free, more=free + 1, piece=solution.piece, bound=bound)
    yield textwrap.fill(preface + sentence, 80)
