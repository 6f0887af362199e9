"""Any piece at all: the largest sets of spots with no two in a group.

A local search always has a placement ready. The board falls into parts that share no group, and
each part gets an exact search, which lowers its bound until the two meet.
"""

from collections.abc import Callable
from functools import partial
from math import prod

from .._core.board import OPEN, Board, Spot
from .._core.work import Budget, Watched, Work, finish
from .._engines.independent.packing import Packing
from .._engines.independent.parts import Part, split
from .._engines.independent.search import MOST_VERTICES, IndependentSetSearch
from .._engines.independent.sweep import IndependentSets
from .._rules.model import build_model, straight_orders, triangles
from .._rules.piece import Piece
from .method import Choice, Method, Region

_QUICK_SPOTS = 150  # Up to here the exact search is too quick for a local search to pay.
_ONE_STEP_CELLS = 900
_VISITS_PER_SPOT = 60
_MOST_VISITS = 1_500_000
_PAUSES_PER_WANDER, _VISITS_PER_WANDER = 16, 2_000


class Sweeping(Method):
    def __init__(self, board: Board, piece: Piece, budget: Budget) -> None:
        super().__init__(board, piece, budget)
        self._chosen: set[int] = set()
        self._upper_bound = board.cells.count(OPEN) // piece.size
        self._solved: list[tuple[Part, IndependentSets]] = []
        self._known: dict[object, IndependentSets] = {}
        self._work = self._solve()

    def bounds(self) -> tuple[int, int]:
        return len(self._chosen), self._upper_bound

    def placement(self) -> Callable[[], list[Spot]]:
        chosen = self._chosen.copy()
        return lambda: [self._model.spot(number) for number in sorted(chosen)]

    def start(self) -> Work[None]:
        work, small = build_model(self.board, self.piece), len(self.board.cells) <= _ONE_STEP_CELLS
        model = self._model = finish(work) if small else (yield from work)
        self._upper_bound = model.most
        self._packing = Packing(model.groups, model.groups_of, model.covers)
        self._chosen = self._packing.chosen
        # Riders do best on short runs. Other pieces pack tightly in reading order.
        yield from self._packing.fill(least_crowded_first=bool(self.piece.rides))

    def maximise(self) -> Work[None]:
        while len(self._chosen) < self._upper_bound:
            yield next(self._work, 1.0)

    def count(self) -> Work[int]:
        yield from self._work
        return prod([family.count for _, family in self._solved])

    def index(self) -> Work[list[Region]]:
        regions = []
        for part, family in self._solved:
            regions.append(
                Region(family, (yield from family.uses()), self._options(part).__getitem__)
            )
        return regions

    def choices(self) -> Work[list[Choice]]:
        yield 0.0
        return [
            Choice(self._options(part), part.own_groups(self._model.groups), at.size, at.count)
            for part, at in self._solved
            if at.count > 1
        ]

    def close(self) -> None:
        self._work.close()

    def _options(self, part: Part) -> list[list[Spot]]:
        return [[self._model.spot(number)] for number in part.vertices]

    def _solve(self) -> Work[None]:
        model = self._model
        spots = sum(map(bool, model.groups_of))
        visits = min(_VISITS_PER_SPOT * spots, _MOST_VISITS)
        if spots > _QUICK_SPOTS:
            yield from self._improve(visits)
        parts = yield from split(model.groups, model.groups_of)
        bounds = [model.bound(part.groups) for part in parts]
        self._upper_bound = sum(bounds)
        for part, bound in zip(parts, bounds, strict=True):
            while len(part.vertices) > MOST_VERTICES:
                yield from self.budget.pause("size")
                yield from self._improve(visits)
            yield from self._solve_part(part, bound)

    def _improve(self, visits: int) -> Work[None]:
        for fraction in self._packing.wander(visits):
            if len(self._chosen) == self._upper_bound:
                return
            yield fraction

    def _solve_part(self, part: Part, bound: int) -> Work[None]:
        groups, elsewhere = part.own_groups(self._model.groups), self._upper_bound - bound

        def placed() -> int:
            return len(self._chosen.intersection(part.vertices))

        if groups not in self._known:
            orders = (
                [] if self.piece.rides else straight_orders(self.board, self._model, part.vertices)
            )
            search = IndependentSetSearch(
                len(part.vertices), groups, bound, seeds=partial(self._seeds, part), orders=orders
            )
            work = Watched(search.run(placed, self.budget))
            for pauses, fraction in enumerate(work, 1):
                self._upper_bound = elsewhere + search.upper_bound
                yield fraction
                if len(part.vertices) > _QUICK_SPOTS and pauses % _PAUSES_PER_WANDER == 0:
                    yield from self._improve(_VISITS_PER_WANDER)
            self._known[groups] = work.result
        family = self._known[groups]
        self._upper_bound = elsewhere + family.size
        if placed() < family.size:
            self._packing.replace(part.vertices, [part.vertices[at] for at in family.solution(0)])
        self._solved.append((part, family))
        yield 1.0

    def _seeds(self, part: Part, fine: bool) -> list[list[int]]:
        vertex_of = {cell: vertex for vertex, cell in enumerate(part.vertices)}
        return [
            [vertex_of[cell] for cell in triangle]
            for first in part.vertices
            for triangle in triangles(self.board, self.piece, first, 2 if fine else 1)
            if all(map(vertex_of.__contains__, triangle))
        ]
