"""Maximum bipartite matching, by push-relabel with double pushes.

Idea: an unmatched near vertex takes the neighbour that seems closest to a free far vertex,
evicting its partner, who does the same in turn. A far vertex's label is that estimate. The
near side is the one with fewer unmatched vertices, which leaves less to be proved hopeless.

Invariant: a label never exceeds the true number of evictions needed. So a near vertex whose
neighbours are all UNREACHABLE can never be matched, and those neighbours give König's cover.

Cost: O(VE) at worst; on boards, a few breadth-first searches, which make the labels exact.
"""

from collections.abc import Callable, MutableSequence, Sequence
from functools import cached_property
from itertools import compress
from typing import TypeAlias

from ..._core.work import Work, batches

Adjacency: TypeAlias = Sequence[Sequence[int]]
Sides: TypeAlias = Callable[[], tuple[Adjacency, Adjacency]]
Lookup: TypeAlias = Callable[[int], Sequence[int]]

FREE = -1
UNREACHABLE = 1 << 29
_PUSHES_PER_RELABELLED_VERTEX = 0.5
_FEWEST_PUSHES = 64


class Matching:
    """A matching that is legal at every pause of `maximise`, and maximum at its end.

    `left[u]` lists the right neighbours of left vertex u, and `right[v]` the reverse. In a pair,
    side 0 is the left.
    """

    def __init__(self, left: Adjacency, right: Adjacency) -> None:
        self._begin(lambda: (left, right), len(left), len(right))

    def __len__(self) -> int:
        return len(self.left_mate) - self.left_mate.count(FREE)

    @property
    def left(self) -> Adjacency:
        return self._sides()[0]

    @property
    def right(self) -> Adjacency:
        return self._sides()[1]

    def lookup(self, side: int) -> Lookup:
        """Gives the neighbours of one vertex, without needing those of all."""
        return self._sides()[side].__getitem__

    def most(self) -> int:
        """A quick limit on the size."""
        return min(self._with_edges)

    def match_greedily(self) -> Work[None]:
        """A quick start for an empty matching."""
        left, (left_mate, right_mate) = self.left, self.mates
        for batch in batches(range(len(left))):
            for u in batch:
                for v in left[u]:
                    if right_mate[v] == FREE:
                        left_mate[u], right_mate[v] = v, u
                        break
            yield 0.0

    def maximise(self) -> Work[None]:
        if len(self) < self.most():
            yield from self._pusher.run()

    @cached_property
    def covered(self) -> tuple[bytearray, bytearray]:
        """After `maximise`: a flag for each vertex of each side, set if it is in the cover."""
        return self._pusher.covered()

    def cover(self) -> tuple[list[int], list[int]]:
        """After `maximise`: left and right vertices that touch every edge, one for each pair."""
        left, right = [list(compress(range(len(flags)), flags)) for flags in self.covered]
        return left, right

    def _begin(self, sides: Sides, lefts: int, rights: int) -> None:
        self._sides = sides
        self.mates = self.left_mate, self.right_mate = [FREE] * lefts, [FREE] * rights

    @cached_property
    def _with_edges(self) -> list[int]:
        return [sum(map(bool, side)) for side in self._sides()]

    @cached_property
    def _pusher(self) -> "Pusher":
        return Pusher(self._sides, self.mates, near=self._with_edges.index(self.most()))


def _unmatched(side: Adjacency, mates: list[int]) -> list[int]:
    return [vertex for vertex, mate in enumerate(mates) if mate == FREE and side[vertex]]


class Pusher:
    def __init__(self, sides: Sides, mates: Sequence[list[int]], near: int) -> None:
        self._sides, self._near = sides, near
        self.near_mate, self.far_mate = mates[near], mates[1 - near]
        self.labels: MutableSequence[int] = [0] * len(self.far_mate)

    def run(self) -> Work[None]:
        near, far = self._sides()[self._near], self._sides()[1 - self._near]
        waiting, free = _unmatched(near, self.near_mate), _unmatched(far, self.far_mate)
        at_first = len(waiting)
        while waiting:
            done = 1 - len(waiting) / at_first
            free = [v for v in free if self.far_mate[v] == FREE]
            reached = yield from self._relabel(free, waiting, done)
            pushes = _FEWEST_PUSHES + reached * _PUSHES_PER_RELABELLED_VERTEX
            while waiting and pushes > 0:
                pushes -= len(waiting)
                evicted: list[int] = []
                for batch in batches(waiting):
                    self._push(batch, evicted)
                    yield done
                waiting = evicted

    def covered(self) -> tuple[bytearray, bytearray]:
        """Of each pair, the far vertex if it is out of reach, and else the near one."""
        near, far = bytearray(len(self.near_mate)), bytearray(len(self.far_mate))
        for v, (u, label) in enumerate(zip(self.far_mate, self.labels, strict=True)):
            if u != FREE:
                if label < UNREACHABLE:
                    near[u] = True
                else:
                    far[v] = True
        return (far, near) if self._near else (near, far)

    def _relabel(self, free: list[int], waiting: list[int], done: float) -> Work[int]:
        """Search back from the free far vertices; return how many vertices were reached.

        Near vertices that were given up on are out of reach, so all others met are matched.
        """
        far, near_mate = self._sides()[1 - self._near], self.near_mate
        labels = self.labels = [UNREACHABLE] * len(far)
        unseen = [True] * len(near_mate)
        for u in waiting:
            unseen[u] = False
        frontier, distance, reached = free, 0, 0
        while frontier:
            reached += len(frontier)
            beyond = []
            for batch in batches(frontier):
                for v in batch:
                    labels[v] = distance
                    for u in far[v]:
                        if unseen[u]:
                            unseen[u] = False
                            beyond.append(near_mate[u])
                yield done
            frontier, distance = beyond, distance + 1
        return reached

    def _push(self, waiting: Sequence[int], evicted: list[int]) -> None:
        near, labels, unreachable = self._sides()[self._near], self.labels, UNREACHABLE
        near_mate, far_mate = self.near_mate, self.far_mate
        for u in waiting:
            lowest = second = unreachable
            for v in near[u]:
                label = labels[v]
                if label < second:
                    if label < lowest:
                        second, lowest, best = lowest, label, v
                    else:
                        second = label
            if lowest < unreachable:
                loser = far_mate[best]
                if loser != FREE:  # First, so that even Ctrl-C finds both lists of mates legal.
                    near_mate[loser] = FREE
                    evicted.append(loser)
                near_mate[u], far_mate[best] = best, u
                labels[best] = second + 1 if second < unreachable else unreachable
