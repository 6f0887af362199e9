"""Maximum independent sets of a graph that is too wide for one sweep: split it, and weigh again.

Idea: a sweep costs about 300 times as much for each vertex's worth of slack. So choose a clique,
and try each of its vertices, and none. What is left gets weights of its own, which have less slack,
and is swept once that is cheap. If a symmetry of the graph carries one choice to another, one of
the two is enough.

Invariant: every set that reaches the target lies in exactly one branch.

Cost: exponential in the slack, but far less steeply than one sweep; memory for one sweep at a time.
"""

from collections.abc import Callable, Sequence
from math import exp
from typing import NamedTuple, TypeAlias

from ..._core.work import Watched, Work
from .cliques import Graph, members
from .families import Branch, Branches, IndependentSets
from .fields import Fields
from .order import plan_steps
from .sweep import Effort, Sweep
from .weights import Cooling, Relaxation, Weights

Permutation: TypeAlias = Sequence[int]

_REHEATING = Cooling(0.03, 0.008, 27)
_UNIT = 192
_LEAST_SLACK = 0.15  # New weights would do no better.
_SWEEPABLE = 215  # Slack times vertices.
FEWEST_TO_MIRROR = 90
_MOST_LEFT_BY_SYMMETRY = 0.7
_EFFORT_PER_VERTEX = 20
_STEEPNESS, _COST_OF_DISPLACING = 6.0, 0.45


class Problem(NamedTuple):
    """The sets of at least `target` vertices that may join those `taken`."""

    relaxation: Relaxation
    weights: Weights
    target: int
    symmetries: Sequence[Permutation]
    """Those, other than the identity, that carry such sets to such sets."""
    taken: tuple[int, ...] = ()


class Branching:
    """`found` is told of sets that reach the target, long before they are all counted."""

    def __init__(self, graph: Graph, effort: Effort, found: Callable[[list[int]], None]) -> None:
        self._graph, self._effort, self._found = graph, effort, found
        self._identity = range(len(graph.closed))

    def clique_to_split(self, problem: Problem) -> Sequence[int]:
        """Empty if one sweep should be quicker."""
        weights, usable = problem.weights, problem.weights.usable(problem.target)
        if len(usable) >= FEWEST_TO_MIRROR and (clique := self._symmetric_clique(problem)):
            return clique
        if weights.slack(problem.target) * len(usable) > _SWEEPABLE * weights.unit:
            return self._tightest_clique(problem, usable)
        return ()

    def solve(self, problem: Problem) -> Work[IndependentSets | None]:
        weights, target = problem.weights, problem.target
        if weights.slack(target) < 0:
            return None
        if clique := self.clique_to_split(problem):
            return (yield from self._split(problem, clique))
        steps = (yield from plan_steps(self._graph.closed, weights)) or [[]]
        sweep = Sweep(Fields(self._graph, weights, steps), target, self._effort)
        if family := (yield from sweep.run()):
            self._found([*problem.taken, *family.example])
        return family

    def _split(self, problem: Problem, clique: Sequence[int]) -> Work[IndependentSets | None]:
        symmetries, seen = _keeping(clique, problem.symmetries), set[int]()
        usable = set(problem.weights.usable(problem.target))
        likeliest = sorted(usable.intersection(clique), key=lambda v: -problem.relaxation.shares[v])
        choices = [*[[vertex] for vertex in likeliest], []]
        branches: list[Branch] = []
        for done, choice in enumerate(choices):
            if seen.intersection(choice):
                continue
            fixing = [image for image in symmetries if all([image[v] == v for v in choice])]
            ruled_out = members(self._graph.closed[choice[0]]) if choice else clique
            work = Watched(self._after(problem, choice, usable.difference(ruled_out), fixing))
            for fraction in work:
                yield (done + fraction) / len(choices)
            copies = {tuple([image[v] for v in choice]): image for image in symmetries}
            copies[tuple(choice)] = self._identity
            seen.update(*copies)
            if rest := work.result:
                branches += [Branch(list(copy), rest, image) for copy, image in copies.items()]
        size = max([branch.size for branch in branches], default=0)
        best = [branch for branch in branches if branch.size == size]
        return Branches(clique, best) if best else None

    def _after(
        self, problem: Problem, choice: list[int], free: set[int], symmetries: list[Permutation]
    ) -> Work[IndependentSets | None]:
        target, unit = problem.target - len(choice), problem.weights.unit
        alive = [
            weight for clique, weight in problem.weights.cliques if not free.isdisjoint(clique)
        ]
        slack = sum(alive) - target * unit
        if slack < 0:
            return None
        excess = problem.weights.excess
        relaxation = problem.relaxation.within(
            {vertex for vertex in free if excess[vertex] <= slack}
        )
        if slack > _LEAST_SLACK * unit:
            for _ in relaxation.cool(_REHEATING):
                yield 0.0
        weights = yield from relaxation.rounded(_UNIT)
        yield from self._effort.spend(_EFFORT_PER_VERTEX * len(free))
        rest = Problem(relaxation, weights, target, symmetries, (*problem.taken, *choice))
        return (yield from self.solve(rest))

    def _tightest_clique(self, problem: Problem, usable: list[int]) -> Sequence[int]:
        """The clique whose branches should be the least work, by the slack that each will lose."""
        weights, shares, graph = problem.weights, problem.relaxation.shares, self._graph
        loads = [sum(map(shares.__getitem__, group)) for group in graph.groups]
        work = [0.0] * len(graph.closed)
        for vertex in usable:
            share, waste = shares[vertex], weights.excess[vertex] / weights.unit
            displaced = sum([loads[group] - share for group in graph.groups_of[vertex]])
            work[vertex] = exp(share - _STEEPNESS * waste - _COST_OF_DISPLACING * displaced)

        def total(entry: tuple[Sequence[int], int]) -> float:
            clique, weight = entry
            return sum(map(work.__getitem__, clique), exp(-_STEEPNESS * weight / weights.unit))

        return min(weights.cliques, key=total)[0]

    def _symmetric_clique(self, problem: Problem) -> Sequence[int]:
        """The group on which symmetry saves the most work, if it saves enough."""
        shares, free = problem.relaxation.shares, problem.weights.excess

        def work_left(clique: Sequence[int]) -> tuple[float, int]:
            symmetries = _keeping(clique, problem.symmetries)
            saved = [
                shares[vertex] * (1 - 1 / len({vertex, *[image[vertex] for image in symmetries]}))
                for vertex in clique
                if vertex in free
            ]
            return round(1 - sum(saved), 1), -len(symmetries)

        if not problem.symmetries:
            return ()
        best = min(self._graph.groups, key=work_left)
        return best if work_left(best)[0] <= _MOST_LEFT_BY_SYMMETRY else ()


def _keeping(clique: Sequence[int], symmetries: Sequence[Permutation]) -> list[Permutation]:
    own = set(clique)
    return [image for image in symmetries if own.issuperset(map(image.__getitem__, clique))]
