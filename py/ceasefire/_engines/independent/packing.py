"""A good independent set, quickly, in a graph of any size whose edges are given by groups.

Idea: fill greedily, then wander. Pick an empty group and put a vertex in it, either where nothing
clashes or in exchange for the one chosen vertex that does. Exchanges open room for additions.

Invariant: no group holds two chosen vertices, and the set never shrinks.

Cost: O(size of a group) a move, and memory linear in the groups.
"""

from collections.abc import Collection, Iterable, Sequence
from random import Random

from ..._core.work import Work, batches

_NOBODY = -1
_VERTICES_PER_PAUSE = 2048


class Packing:
    """Each of the `covers` is a set of groups that holds every vertex."""

    def __init__(
        self,
        groups: Sequence[Sequence[int]],
        groups_of: Sequence[Sequence[int]],
        covers: Iterable[Collection[int]],
    ) -> None:
        self._groups, self._groups_of = groups, groups_of
        self.chosen: set[int] = set()
        self._holder = [_NOBODY] * len(groups)
        self._random = Random(0)
        # Growth must fill an empty group in every cover, so look where empty groups are scarce.
        self._vacancies = [group for cover in sorted(covers, key=len)[:2] for group in cover]
        self._unlisted: set[int] = set()

    def fill(self, least_crowded_first: bool) -> Work[None]:
        """Choose greedily."""
        groups_of, holder = self._groups_of, self._holder
        vertices = [vertex for vertex, own in enumerate(groups_of) if own]
        if least_crowded_first:
            size_of, crowding = list(map(len, self._groups)).__getitem__, {}
            for batch in batches(vertices):
                crowding.update({at: sum(map(size_of, groups_of[at])) for at in batch})
                yield 0.0
            vertices.sort(key=crowding.__getitem__)
        for batch in batches(vertices):
            for vertex in batch:
                for group in groups_of[vertex]:
                    if holder[group] != _NOBODY:
                        break
                else:
                    self._add(vertex)
            yield 0.0

    def wander(self, visits: int) -> Work[None]:
        """Make moves until about this many vertices have been looked at."""
        vacancies, seen, next_pause = self._vacancies, 0, 0
        while seen < visits and vacancies:
            slot = int(self._random.random() * len(vacancies))
            group = vacancies[slot]
            if self._holder[group] == _NOBODY:
                self._enter(self._groups[group])
                seen += len(self._groups[group])
            else:
                vacancies[slot] = vacancies[-1]
                vacancies.pop()
                self._unlisted.add(group)
            if seen >= next_pause:
                next_pause = seen + _VERTICES_PER_PAUSE
                yield seen / visits

    def replace(self, region: Iterable[int], chosen: Iterable[int]) -> None:
        """Adopt a better choice for a region that shares no group with the rest."""
        for vertex in self.chosen.intersection(region):
            self._remove(vertex)
        for vertex in chosen:
            self._add(vertex)

    def _enter(self, group: Sequence[int]) -> None:
        holder, groups_of, exchanges = self._holder, self._groups_of, []
        for vertex in group:
            rival = _NOBODY
            for own in groups_of[vertex]:
                other = holder[own]
                if other != _NOBODY:
                    if rival != _NOBODY and rival != other:
                        break
                    rival = other
            else:
                if rival == _NOBODY:
                    self._add(vertex)
                    return
                exchanges.append((vertex, rival))
        if exchanges:
            vertex, rival = self._random.choice(exchanges)
            self._remove(rival)
            self._add(vertex)

    def _add(self, vertex: int) -> None:
        self.chosen.add(vertex)
        for group in self._groups_of[vertex]:
            self._holder[group] = vertex

    def _remove(self, vertex: int) -> None:
        self.chosen.remove(vertex)
        for group in self._groups_of[vertex]:
            self._holder[group] = _NOBODY
            if group in self._unlisted:
                self._unlisted.remove(group)
                self._vacancies.append(group)
