"""Rooks: row runs against column runs, with an edge for each open cell."""

from collections.abc import Iterable, Sequence
from functools import partial

from .._core.board import Spot
from .._engines.matching.decomposition import Part
from .._engines.matching.maximum import Adjacency, Matching
from .._engines.matching.sweep import Edge
from .bipartite import BipartiteSolver
from .lines import ACROSS, DOWN, open_runs, rays
from .piece import Piece


class RookSolver(BipartiteSolver):
    def empty_matching(self) -> Matching:
        across = self._across = open_runs(self.board, ACROSS)
        down = self._down = open_runs(self.board, DOWN)
        return Matching(self._crossings(across, down), self._crossings(down, across))

    def spots(self, edges: Iterable[Edge]) -> list[Spot]:
        across, down, width = self._across, self._down, self.board.width
        return [(across[u][0] // width * width + down[v][0] % width,) for u, v in edges]

    def vertex_cells(self, left: Iterable[int], right: Iterable[int]) -> list[Spot]:
        return [tuple(self._across[u]) for u in left] + [tuple(self._down[v]) for v in right]

    def always_used(self, part: Part) -> Iterable[int]:
        alone = len(part.left) == len(part.right) == 1
        return self.spots([(part.left[0], part.right[0])])[0] if alone else ()

    def _crossings(self, runs: list[Sequence[int]], others: list[Sequence[int]]) -> Adjacency:
        """For each run, the other runs that it meets at open cells."""
        other_at = [0] * len(self.board.cells)
        for number, run in enumerate(others):
            for cell in run:
                other_at[cell] = number
        table = tuple(other_at)  # Its slices are tuples, which the garbage collector soon ignores.
        return [
            table[run.start : run.stop : run.step]
            if isinstance(run, range)
            else [table[cell] for cell in run]
            for run in runs
        ]


def _most(height: int, width: int, walls: int) -> int:
    return min((height * width + 1) // 2, min(height, width) + walls)


ROOK = Piece("rook", RookSolver, [[(0, 0)]], partial(rays, directions=(ACROSS, DOWN)), _most)
