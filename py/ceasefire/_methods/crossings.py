"""Pieces that ride two ways, such as rooks and bishops: the runs of one way against the other's.

Each open cell is an edge between the two runs that cross there.
"""

from collections.abc import Iterable, Sequence

from .._core.board import Spot
from .._engines.matching.decomposition import Part
from .._engines.matching.maximum import Adjacency, Matching
from .._engines.matching.sweep import Edge
from .._rules.lines import runs
from .._rules.symmetry import Offset
from .matching import MatchingMethod


class Crossings(MatchingMethod):
    @staticmethod
    def cross(one: Offset, other: Offset) -> int:
        """The cross product, which is zero for steps that are parallel."""
        return one[0] * other[1] - one[1] * other[0]

    def empty_matching(self) -> Matching:
        left, right = self._left, self._right = [runs(self.board, at) for at in self.piece.rides]
        return Matching(self._crossings(left, right), self._crossings(right, left))

    def spots(self, edges: Iterable[Edge]) -> list[Spot]:
        """From the left run's first cell, step along it until level with the right run."""
        step, other = self.piece.rides
        width, gain = self.board.width, self.cross(step, other)
        stride, spots = step[0] * width + step[1], list[Spot]()
        for u, v in edges:
            start, target = self._left[u][0], self._right[v][0]
            gap = target // width - start // width, target % width - start % width
            spots.append((start + self.cross(gap, other) // gain * stride,))
        return spots

    def vertex_cells(self, left: Iterable[int], right: Iterable[int]) -> list[Spot]:
        return [tuple(self._left[u]) for u in left] + [tuple(self._right[v]) for v in right]

    def always_used(self, part: Part) -> Iterable[int]:
        alone = len(part.left) == len(part.right) == 1
        return self.spots([(part.left[0], part.right[0])])[0] if alone else ()

    def _crossings(self, own: list[Sequence[int]], others: list[Sequence[int]]) -> Adjacency:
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
            for run in own
        ]
