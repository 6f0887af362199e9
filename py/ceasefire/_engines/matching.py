"""Maximum bipartite matching, by push-relabel with double pushes.

Idea: an unmatched left vertex takes the neighbour that seems closest to a free right vertex,
evicting its partner, who does the same in turn. A right vertex's label is that estimate.

Invariant: a label never exceeds the true number of evictions needed. So a left vertex whose
neighbours are all UNREACHABLE can never be matched, and those neighbours give König's cover.

Cost: O(VE) at worst; on boards, a few breadth-first searches, which make the labels exact.
"""

from collections.abc import Sequence
from typing import TypeAlias

from .._work import Work, batches

Adjacency: TypeAlias = Sequence[Sequence[int]]

FREE = -1
_UNREACHABLE = 1 << 29
_PUSHES_PER_RELABELLED_VERTEX = 0.5
_FEWEST_PUSHES = 64


class Matching:
    """A matching that is legal at every pause of `maximise`, and maximum at its end.

    `left[u]` lists the right neighbours of left vertex u, and `right[v]` the reverse.
    """

    def __init__(self, left: Adjacency, right: Adjacency) -> None:
        self.left, self.right = left, right
        self.left_mate = [FREE] * len(left)
        self.right_mate = [FREE] * len(right)
        self._labels: list[int] = []

    def __len__(self) -> int:
        return len(self.left_mate) - self.left_mate.count(FREE)

    def match_greedily(self) -> Work[None]:
        """A quick start for an empty matching."""
        left, left_mate, right_mate = self.left, self.left_mate, self.right_mate
        for batch in batches(range(len(left))):
            for u in batch:
                for v in left[u]:
                    if right_mate[v] == FREE:
                        left_mate[u], right_mate[v] = v, u
                        break
            yield 0.0

    def maximise(self) -> Work[None]:
        waiting = [u for u, mate in enumerate(self.left_mate) if mate == FREE and self.left[u]]
        free = [v for v, mate in enumerate(self.right_mate) if mate == FREE and self.right[v]]
        at_first = len(waiting)
        while waiting:
            done = 1 - len(waiting) / at_first
            free = [v for v in free if self.right_mate[v] == FREE]
            reached = yield from self._relabel(free, done)
            pushes = _FEWEST_PUSHES + reached * _PUSHES_PER_RELABELLED_VERTEX
            while waiting and pushes > 0:
                pushes -= len(waiting)
                evicted: list[int] = []
                for batch in batches(waiting):
                    self._push(batch, evicted)
                    yield done
                waiting = evicted

    def cover(self) -> tuple[list[int], list[int]]:
        """Left and right vertices that touch every edge, one for each matched pair."""
        stuck = [v for v, label in enumerate(self._labels) if label == _UNREACHABLE]
        right = [v for v in stuck if self.right_mate[v] != FREE]
        taken = set(right)
        return [u for u, v in enumerate(self.left_mate) if v != FREE and v not in taken], right

    def _relabel(self, free: list[int], done: float) -> Work[int]:
        """Search back from the free right vertices; return how many vertices were reached."""
        right, left_mate, unreachable = self.right, self.left_mate, _UNREACHABLE
        # The extra last entry is what FREE indexes, which spares the loop a test.
        labels = self._labels = [unreachable] * len(right) + [0]
        for v in free:
            labels[v] = 0
        frontier, distance, reached = free, 0, 0
        while frontier:
            reached += len(frontier)
            distance += 1
            beyond = []
            for batch in batches(frontier):
                for v in batch:
                    for u in right[v]:
                        mate = left_mate[u]
                        if labels[mate] == unreachable:
                            labels[mate] = distance
                            beyond.append(mate)
                yield done
            frontier = beyond
        return reached

    def _push(self, waiting: Sequence[int], evicted: list[int]) -> None:
        left, labels, unreachable = self.left, self._labels, _UNREACHABLE
        left_mate, right_mate = self.left_mate, self.right_mate
        for u in waiting:
            lowest = second = unreachable
            for v in left[u]:
                label = labels[v]
                if label < second:
                    if label < lowest:
                        second, lowest, best = lowest, label, v
                    else:
                        second = label
            if lowest < unreachable:
                loser = right_mate[best]
                left_mate[u], right_mate[best] = best, u
                labels[best] = second + 1 if second < unreachable else unreachable
                if loser != FREE:
                    left_mate[loser] = FREE
                    evicted.append(loser)
