"""A good independent set, quickly, in a graph of any size whose edges are given by lines.

Idea: fill greedily, then wander. Pick an empty line and put a vertex on it, either where nothing
clashes or in exchange for the one chosen vertex that does. Exchanges open room for additions.

Invariant: no line holds two chosen vertices, and the set never shrinks.

Cost: O(length of a line) a move, and memory linear in the vertices.
"""

from collections.abc import Iterable, Sequence
from random import Random

from ..._core.work import Work, batches

_NOBODY = -1
_VERTICES_PER_PAUSE = 2048


class Packing:
    """`pencils` are ways to share out the vertices among lines; vertices are below `limit`."""

    def __init__(self, pencils: list[list[Sequence[int]]], limit: int) -> None:
        self.lines = [line for pencil in pencils for line in pencil]
        self.line_of: list[list[int]] = []
        self.chosen: set[int] = set()
        self._pencils, self._limit = pencils, limit
        self._holder = [_NOBODY] * len(self.lines)
        self._random = Random(0)
        # Growth must fill an empty line in every pencil, so look where empty lines are scarce.
        self._scarce = sorted(range(len(pencils)), key=lambda index: len(pencils[index]))[:2]
        self._vacancies: list[int] = []
        self._listed: set[int] = set()

    def fill(self) -> Work[None]:
        """Choose greedily, vertices on short lines first."""
        crowding = [0] * self._limit
        first = 0
        for index, pencil in enumerate(self._pencils):
            line_of = [_NOBODY] * self._limit
            for numbers in batches(range(first, first + len(pencil)), 64):
                for number in numbers:
                    length = len(self.lines[number])
                    for vertex in self.lines[number]:
                        line_of[vertex] = number
                        crowding[vertex] += length
                yield 0.0
            self.line_of.append(line_of)
            if index in self._scarce:
                self._vacancies += range(first, first + len(pencil))
            first += len(pencil)
        self._listed.update(self._vacancies)
        vertices = [vertex for vertex, lines in enumerate(crowding) if lines]
        for batch in batches(sorted(vertices, key=crowding.__getitem__)):
            for vertex in batch:
                for line_of in self.line_of:
                    if self._holder[line_of[vertex]] != _NOBODY:
                        break
                else:
                    self._add(vertex)
            yield 0.0

    def wander(self, visits: int) -> Work[None]:
        """Make moves until about this many vertices have been looked at."""
        vacancies, seen, next_pause = self._vacancies, 0, 0
        while seen < visits and vacancies:
            slot = int(self._random.random() * len(vacancies))
            line = vacancies[slot]
            if self._holder[line] == _NOBODY:
                self._enter(self.lines[line])
                seen += len(self.lines[line])
            else:
                vacancies[slot] = vacancies[-1]
                vacancies.pop()
                self._listed.remove(line)
            if seen >= next_pause:
                next_pause = seen + _VERTICES_PER_PAUSE
                yield seen / visits

    def replace(self, region: Iterable[int], chosen: Iterable[int]) -> None:
        """Adopt a better choice for a region that shares no line with the rest."""
        for vertex in self.chosen.intersection(region):
            self._remove(vertex)
        for vertex in chosen:
            self._add(vertex)

    def _enter(self, line: Sequence[int]) -> None:
        holder, exchanges = self._holder, []
        for vertex in line:
            rival = _NOBODY
            for line_of in self.line_of:
                other = holder[line_of[vertex]]
                if other != _NOBODY:
                    if rival != _NOBODY:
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
        for line_of in self.line_of:
            self._holder[line_of[vertex]] = vertex

    def _remove(self, vertex: int) -> None:
        self.chosen.remove(vertex)
        for index, line_of in enumerate(self.line_of):
            line = line_of[vertex]
            self._holder[line] = _NOBODY
            if index in self._scarce and line not in self._listed:
                self._listed.add(line)
                self._vacancies.append(line)
