"""Dominoes: the cells of one chessboard colour against those of the other.

The board is laid out in a frame of walls whose rows have an odd length. Even positions are then
one colour and odd positions the other, and a vertex is its position halved.
"""

from collections.abc import Iterable

from .._board import OPEN, WALL, Spot
from .._engines.decomposition import Part
from .._engines.matching import Adjacency
from .._engines.matching_sweep import Edge
from .bipartite import BipartiteSolver
from .piece import Piece


class DominoSolver(BipartiteSolver):
    def graph(self) -> tuple[Adjacency, Adjacency]:
        self._stride = stride = self.board.width + 1 | 1
        self._margin = stride + 1
        frame = WALL * self._margin
        framed = frame + "".join([row.ljust(stride, WALL) for row in self.board.rows]) + frame
        even, odd = (
            [vertex if symbol == OPEN else 0 for vertex, symbol in enumerate(framed[colour::2])]
            for colour in (0, 1)
        )
        half = stride // 2
        return (
            _neighbours(even, odd, (-half - 1, -1, 0, half)),
            _neighbours(odd, even, (-half, 0, 1, half + 1)),
        )

    def spots(self, edges: Iterable[Edge]) -> list[Spot]:
        pairs = list(edges)
        ends = self._cells([u for u, _ in pairs], 0), self._cells([v for _, v in pairs], 1)
        return [(a, b) if a < b else (b, a) for a, b in zip(*ends, strict=True)]

    def vertex_cells(self, left: Iterable[int], right: Iterable[int]) -> list[Spot]:
        return [(cell,) for cell in self._cells(left, 0) + self._cells(right, 1)]

    def always_used(self, part: Part) -> Iterable[int]:
        surplus = len(part.left) - len(part.right)
        left, right = self._cells(part.left, 0), self._cells(part.right, 1)
        return (left if surplus <= 0 else []) + (right if surplus >= 0 else [])

    def signed_matrix(self, part: Part) -> list[dict[int, int]]:
        """Kasteleyn's signs, which give every tiling the same sign in the determinant.

        An upright domino is negative when an odd number of the part's cells lie to the left of
        its top half. Counting cells, not columns, keeps this right round enclosed walls.
        """
        left, right = self._cells(part.left, 0), self._cells(part.right, 1)
        width = self.board.width
        sign: dict[int, int] = {}
        previous = -width
        for cell in sorted(left + right):
            sign[cell] = -sign[previous] if previous // width == cell // width else 1
            previous = cell
        return [
            {v: sign[min(cell, right[v])] if abs(cell - right[v]) == width else 1 for v in others}
            for cell, others in zip(left, part.edges, strict=True)
        ]

    def _cells(self, vertices: Iterable[int], colour: int) -> list[int]:
        stride, shift = self._stride, colour - self._margin
        padding = stride - self.board.width
        return [(at := 2 * vertex + shift) - at // stride * padding for vertex in vertices]


def _neighbours(own: list[int], other: list[int], offsets: tuple[int, ...]) -> Adjacency:
    """Both lists hold a vertex's own number where it is open, and 0 elsewhere."""
    shifted = [other[offset:] + other[:offset] + [0] for offset in offsets]
    return [
        (around if all(around) else tuple(filter(None, around))) if vertex else ()
        for vertex, around in zip(own, zip(*shifted, strict=True), strict=False)
    ]


def _most(height: int, width: int, _walls: int) -> int:
    return height * width // 2


DOMINO = Piece("domino", DominoSolver, [[(0, 0), (0, 1)], [(0, 0), (1, 0)]], lambda *_: (), _most)
