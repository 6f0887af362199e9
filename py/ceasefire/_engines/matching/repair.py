"""Mending a maximum matching after a small change to its graph.

Idea: keep König's cover too. The change leaves a few cover vertices unmatched, and only those need
a search, along alternating paths that leave by uncovered vertices. If one ends at a free vertex,
the matching grows. If none does, the reached vertices swap places, and the cover shrinks.

Invariant: the cover touches every edge, and holds one end of each matched pair. So once all its
vertices are matched, the matching is maximum.

Cost: O(V) to copy, and a search for each changed vertex, which seldom goes far.
"""

from collections.abc import Sequence
from typing import TypeAlias

from ..._core.work import BATCH, Work
from .maximum import FREE, Matching

Changed: TypeAlias = tuple[Sequence[int], Sequence[int]]
"""Vertices of each side, among them an end of every edge that only one of two graphs has."""

_SHARE_SEARCHED = 4


class Repair:
    """Gives an empty matching all that is still true of a maximum one on a similar graph.

    Vertices keep their numbers, and new ones come last.
    """

    def __init__(self, matching: Matching, previous: Matching, changed: Changed) -> None:
        self._matching, self._patience = matching, len(matching.left_mate) // _SHARE_SEARCHED
        self._mates, self._lookups = matching.mates, (matching.lookup(0), matching.lookup(1))
        left, right = [bytearray(len(mates)) for mates in matching.mates]
        self._covered = left, right
        for side in (0, 1):
            size = len(previous.mates[side])
            self._mates[side][:size] = previous.mates[side]
            self._covered[side][:size] = previous.covered[side]
        vertices = [(side, vertex) for side in (0, 1) for vertex in changed[side]]
        self._suspects = vertices.copy()
        for side, vertex in vertices:
            self._covered[side][vertex] = False
            if (mate := self._mates[side][vertex]) != FREE:
                self._mates[side][vertex] = self._mates[1 - side][mate] = FREE
                self._suspects.append((1 - side, mate))
        for side, vertex in vertices:
            others = self._covered[1 - side]
            self._covered[side][vertex] = not all([others[v] for v in self._lookups[side](vertex)])

    def most(self) -> int:
        """A limit on the size."""
        return sum([flags.count(True) for flags in self._covered])

    def run(self) -> Work[None]:
        for done, (side, vertex) in enumerate(self._suspects):
            if self._covered[side][vertex] and self._mates[side][vertex] == FREE:
                settled = yield from self._search(side, vertex, done / len(self._suspects))
                if not settled:
                    yield from self._matching.maximise()
                    return
        self._matching.covered = self._covered

    def _search(self, side: int, root: int, done: float) -> Work[bool]:
        """False if it went so far that the whole graph is better tackled at once."""
        neighbours, far_mate = self._lookups[side], self._mates[1 - side]
        closed = self._covered[1 - side].copy()
        queue, came_from = [root], dict[int, int]()
        for step, u in enumerate(queue):
            for v in neighbours(u):
                if not closed[v]:
                    closed[v], came_from[v] = True, u
                    if (mate := far_mate[v]) == FREE:
                        self._augment(side, v, came_from)
                        return True
                    queue.append(mate)
            if step % BATCH == 0:
                yield done
                if step > self._patience or (step == BATCH and self._is_full()):
                    return False
        self._covered[1 - side][:] = closed
        for u in queue:
            self._covered[side][u] = False
        return True

    def _is_full(self) -> bool:
        return len(self._matching) == self._matching.most()

    def _augment(self, side: int, v: int, came_from: dict[int, int]) -> None:
        near_mate, far_mate = self._mates[side], self._mates[1 - side]
        while v != FREE:
            u = came_from[v]
            if (left_behind := near_mate[u]) != FREE:  # First, to stay legal even at Ctrl-C.
                far_mate[left_behind] = FREE
            near_mate[u], far_mate[v] = v, u
            v = left_behind
