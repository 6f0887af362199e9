"""Searching for boards that have a wanted count."""

from collections.abc import Generator
from math import inf, log
from time import monotonic
from typing import Literal, NamedTuple

from .._core.board import check_size
from .._core.checks import seconds, whole
from .._core.errors import InputError
from .._core.work import finish
from .._pieces import piece_named
from .._questions.search import Search, once
from .._questions.solution import Solution
from .symmetry import canonical
from .wall_layouts import Layouts

_STEPS_PER_BOARD = 5_000  # In steps and not seconds, so that a seed repeats on any machine.
_MISS_PER_PIECE = 2.0


class Order(NamedTuple):
    piece: str
    height: int
    width: int
    ways: int
    maximum: int | None
    walls: int | None
    symmetry: str


class Designs:
    """What `design` found.

    found: solutions, with their `board`, that meet the order; no two alike under symmetry.
    nearest: the closest miss, if there was one.
    ending: "done"; "time" if time ran out; "exhausted" if every possible layout was tried.
    """

    def __init__(self) -> None:
        self.found: list[Solution] = []
        self.nearest: Solution | None = None
        self.ending: Literal["done", "time", "exhausted"] = "time"


def design(
    piece: str,
    height: int,
    width: int,
    *,
    count: int = 1,
    maximum: int | None = None,
    walls: int | None = None,
    symmetry: str = "none",
    boards: int = 1,
    seed: int = 0,
    time_limit: float | None = 60.0,
) -> Designs:
    """Boards that hold at least one piece, in exactly `count` best ways, with at most `walls`.

    >>> design("queen", 3, 3, count=1, symmetry="half-turn").found
    [<Solution queen: maximum=4 proved=True count=1>]
    """
    order = Order(
        piece,
        whole("height", height, least=1),
        whole("width", width, least=1),
        whole("count", count, least=1),
        None if maximum is None else whole("maximum", maximum, least=1),
        None if walls is None else whole("walls", walls, least=0),
        symmetry,
    )
    return finish(design_steps(order, whole("boards", boards, least=1), seed, seconds(time_limit)))


def design_steps(
    order: Order, boards: int, seed: int, time_limit: float
) -> Generator[Designs, None, Designs]:
    """Yields the results so far at every pause."""
    _check(order)
    deadline, designs = monotonic() + time_limit, Designs()
    layouts = Layouts(order.height, order.width, order.symmetry, order.walls, seed)
    misses: dict[str, float] = {}
    complete, nearest_miss = True, inf
    for board in layouts.boards(lambda tried: misses[canonical(tried)]):
        key = canonical(board)
        if key not in misses:
            search = Search(board, order.piece)
            for steps, _ in enumerate(once(search, count=True)):
                if steps > _STEPS_PER_BOARD or monotonic() > deadline:
                    break
                yield designs
            solution = search.solution()
            complete = complete and solution.count is not None
            miss = misses[key] = _miss(order, solution)
            if miss == 0:
                designs.found.append(solution)
            elif miss < nearest_miss:
                designs.nearest, nearest_miss = solution, miss
        yield designs
        if len(designs.found) == boards:
            designs.ending = "done"
            return designs
        if monotonic() > deadline:
            return designs
    designs.ending = "exhausted" if complete else "time"
    return designs


def _check(order: Order) -> None:
    check_size(order.height, order.width)
    walls = order.height * order.width if order.walls is None else order.walls
    most = piece_named(order.piece).most(order.height, order.width, walls)
    if (order.maximum or 1) > most:
        raise InputError("impossible_maximum", maximum=order.maximum or 1, most=most)


def _miss(order: Order, solution: Solution) -> float:
    """How far a board is from the order; zero only if it meets it."""
    if not (solution.count and solution.maximum):
        return inf
    pieces = abs(solution.maximum - (order.maximum or solution.maximum))
    ratio = abs(log(solution.count) - log(order.ways))
    # Huge counts that differ can have equal logarithms.
    return _MISS_PER_PIECE * pieces + ratio + (solution.count != order.ways) / 100
