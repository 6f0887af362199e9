"""Maximum bipartite matching, by push-relabel with double pushes.

Idea: an unmatched left vertex takes the neighbour that seems closest to a free right vertex,
evicting its partner, who does the same in turn. A right vertex's label is that estimate.

Invariant: a label never exceeds the true number of evictions needed. So a left vertex whose
neighbours are all UNREACHABLE can never be matched, and those neighbours give König's cover.

Cost: O(VE) at worst; on boards, a few breadth-first searches, which make the labels exact.
"""

from collections.abc import Sequence
from typing import TypeAlias

from ..._core.work import Work, batches
from .lattice import UNREACHABLE, lattice_distances

Adjacency: TypeAlias = Sequence[Sequence[int]]

FREE = -1
_PUSHES_PER_RELABELLED_VERTEX = 0.35
_FEWEST_PUSHES = 64


class Matching:
    """A matching that is legal at every pause of `maximise`, and maximum at its end.

    `left[u]` lists the right neighbours of left vertex u, and `right[v]` the reverse.
    If the graph is a lattice, its `offsets` make the searches quicker.
    """

    def __init__(self, left: Adjacency, right: Adjacency, offsets: Sequence[int] = ()) -> None:
        self.left, self.right, self._offsets = left, right, offsets
        self.left_mate = [FREE] * len(left)
        self.right_mate = [FREE] * len(right)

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
        waiting, free = (
            _unmatched(self.left, self.left_mate),
            _unmatched(self.right, self.right_mate),
        )
        # Pushing from the side with fewer unmatched vertices leaves less to be proved hopeless.
        self._mirrored = len(waiting) > len(free)
        if self._mirrored:
            waiting, free = free, waiting
            offsets = [-offset for offset in self._offsets]
            pusher = _Pusher(self.right, self.left, self.right_mate, self.left_mate, offsets)
        else:
            pusher = _Pusher(self.left, self.right, self.left_mate, self.right_mate, self._offsets)
        self._pusher = pusher
        yield from pusher.run(waiting, free)

    def cover(self) -> tuple[list[int], list[int]]:
        """After `maximise`: left and right vertices that touch every edge, one for each pair."""
        near, far = self._pusher.cover()
        return (far, near) if self._mirrored else (near, far)


def _unmatched(side: Adjacency, mates: list[int]) -> list[int]:
    return [vertex for vertex, mate in enumerate(mates) if mate == FREE and side[vertex]]


class _Pusher:
    def __init__(
        self,
        left: Adjacency,
        right: Adjacency,
        left_mate: list[int],
        right_mate: list[int],
        offsets: Sequence[int],
    ) -> None:
        self.left, self.right, self.left_mate, self.right_mate = left, right, left_mate, right_mate
        self._offsets = offsets
        self._labels: list[int] = []

    def run(self, waiting: list[int], free: list[int]) -> Work[None]:
        at_first = len(waiting)
        while waiting:
            done = 1 - len(waiting) / at_first
            free = [v for v in free if self.right_mate[v] == FREE]
            reached = yield from self._relabel(free, waiting, done)
            pushes = _FEWEST_PUSHES + reached * _PUSHES_PER_RELABELLED_VERTEX
            while waiting and pushes > 0:
                pushes -= len(waiting)
                evicted: list[int] = []
                for batch in batches(waiting):
                    self._push(batch, evicted)
                    yield done
                waiting = evicted

    def cover(self) -> tuple[list[int], list[int]]:
        stuck = [v for v, label in enumerate(self._labels) if label == UNREACHABLE]
        right = [v for v in stuck if self.right_mate[v] != FREE]
        taken = set(right)
        return [u for u, v in enumerate(self.left_mate) if v != FREE and v not in taken], right

    def _relabel(self, free: list[int], waiting: list[int], done: float) -> Work[int]:
        """Search back from the free right vertices; return how many vertices were reached."""
        if self._offsets:
            size = len(self.right)
            found = yield from lattice_distances(self._offsets, self.left_mate, free, size, done)
            if found:
                self._labels, reached = found
                return reached
            self._offsets = ()
        return (yield from self._relabel_one_by_one(free, waiting, done))

    def _relabel_one_by_one(self, free: list[int], waiting: list[int], done: float) -> Work[int]:
        """Left vertices that were given up on are out of reach, so all others met are matched."""
        right, left_mate = self.right, self.left_mate
        labels = self._labels = [UNREACHABLE] * len(right)
        unseen = [True] * len(left_mate)
        for u in waiting:
            unseen[u] = False
        frontier, distance, reached = free, 0, 0
        while frontier:
            reached += len(frontier)
            beyond = []
            for batch in batches(frontier):
                for v in batch:
                    labels[v] = distance
                    for u in right[v]:
                        if unseen[u]:
                            unseen[u] = False
                            beyond.append(left_mate[u])
                yield done
            frontier, distance = beyond, distance + 1
        return reached

    def _push(self, waiting: Sequence[int], evicted: list[int]) -> None:
        left, labels, unreachable = self.left, self._labels, UNREACHABLE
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
                if loser != FREE:  # First, so that even Ctrl-C finds both lists of mates legal.
                    left_mate[loser] = FREE
                    evicted.append(loser)
                left_mate[u], right_mate[best] = best, u
                labels[best] = second + 1 if second < unreachable else unreachable
