"""Choosing the steps of a sweep over a graph: a sequence of cliques that holds every vertex once.

Idea: take next the clique that branches least (few of its vertices are likely to be free), costs
most to skip (it is heavy), and brings the fewest new vertices into play (so that states merge).

Where every edge is short, a straight order that keeps few vertices in play does better.

Cost: O(steps x total size of the weighted cliques).
"""

from collections.abc import Iterable, Sequence
from math import log

from ..._core.work import Work
from .cliques import mask_of, members
from .weights import Weights

# Tuned on random queen boards from 10x10 to 20x20.
_SKIP_BRANCH = 0.5
_WEIGHT_APPEAL = 0.5
_FRONTIER_COST = 0.1


def plan_steps(closed: list[int], weights: Weights) -> Work[list[list[int]]]:
    chance_free = [1.0] * len(closed)
    unplanned, touched = (1 << len(closed)) - 1, 0
    candidates = {
        index: (clique, mask_of(clique), _WEIGHT_APPEAL * log(weight))
        for index, (clique, weight) in enumerate(weights.cliques)
    }

    def cost(index: int) -> float:
        clique, mask, appeal = candidates[index]
        branches, reach = _SKIP_BRANCH, 0
        for vertex in clique:
            if chance := chance_free[vertex]:
                branches += chance
                reach |= closed[vertex]
        entering = (reach & unplanned & ~touched & ~mask).bit_count()
        leaving = (mask & unplanned & touched).bit_count()
        return log(branches) - appeal + _FRONTIER_COST * (entering - leaving)

    steps = []
    while unplanned:
        mask = candidates[min(candidates, key=cost)][1] & unplanned
        step, reach = members(mask), 0
        steps.append(step)
        unplanned ^= mask
        for vertex in step:
            chance_free[vertex] = 0.0
            reach |= closed[vertex]
        touched |= reach
        for vertex in members(reach & unplanned):
            attackers = (closed[vertex] & mask).bit_count()
            chance_free[vertex] *= 1 - attackers / (len(step) + _SKIP_BRANCH)
        candidates = {index: entry for index, entry in candidates.items() if entry[1] & unplanned}
        yield 0.0
    return steps


def narrowest_steps(closed: list[int], orders: Iterable[Sequence[int]]) -> list[list[int]]:
    """The order that keeps the fewest vertices in play, cut into cliques."""
    steps: list[list[int]] = []
    welcome = 0
    for vertex in min(orders, key=lambda order: _in_play(closed, order)):
        if not welcome >> vertex & 1:
            steps.append([])
            welcome = -1
        steps[-1].append(vertex)
        welcome &= closed[vertex]
    return [sorted(step) for step in steps]


def _in_play(closed: list[int], order: Sequence[int]) -> int:
    """A measure, ruled by the widest places, of the later vertices that earlier ones touch."""
    touched = done = cost = 0
    for vertex in order:
        touched, done = touched | closed[vertex], done | 1 << vertex
        cost += (touched ^ done).bit_count() ** 4
    return cost
