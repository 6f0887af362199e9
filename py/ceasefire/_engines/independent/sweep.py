"""All maximum independent sets of a graph, provided that they reach a target size.

Idea: decide one clique at a time, taking one of its vertices or none. A state is the set of later
vertices that are still free; partial sets with the same state merge, and only the largest stay.
A state is dropped when its size, plus the weight of the cliques that still have a free vertex,
falls short of the target.

Invariant: a state gives each weighted clique a field of its own: a bit for each member, then as
many spare bits as its weight. Adding ones to the whole field carries through the spare bits,
clearing them, exactly when a member is free. So one addition and one bit count weigh all the dead
cliques at once. Fields that are needed longest lie lowest, so states shrink as the sweep goes;
fields that no step has touched yet are the same in every state, and are left off.

Cost: O(states x branching) operations on integers; the states are exponential in the gap between
the bound and the target.
"""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import chain
from operator import and_, or_
from typing import NamedTuple

from ..._core.work import Budget, Work, batches, int_bytes
from ..diagram import EDGE_BYTES, SKIP, Diagram, Layer
from .cliques import mask_of, members
from .weights import Weights

_ENTRY_BYTES = 130  # A dictionary slot, a node number and two list slots.
_BITS_PER_PAUSE = 1_000_000
_CACHED_KEYS = 4096
_OUTDONE = -(1 << 29)


class OutOfPatience(Exception):
    """The sweep met more states than it was allowed."""


class _Step(NamedTuple):
    vertices: list[int]
    offset: int  # Where the bits of `vertices` begin; nothing lies above them.
    later_bits: int
    later_weight: int


class Sweep:
    """With `orbits`, it finds only the sets that hold all of an orbit or none of it."""

    def __init__(
        self,
        closed: list[int],
        weights: Weights,
        steps: list[list[int]],
        orbits: Sequence[list[int]] = (),
    ) -> None:
        self._closed, self._weights = closed, weights
        self._orbit_of = {vertex: orbit for orbit in orbits for vertex in orbit}
        step_of = {vertex: depth for depth, step in enumerate(steps) for vertex in step}
        ending: list[list[tuple[list[int], int]]] = [[] for _ in steps]
        for clique, weight in weights.cliques:
            ending[max([step_of[vertex] for vertex in clique])].append((clique, weight))
        self._positions: list[list[int]] = [[] for _ in closed]
        self._steps: list[_Step] = []
        self._bits = self._ones = self._spare = later_weight = 0
        for step, cliques in zip(reversed(steps), reversed(ending), strict=True):
            later_bits = self._bits
            for clique, weight in cliques:
                self._ones |= (1 << len(clique) + weight) - 1 << self._bits
                self._allot(clique)
                self._spare |= (1 << weight) - 1 << self._bits
                self._bits += weight + 1
            self._steps.append(_Step(step, self._bits, later_bits, later_weight))
            self._allot(step)
            later_weight += sum([weight for _, weight in cliques])
        self._starts = [step.later_bits for step in self._steps]
        self._steps.reverse()

    def run(self, target: int, budget: Budget, patience: float) -> Work["IndependentSets | None"]:
        """The maximum independent sets, or None if they are smaller than the target."""
        usable = self._usable(self._weights.total - target * self._weights.unit)
        later, at_first = mask_of(usable), self._encode(usable)
        states, sizes, floor = [0], [0], self._bits
        layers: list[Layer] = []
        kept = 0
        for depth, step in enumerate(self._steps):
            later &= ~mask_of(step.vertices)
            moves = self._moves(step, later)
            lower = min(floor, self._floor(step, moves))
            if lower < floor:
                fresh = (at_first & (1 << floor) - 1) >> lower
                states = [state << floor - lower | fresh for state in states]
                floor = lower
            fewest = target - (len(self._steps) - depth - 1)
            expansion = _Expansion(
                [(keep >> floor, label, gain) for keep, label, gain in moves],
                step.offset - floor,
                self._test(step, floor, at_first, target),
                fewest,
            )
            bits = step.offset - floor
            state_bytes = _ENTRY_BYTES + int_bytes(bits)
            for parents in batches(range(len(states)), _BITS_PER_PAUSE // (bits + 1000) + 1):
                expansion.expand(parents, states, sizes)
                yield depth / len(self._steps)
                in_use = (len(states) + len(expansion.states)) * state_bytes
                yield from budget.require(in_use + (kept + len(expansion.layer)) * EDGE_BYTES)
            states, sizes, layer = expansion.states, expansion.sizes, expansion.layer
            if not states:
                return None
            layer.width = len(states)
            layers.append(layer)
            kept += len(layer)
            patience -= len(states)
            if patience < 0:
                raise OutOfPatience
        size = max(sizes)
        diagram = yield from Diagram.build(layers, sizes.index(size), budget)
        return IndependentSets([step.vertices for step in self._steps], diagram, size)

    def _allot(self, vertices: list[int]) -> None:
        for vertex in vertices:
            self._positions[vertex].append(self._bits)
            self._bits += 1

    def _encode(self, vertices: Iterable[int]) -> int:
        image = bytearray(self._bits // 8 + 1)
        for vertex in vertices:
            for position in self._positions[vertex]:
                image[position >> 3] |= 1 << (position & 7)
        return int.from_bytes(image, "little")

    def _usable(self, slack: int) -> list[int]:
        """A vertex covered more than it needs wastes the excess, which the slack must pay for."""
        coverage, unit = self._weights.coverage, self._weights.unit
        usable = {vertex for vertex, cover in enumerate(coverage) if cover - unit <= slack}
        for vertex, orbit in self._orbit_of.items():
            if not usable.issuperset(orbit) or self._closed[vertex] & mask_of(orbit) != 1 << vertex:
                usable.difference_update(orbit)
        return sorted(usable)

    def _moves(self, step: _Step, later: int) -> list[tuple[int, int, int]]:
        """(bits that stay, label, vertices gained), for taking each vertex and for taking none."""
        orbits = [self._orbit_of.get(vertex, (vertex,)) for vertex in step.vertices]
        skip = (1 << step.later_bits) - 1 & ~self._encode(chain(*orbits))
        moves = []
        for vertex, orbit in zip(step.vertices, orbits, strict=True):
            attacked = reduce(or_, map(self._closed.__getitem__, orbit)) & later
            moves.append((skip & ~self._encode(members(attacked)), vertex, len(orbit)))
        return [*moves, (skip, SKIP, 0)]

    def _floor(self, step: _Step, moves: list[tuple[int, int, int]]) -> int:
        """The start of the lowest field that the moves change."""
        kept = reduce(and_, [keep for keep, _, _ in moves])
        lowest_cleared = min((kept ^ kept + 1).bit_length() - 1, step.later_bits)
        return self._starts[bisect_right(self._starts, lowest_cleared) - 1]

    def _test(self, step: _Step, floor: int, at_first: int, target: int) -> "_Test":
        window, unit = (1 << step.later_bits) - 1, self._weights.unit
        dead_below = (at_first + self._ones & self._spare & (1 << floor) - 1).bit_count()
        return _Test(
            (self._ones & window) >> floor,
            (self._spare & window) >> floor,
            step.later_weight - dead_below - target * unit,
            unit,
        )


class _Test(NamedTuple):
    ones: int
    spare: int
    allowance: int  # The weight that may be dead, before counting the vertices taken.
    unit: int


class _Expansion:
    """One layer in the making. A move is (bits that stay, label, vertices gained)."""

    def __init__(
        self, moves: list[tuple[int, int, int]], offset: int, test: _Test, fewest: int
    ) -> None:
        self._moves, self._offset, self._test, self._fewest = moves, offset, test, fewest
        self._moves_by_key: dict[int, list[tuple[int, int, int]]] = {}
        self._nodes: dict[int, int] = {}
        self.layer = Layer()
        self.states: list[int] = []
        self.sizes: list[int] = []

    def expand(self, parents: Iterable[int], old_states: list[int], old_sizes: list[int]) -> None:
        ones, spare, allowance, unit = self._test
        offset, fewest, cached = self._offset, self._fewest, self._moves_by_key.get
        states, sizes, node_for = self.states, self.sizes, self._nodes.setdefault
        records: list[int] = []
        for parent in parents:
            state, old_size = old_states[parent], old_sizes[parent]
            for keep, label, gain in cached(state >> offset) or self._open_moves(state >> offset):
                size = old_size + gain
                if size < fewest:
                    continue
                child = state & keep
                if (child + ones & spare).bit_count() > allowance + size * unit:
                    continue
                fresh = len(states)
                node = node_for(child, fresh)
                if node != fresh:
                    if sizes[node] > size:
                        continue
                    if sizes[node] < size:
                        sizes[node] = _OUTDONE
                        node = self._nodes[child] = fresh
                if node == fresh:
                    states.append(child)
                    sizes.append(size)
                records += (parent, node, label, 1)
        self.layer.records.fromlist(records)

    def _open_moves(self, free: int) -> list[tuple[int, int, int]]:
        moves = [self._moves[index] for index in members(free)] + self._moves[-1:]
        if len(self._moves_by_key) < _CACHED_KEYS:
            self._moves_by_key[free] = moves
        return moves


class IndependentSets:
    """The family of maximum independent sets."""

    def __init__(self, steps: list[list[int]], diagram: Diagram, size: int) -> None:
        self._steps, self._diagram = steps, diagram
        self.size, self.count = size, diagram.count

    def solution(self, rank: int) -> list[int]:
        return [vertex for vertex, _ in self._diagram.path(rank) if vertex != SKIP]

    def rank(self, solution: set[int]) -> int:
        taken = [min(solution.intersection(step), default=SKIP) for step in self._steps]
        return self._diagram.rank([(vertex, 0) for vertex in taken])

    def uses(self) -> Work[dict[int, int]]:
        traffic = yield from self._diagram.traffic()
        return {vertex: paths for through in traffic for vertex, paths in through.items()}
