"""An upper bound on independent sets, from weights on cliques.

Idea: if every vertex's cliques weigh at least 1 together, no independent set is larger than the
total weight, since it meets each clique at most once. The best weights solve a linear programme,
which a preconditioned primal-dual iteration (Pock and Chambolle, 2011) approaches quickly.

Invariant: floats only suggest the weights. They are rounded to whole units and topped up until
every vertex is covered, so the bound is exact however poorly the iteration went.

Cost: O(rounds x total size of the cliques).
"""

from operator import itemgetter
from typing import NamedTuple

from ..._core.work import Work

_FIRST_GUESS = 0.15


class Weights(NamedTuple):
    """Cliques with positive weights; every vertex's cliques weigh at least `unit` together."""

    cliques: list[tuple[list[int], int]]
    coverage: list[int]
    unit: int

    @property
    def total(self) -> int:
        return sum([weight for _, weight in self.cliques])

    @property
    def bound(self) -> int:
        return self.total // self.unit


def weigh(count: int, cliques: list[list[int]], rounds: int, unit: int) -> Work[Weights]:
    """Weights for cliques that together hold all `count` vertices."""
    cliques_of: list[list[int]] = [[] for _ in range(count)]
    for index, clique in enumerate(cliques):
        for vertex in clique:
            cliques_of[vertex].append(index)
    by_vertex = [(1 / len(own), itemgetter(*own, -1)) for own in cliques_of]
    by_clique = [(1 / len(clique), itemgetter(*clique, -1)) for clique in cliques]
    # Both lists end in a zero for the getters to read: with one index they return no tuple.
    presence, weights = [_FIRST_GUESS] * count + [0.0], [0.0] * (len(cliques) + 1)
    for done in range(rounds):
        moved = [
            value if (value := old + rate * (1.0 - sum(pick(weights), 0.0))) > 0.0 else 0.0
            for old, (rate, pick) in zip(presence, by_vertex, strict=False)
        ] + [0.0]
        ahead = [new + new - old for new, old in zip(moved, presence, strict=True)]
        weights = [
            value if (value := old + rate * (sum(pick(ahead), 0.0) - 1.0)) > 0.0 else 0.0
            for old, (rate, pick) in zip(weights, by_clique, strict=False)
        ] + [0.0]
        presence = moved
        yield done / rounds
    return _rounded([weight * unit for weight in weights[:-1]], cliques, cliques_of, unit)


def _rounded(
    wanted: list[float], cliques: list[list[int]], cliques_of: list[list[int]], unit: int
) -> Weights:
    weights = [round(weight) for weight in wanted]
    coverage = [sum([weights[index] for index in own]) for own in cliques_of]

    def add(index: int, amount: int) -> None:
        weights[index] += amount
        for vertex in cliques[index]:
            coverage[vertex] += amount

    def usefulness(index: int) -> tuple[int, float]:
        short = sum([coverage[vertex] < unit for vertex in cliques[index]])
        return short, wanted[index] - weights[index]

    for vertex, own in enumerate(cliques_of):
        while coverage[vertex] < unit:
            add(max(own, key=usefulness), (unit - coverage[vertex] + 1) // 2)
    for index in sorted(range(len(cliques)), key=weights.__getitem__):
        if weights[index]:
            surplus = min([coverage[vertex] for vertex in cliques[index]]) - unit
            add(index, -min(weights[index], surplus))
    weighted = [pair for pair in zip(cliques, weights, strict=True) if pair[1]]
    return Weights(weighted, coverage, unit)
