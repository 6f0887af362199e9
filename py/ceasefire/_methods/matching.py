"""Pieces whose placements are the matchings of a bipartite graph."""

from abc import abstractmethod
from collections.abc import Callable, Iterable
from functools import partial
from math import prod
from typing import TypeAlias

from .._core.board import Board, Spot
from .._core.work import Budget, Work, int_bytes
from .._engines.diagram import EDGE_BYTES
from .._engines.matching.decomposition import Part, decompose
from .._engines.matching.determinant import absolute_determinant
from .._engines.matching.maximum import FREE, Matching
from .._engines.matching.order import Plan, plan_sweep
from .._engines.matching.sweep import Edge, Matchings, count_matchings, index_matchings
from .._rules.model import memberships
from .._rules.piece import Piece
from .method import Certainty, Choice, Method, Region

_Shape: TypeAlias = tuple[tuple[int, ...], ...]

_SMALLEST_DETERMINANT = 12
_PLANNED_STATES_MET = 0.25  # A plan counts states that a sweep never meets.
_HOPELESS_BYTES = 1e12


class MatchingMethod(Method):
    """A subclass says what the vertices and edges are on the board."""

    def __init__(self, board: Board, piece: Piece, budget: Budget) -> None:
        super().__init__(board, piece, budget)
        self.matching = self.empty_matching()
        sides = (self.matching.left, self.matching.right)
        self._upper_bound = min([sum(map(bool, side)) for side in sides])
        self._parts: list[Part] | None = None
        self._plans: dict[_Shape, Plan] = {}
        self._counts: dict[_Shape, int] = {}

    @abstractmethod
    def empty_matching(self) -> Matching:
        """The board's graph, with nothing matched yet."""

    @abstractmethod
    def spots(self, edges: Iterable[Edge]) -> list[Spot]:
        """The pieces that edges stand for."""

    @abstractmethod
    def vertex_cells(self, left: Iterable[int], right: Iterable[int]) -> list[Spot]:
        """The cells that vertices stand for, left ones first."""

    @abstractmethod
    def always_used(self, part: Part) -> Iterable[int]:
        """The cells of a part that every best placement uses."""

    def signed_matrix(self, part: Part) -> list[dict[int, int]] | None:  # noqa: ARG002
        """A matrix whose determinant counts the part's perfect matchings, if one is known."""
        return None

    def bounds(self) -> tuple[int, int]:
        return len(self.matching), self._upper_bound

    def placement(self) -> Callable[[], list[Spot]]:
        mates = self.matching.left_mate.copy()
        return lambda: self.spots([edge for edge in enumerate(mates) if edge[1] != FREE])

    def cover(self) -> list[Spot]:
        return self.vertex_cells(*self.matching.cover())

    def start(self) -> Work[None]:
        return self.matching.match_greedily()

    def maximise(self) -> Work[None]:
        yield from self.matching.maximise()
        self._upper_bound = len(self.matching)

    def certainty(self) -> Work[Certainty]:
        certainty = Certainty([], set())
        for part in (yield from self._decomposed()):
            certainty.always.extend(self.always_used(part))
            for left, neighbours in zip(part.left, part.edges, strict=True):
                edges = [(left, part.right[position]) for position in neighbours]
                certainty.possible.update(*self.spots(edges))
                yield 0.0
        return certainty

    def count(self) -> Work[int]:
        parts = yield from self._decomposed()
        counts = self._counts
        for part in parts:
            if part.edges not in counts:
                counts[part.edges] = yield from self._count_part(part)
        return prod([counts[part.edges] for part in parts])

    def index(self) -> Work[list[Region] | None]:
        parts = yield from self._decomposed()
        for part in parts:
            if part.edges not in self._plans:  # It was counted by determinant.
                plan = yield from self._plan(part)
                node_bytes = 2 * EDGE_BYTES + int_bytes(self._counts[part.edges].bit_length())
                needed = plan.states * _PLANNED_STATES_MET * node_bytes
                if needed > _HOPELESS_BYTES:
                    return None
                yield from self.budget.require(needed)
        indexed: dict[_Shape, tuple[Matchings, dict[Edge, int]]] = {}
        for shape, plan in self._plans.items():
            family = yield from index_matchings(plan, self.budget)
            indexed[shape] = family, (yield from family.uses())
        return [Region(*indexed[part.edges], partial(self._spots, part)) for part in parts]

    def choices(self) -> Work[list[Choice]]:
        found = []
        for part in (yield from self._decomposed()):
            if (ways := self._counts[part.edges]) > 1:
                edges = [(u, v) for u, neighbours in enumerate(part.edges) for v in neighbours]
                ends = [(u, len(part.left) + v) for u, v in edges]
                groups = yield from memberships(ends, len(part.left) + len(part.right))
                options = [self._spots(part, edge) for edge in edges]
                found.append(Choice(options, groups, min(len(part.left), len(part.right)), ways))
        return found

    def _decomposed(self) -> Work[list[Part]]:
        if self._parts is None:
            self._parts = yield from decompose(self.matching)
        return self._parts

    def _plan(self, part: Part) -> Work[Plan]:
        plan = self._plans[part.edges] = yield from plan_sweep(part.edges, len(part.right))
        return plan

    def _count_part(self, part: Part) -> Work[int]:
        perfect = len(part.left) == len(part.right) >= _SMALLEST_DETERMINANT
        if perfect and (matrix := self.signed_matrix(part)):
            return (yield from absolute_determinant(matrix, self.budget))
        return (yield from count_matchings((yield from self._plan(part)), self.budget))

    def _spots(self, part: Part, edge: Edge) -> list[Spot]:
        return self.spots([(part.left[edge[0]], part.right[edge[1]])])
