"""Shapes of two cells: the cells of one colour against those of the other."""

from collections.abc import Iterable, Sequence

from .._core.board import OPEN, Board, Spot
from .._engines.matching.decomposition import Part
from .._engines.matching.maximum import Adjacency, Matching
from .._engines.matching.sweep import Edge
from .._rules.steps import colouring
from .._rules.symmetry import Offset
from .matching import MatchingMethod


class TwoColours:
    """The graph that joins open cells a step apart. Vertices are numbered within their colour."""

    def __init__(self, board: Board, steps: Sequence[Offset]) -> None:
        colour = colouring(steps)
        assert colour is not None
        self._board = board
        self.cells: tuple[list[int], list[int]] = [], []
        self._vertex_at: list[int | None] = [None] * len(board.cells)
        for cell, symbol in enumerate(board.cells):
            if symbol == OPEN:
                side = self.cells[colour(*divmod(cell, board.width))]
                self._vertex_at[cell] = len(side)
                side.append(cell)
        both_ways = sorted([*steps, *[(-down, -across) for down, across in steps]])
        left, right = [self._neighbours(side, both_ways) for side in self.cells]
        self.matching = Matching(left, right)

    def _neighbours(self, cells: list[int], steps: list[Offset]) -> Adjacency:
        width, size, vertex_at = self._board.width, len(self._board.cells), self._vertex_at
        strides = [
            [down * width + across for down, across in steps if 0 <= column + across < width]
            for column in range(width)
        ]
        return [
            tuple(
                [
                    vertex
                    for stride in strides[cell % width]
                    if 0 <= cell + stride < size
                    and (vertex := vertex_at[cell + stride]) is not None
                ]
            )
            for cell in cells
        ]


class Pairs(MatchingMethod):
    def empty_matching(self) -> Matching:
        self._graph = TwoColours(self.board, [shape[1] for shape in self.piece.shapes])
        return self._graph.matching

    def cells(self, vertices: Iterable[int], colour: int) -> list[int]:
        return list(map(self._graph.cells[colour].__getitem__, vertices))

    def spots(self, edges: Iterable[Edge]) -> list[Spot]:
        pairs = list(edges)
        ends = self.cells([u for u, _ in pairs], 0), self.cells([v for _, v in pairs], 1)
        return [(a, b) if a < b else (b, a) for a, b in zip(*ends, strict=True)]

    def vertex_cells(self, left: Iterable[int], right: Iterable[int]) -> list[Spot]:
        return [(cell,) for cell in self.cells(left, 0) + self.cells(right, 1)]

    def always_used(self, part: Part) -> Iterable[int]:
        surplus = len(part.left) - len(part.right)
        left, right = self.cells(part.left, 0), self.cells(part.right, 1)
        return (left if surplus <= 0 else []) + (right if surplus >= 0 else [])
