"""Roughly how likely each edge is, in a random matching that fills the smaller side.

Idea: give each vertex a factor, and an edge the chance p for which p (1 - p) is the product of its
ends' factors. On the larger side, a factor is also the chance to stay unmatched. Rescale the sides
in turn until each vertex's chances add up to 1 (Sinkhorn), and overshoot to get there sooner. The
result is the fixed point of belief propagation, which is exact on a tree.

Invariant: an edge's chance is its ends' factors times its boost, which follows 1 / (1 - p).

Cost: O(E) a round, and more rounds for a larger graph, which news takes longer to cross.
"""

from operator import mul
from typing import NamedTuple

from ..._core.work import Work, batches
from .maximum import Adjacency
from .order import Plan, transposed

_FEWEST_ROUNDS, _MOST_ROUNDS = 40, 1000
_VERTICES_PER_ROUND = 4
_ROUNDS_PER_BOOST = 6
_MOST_BOOST = 1000
_OVERSHOOT = 1.7
_VERTICES_PER_PAUSE = 512


class Beliefs(NamedTuple):
    """`offers[u][i] * far[v]` is the chance that u takes a given member of v, its i-th option."""

    near: list[float]
    far: list[float]
    offers: list[list[float]]


def find_beliefs(plan: Plan) -> Work[Beliefs]:
    options, sizes = plan.options, list(map(len, plan.classes))
    suitors = transposed(options, len(sizes))
    near, far = [1.0] * len(options), [1.0] * len(sizes)
    near_may_idle, far_may_idle = float(plan.surplus > 0), float(plan.surplus < 0)
    boosts = [[1.0] * len(own) for own in options]
    rounds = min(_FEWEST_ROUNDS + len(options) // _VERTICES_PER_ROUND, _MOST_ROUNDS)
    for _ in range(rounds // _ROUNDS_PER_BOOST):
        rows: list[list[float]] = []
        columns: list[list[float]] = [[] for _ in sizes]
        for batch in batches(range(len(options)), _VERTICES_PER_PAUSE):
            for u in batch:
                pulls = [boost * far[v] for boost, v in zip(boosts[u], options[u], strict=True)]
                copies = [sizes[v] for v in options[u]]
                total = sum(map(mul, pulls, copies), near_may_idle)
                boosts[u] = [1 / max(1 - pull / total, 1 / _MOST_BOOST) for pull in pulls]
                rows.append(list(map(mul, boosts[u], copies)))
                for boost, v in zip(boosts[u], options[u], strict=True):
                    columns[v].append(boost)
            yield 0.0
        for _ in range(_ROUNDS_PER_BOOST):
            yield from _rescale(far, near, suitors, columns, far_may_idle)
            yield from _rescale(near, far, options, rows, near_may_idle)
    offers = [[factor * boost for boost in own] for factor, own in zip(near, boosts, strict=True)]
    return Beliefs(near, far, offers)


def _rescale(
    own: list[float], others: list[float], edges: Adjacency, weights: list[list[float]], idle: float
) -> Work[None]:
    factor_of = others.__getitem__
    for batch in batches(range(len(own))):
        for u in batch:
            total = own[u] * sum(map(mul, weights[u], map(factor_of, edges[u])), idle)
            own[u] /= total**_OVERSHOOT if 0.5 < total < 2 else total  # Far off, it could diverge.
        yield 0.0
