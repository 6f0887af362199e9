"""Choosing the steps of a sweep over a graph: a sequence of cliques that holds every vertex once.

Idea: take next the clique that branches least (few of its vertices are likely to be free), costs
most to skip (it is heavy), and brings the fewest new vertices into play (so that states merge).

Where every edge is short, a straight order that keeps few vertices in play does better.

Cost: O(steps x total size of the weighted cliques).
"""

from collections.abc import Iterable, Sequence
from functools import reduce
from itertools import chain
from math import exp, log
from operator import or_

from ..._core.work import Work
from .cliques import mask_of, members
from .weights import Weights, picker

# Tuned on random queen boards from 10x10 to 20x20.
_SKIP_PENALTY = 2.5
_WEIGHT_APPEAL = 0.7
_SMALL, _LARGE = 90, 250  # Vertices. A small graph gains by long steps, a large one by few in play.
_ENTERING_COST, _LEAVING_GAIN = (0.18, 0.064), (0.26, 0.04)  # For a small graph and a large one.


def plan_steps(closed: list[int], weights: Weights) -> Work[list[list[int]]]:
    size = min(max(len(weights.excess), _SMALL), _LARGE)
    smallness = (_LARGE / size - 1) / (_LARGE / _SMALL - 1)
    entering, leaving = [
        large + smallness * (small - large) for small, large in (_ENTERING_COST, _LEAVING_GAIN)
    ]
    candidates = [
        (
            mask_of(clique),
            reduce(or_, map(closed.__getitem__, clique)),
            picker(clique),
            exp(-_SKIP_PENALTY * weight / weights.unit),
            _WEIGHT_APPEAL * log(weight),
        )
        for clique, weight in weights.cliques
    ]
    chance_free = [1.0] * len(closed) + [0.0]
    unplanned = untouched = mask_of(weights.excess)
    steps = []
    while unplanned:
        costs = [
            log(sum(pick(chance_free), chance_skipped))
            - appeal
            + entering * (reach & untouched).bit_count()
            - leaving * (mask & unplanned).bit_count()
            for mask, reach, pick, chance_skipped, appeal in candidates
        ]
        mask, reach, _, chance_skipped, _ = candidates[costs.index(min(costs))]
        mask &= unplanned
        steps.append(members(mask))
        unplanned, untouched = unplanned ^ mask, untouched & ~reach
        ways = len(steps[-1]) + chance_skipped
        for vertex in members(reach & unplanned):
            chance_free[vertex] *= 1 - (closed[vertex] & mask).bit_count() / ways
        for vertex in steps[-1]:
            chance_free[vertex] = 0.0
        candidates = [entry for entry in candidates if entry[0] & unplanned]
        yield 0.0
    return steps


def narrowest_steps(closed: list[int], orders: Iterable[Sequence[int]]) -> list[list[int]]:
    """The order that keeps the fewest vertices in play, cut into cliques."""
    steps: list[list[int]] = []
    welcome = 0
    for vertex in min(orders, key=lambda order: sum([n**4 for n in _in_play(closed, order)])):
        if not welcome >> vertex & 1:
            steps.append([])
            welcome = -1
        steps[-1].append(vertex)
        welcome &= closed[vertex]
    return [sorted(step) for step in steps]


def width(closed: list[int], steps: list[list[int]]) -> int:
    """The most vertices that are ever in play."""
    return max(_in_play(closed, chain(*steps)))


def _in_play(closed: list[int], order: Iterable[int]) -> list[int]:
    """After each vertex, the number of later ones that it or an earlier one touches."""
    touched = done = 0
    counts = []
    for vertex in order:
        touched, done = touched | closed[vertex], done | 1 << vertex
        counts.append((touched ^ done).bit_count())
    return counts
