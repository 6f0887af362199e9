"""The solver for one-cell pieces whose attacks no matching describes.

A local search always has a placement ready. The board falls into parts that share no run, and
each part gets an exact search, which lowers its bound until the two meet.
"""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import prod

from .._core.board import OPEN, Board, Spot
from .._core.work import Budget, Watched, Work
from .._engines.independent.packing import Packing
from .._engines.independent.search import MOST_VERTICES, IndependentSetSearch
from .._engines.independent.sweep import IndependentSets
from .piece import Region, Solver

_QUICK_CELLS = 150  # Up to here the exact search is too quick for a local search to pay.
_VISITS_PER_CELL = 60
_MOST_VISITS = 1_500_000
_PAUSES_PER_WANDER, _VISITS_PER_WANDER = 16, 2_000


class AttackingSolver(Solver):
    """A subclass gives `pencils`, whose groups must together hold every attack."""

    def __init__(self, board: Board, budget: Budget) -> None:
        super().__init__(board, budget)
        pencils = self.pencils(board)
        self._packing = Packing(pencils, len(board.cells))
        self._upper_bound = min(map(len, pencils))
        self._solved: list[tuple[list[int], IndependentSets]] = []
        self._work = self._solve()

    @abstractmethod
    def clusters(self, cell: int, fine: bool) -> Iterator[Sequence[int]]:
        """Cells near this one that may all attack each other without sharing a run."""

    def bounds(self) -> tuple[int, int]:
        return len(self._packing.chosen), self._upper_bound

    def placement(self) -> Callable[[], list[Spot]]:
        cells = self._packing.chosen.copy()
        return lambda: [(cell,) for cell in sorted(cells)]

    def start(self) -> Work[None]:
        return self._packing.fill()

    def maximise(self) -> Work[None]:
        while len(self._packing.chosen) < self._upper_bound:
            yield next(self._work, 1.0)

    def count(self) -> Work[int]:
        yield from self._work
        return prod([family.count for _, family in self._solved])

    def index(self) -> Work[list[Region]]:
        regions = []
        for cells, family in self._solved:
            spots = [(cell,) for cell in cells]
            regions.append(Region(family, (yield from family.uses()), spots.__getitem__))
        return regions

    def close(self) -> None:
        self._work.close()

    def _solve(self) -> Work[None]:
        open_cells = self.board.cells.count(OPEN)
        visits = min(_VISITS_PER_CELL * open_cells, _MOST_VISITS)
        if open_cells > _QUICK_CELLS:
            yield from self._improve(visits)
        parts = yield from self._parts()
        self._upper_bound = sum([bound for _, _, bound in parts])
        for cells, lines, bound in sorted(parts, key=lambda part: len(part[0])):
            while len(cells) > MOST_VERTICES:
                yield from self.budget.pause("size")
                yield from self._improve(visits)
            yield from self._solve_part(cells, lines, bound)

    def _improve(self, visits: int) -> Work[None]:
        for fraction in self._packing.wander(visits):
            if len(self._packing.chosen) == self._upper_bound:
                return
            yield fraction

    def _parts(self) -> Work[list[tuple[list[int], set[int], int]]]:
        """Each part's cells, its runs, and the fewest runs of one direction that hold it."""
        packing, parts = self._packing, []
        seen = bytearray(len(self.board.cells))
        for start in sorted(packing.chosen):  # The greedy fill left no part empty.
            if seen[start]:
                continue
            seen[start] = True
            cells = [start]
            pencils: list[set[int]] = [set() for _ in packing.line_of]
            for done, cell in enumerate(cells):
                for line_of, pencil in zip(packing.line_of, pencils, strict=True):
                    if line_of[cell] not in pencil:
                        pencil.add(line_of[cell])
                        for other in packing.lines[line_of[cell]]:
                            if not seen[other]:
                                seen[other] = True
                                cells.append(other)
                if done % 512 == 0:
                    yield 0.0
            parts.append((sorted(cells), set[int]().union(*pencils), min(map(len, pencils))))
        return parts

    def _solve_part(self, cells: list[int], lines: set[int], bound: int) -> Work[None]:
        packing = self._packing
        vertex_of = {cell: vertex for vertex, cell in enumerate(cells)}
        search = IndependentSetSearch(
            len(cells),
            [[vertex_of[cell] for cell in packing.lines[line]] for line in sorted(lines)],
            partial(self._part_clusters, vertex_of),
            bound,
        )
        elsewhere = self._upper_bound - bound
        work = Watched(search.run(lambda: len(packing.chosen.intersection(cells)), self.budget))
        for pauses, fraction in enumerate(work, 1):
            self._upper_bound = elsewhere + search.upper_bound
            yield fraction
            if len(cells) > _QUICK_CELLS and pauses % _PAUSES_PER_WANDER == 0:
                yield from self._improve(_VISITS_PER_WANDER)
        family = work.result
        self._upper_bound = elsewhere + family.size
        if len(packing.chosen.intersection(cells)) < family.size:
            packing.replace(cells, [cells[vertex] for vertex in family.solution(0)])
        self._solved.append((cells, family))

    def _part_clusters(self, vertex_of: dict[int, int], fine: bool) -> list[list[int]]:
        return [
            [vertex_of[cell] for cell in cluster]
            for centre in vertex_of
            for cluster in self.clusters(centre, fine)
            if all(map(vertex_of.__contains__, cluster))
        ]
