"""Maximum independent sets of one connected graph: bound first, then sweep.

Idea: the weighted clique bound is nearly always within 2 of the truth, and a sweep is cheap when
its target is near the bound. So aim at the bound, and lower the aim each time nothing survives.
Rough weights settle most graphs; finer ones are bought only when a sweep turns out long.

Invariant: `upper_bound` is proved at every pause.
"""

from collections.abc import Callable, Sequence
from math import inf

from ..._core.work import Budget, Work
from .cliques import maximal_cliques, neighbourhoods
from .order import narrowest_steps, plan_steps
from .sweep import IndependentSets, OutOfPatience, Sweep
from .weights import Weights, weigh

MOST_VERTICES = 4096
"""Neighbourhoods are bitmasks; this cap keeps them within 2 MB."""

_ROUGH_ROUNDS, _ROUGH_UNIT = 30, 48
_FINE_ROUNDS, _FINE_UNIT = 300, 160
_ROUGH_STATES_PER_VERTEX = 300
_CAREFUL_AIMS = 3
_FEW_VERTICES = 150


class IndependentSetSearch:
    """The graph's edges are those of `groups`. The rest is advice, which changes only the speed.

    seeds(fine): vertices that may grow into more cliques to weigh.
    orders: orders of the vertices in which every edge is short.
    cover: groups that share out the vertices, and are as few as the largest set is large.
    """

    def __init__(
        self,
        count: int,
        groups: Sequence[Sequence[int]],
        upper_bound: int,
        *,
        seeds: Callable[[bool], Sequence[Sequence[int]]] = lambda _: (),
        orders: Sequence[Sequence[int]] = (),
        cover: list[list[int]] | None = None,
    ) -> None:
        self._closed = neighbourhoods(count, groups)
        self._groups, self._seeds, self._orders, self._cover = groups, seeds, orders, cover
        self.upper_bound = upper_bound

    def run(self, known_size: Callable[[], int], budget: Budget) -> Work[IndependentSets]:
        """`known_size` tells the largest independent set found by other means."""
        try:
            patience = (
                inf if self._cover else _ROUGH_STATES_PER_VERTEX * min(len(self._closed), 100)
            )
            return (yield from self._descend(False, known_size, budget, patience))
        except OutOfPatience:
            pass
        return (yield from self._descend(True, known_size, budget, inf))

    def count_symmetric(self, orbits: list[list[int]], budget: Budget) -> Work[int]:
        """The independent sets that reach the upper bound and are made of whole orbits."""
        sweep = yield from self._sweep(fine=len(self._closed) > _FEW_VERTICES, orbits=orbits)
        found = yield from sweep.run(self.upper_bound, budget, inf)
        return found.count if found else 0

    def _descend(
        self, fine: bool, known_size: Callable[[], int], budget: Budget, patience: float
    ) -> Work[IndependentSets]:
        sweep = yield from self._sweep(fine)
        misses = 0
        while True:
            # A long, thin graph can lie far below its bound, so repeated misses stride further.
            stride = max(0, misses - _CAREFUL_AIMS)
            target = max(self.upper_bound - stride, known_size())
            if found := (yield from sweep.run(target, budget, patience)):
                self.upper_bound = found.size
                return found
            self.upper_bound = target - 1
            misses += 1

    def _sweep(self, fine: bool, orbits: Sequence[list[int]] = ()) -> Work[Sweep]:
        closed, weights = self._closed, (yield from self._weigh(fine))
        self.upper_bound = min(self.upper_bound, weights.bound)
        if self._orders:
            return Sweep(closed, weights, narrowest_steps(closed, self._orders), orbits)
        return Sweep(closed, weights, (yield from plan_steps(closed, weights)), orbits)

    def _weigh(self, fine: bool) -> Work[Weights]:
        count = len(self._closed)
        if self._cover:
            return Weights([(group, 1) for group in self._cover], [1] * count, 1)
        cliques = yield from maximal_cliques(self._closed, [*self._groups, *self._seeds(fine)])
        rounds, unit = (_FINE_ROUNDS, _FINE_UNIT) if fine else (_ROUGH_ROUNDS, _ROUGH_UNIT)
        return (yield from weigh(count, cliques, rounds, unit))
