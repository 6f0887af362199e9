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
from .order import plan_steps
from .sweep import IndependentSets, OutOfPatience, Sweep
from .weights import Weights, weigh

MOST_VERTICES = 4096
"""Neighbourhoods are bitmasks; this cap keeps them within 2 MB."""

_ROUGH_ROUNDS, _ROUGH_UNIT = 30, 48
_FINE_ROUNDS, _FINE_UNIT = 300, 160
_ROUGH_STATES_PER_VERTEX = 300
_CAREFUL_AIMS = 3


class IndependentSetSearch:
    """The graph's edges are those of `lines`. `clusters(fine)` suggests more cliques to weigh."""

    def __init__(
        self,
        count: int,
        lines: list[list[int]],
        clusters: Callable[[bool], Sequence[Sequence[int]]],
        upper_bound: int,
    ) -> None:
        self._count, self._lines, self._clusters = count, lines, clusters
        self.upper_bound = upper_bound

    def run(self, known_size: Callable[[], int], budget: Budget) -> Work[IndependentSets]:
        """`known_size` tells the largest independent set found by other means."""
        closed = neighbourhoods(self._count, self._lines)
        try:
            weights = yield from self._weigh(closed, fine=False)
            patience = _ROUGH_STATES_PER_VERTEX * min(self._count, 100)
            return (yield from self._descend(closed, weights, known_size, budget, patience))
        except OutOfPatience:
            pass
        weights = yield from self._weigh(closed, fine=True)
        return (yield from self._descend(closed, weights, known_size, budget, inf))

    def _weigh(self, closed: list[int], fine: bool) -> Work[Weights]:
        cliques = yield from maximal_cliques(closed, [*self._lines, *self._clusters(fine)])
        rounds, unit = (_FINE_ROUNDS, _FINE_UNIT) if fine else (_ROUGH_ROUNDS, _ROUGH_UNIT)
        weights = yield from weigh(self._count, cliques, rounds, unit)
        self.upper_bound = min(self.upper_bound, weights.bound)
        return weights

    def _descend(
        self,
        closed: list[int],
        weights: Weights,
        known_size: Callable[[], int],
        budget: Budget,
        patience: float,
    ) -> Work[IndependentSets]:
        sweep = Sweep(closed, weights, (yield from plan_steps(closed, weights)))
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
