"""Dominoes: the cells of one chessboard colour against those of the other.

The board is laid out in a frame of walls whose rows have an odd length. Even positions are then
one colour and odd positions the other, and a vertex is its position halved.
"""

from collections.abc import Callable, Iterable, Sequence
from operator import call, itemgetter
from typing import Any

from .._core.board import OPEN, WALL, Spot
from .._engines.matching.decomposition import Part
from .._engines.matching.maximum import Adjacency, Matching
from .._engines.matching.sweep import Edge
from .bipartite import BipartiteSolver
from .piece import Piece

_ONE_IF_OPEN = bytes([code == ord(OPEN) for code in range(256)])


class DominoSolver(BipartiteSolver):
    def empty_matching(self) -> Matching:
        self._stride = stride = self.board.width + 1 | 1
        self._margin = stride + 1
        frame = WALL * self._margin
        framed = frame + "".join([row.ljust(stride, WALL) for row in self.board.rows]) + frame
        is_open = framed.encode().translate(_ONE_IF_OPEN)
        even, odd, half = is_open[0::2], is_open[1::2], stride // 2
        vertices = list(range(len(even)))
        offsets = (-half - 1, -1, 0, half)
        return Matching(
            _neighbours(even, odd, vertices, offsets),
            _neighbours(odd, even, vertices, [-offset for offset in reversed(offsets)]),
            offsets,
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


def _neighbours(own: bytes, other: bytes, vertices: list[int], offsets: Sequence[int]) -> Adjacency:
    """Every vertex's open neighbours, without a Python step for each vertex.

    Read as one big integer, the flags add up to a byte for each vertex that tells which of its
    four neighbours are open. That byte chooses the getter that picks them out.
    """
    patterns = sum(
        [_number(other[offset:] + other[:offset]) << bit for bit, offset in enumerate(offsets)]
    )
    codes = (patterns & _number(own) * 0b1111).to_bytes(len(own), "little")
    around = zip(*[vertices[offset:] + vertices[:offset] for offset in offsets], strict=True)
    return list(map(call, map(_PICKERS.__getitem__, codes), around))


def _number(flags: bytes) -> int:
    return int.from_bytes(flags, "little")


def _picker(code: int) -> Callable[[Sequence[int]], Any]:
    """Returns a tuple of the items whose bits are set in the code."""
    wanted = [bit for bit in range(4) if code >> bit & 1]
    if len(wanted) > 1:
        return itemgetter(*wanted)
    return itemgetter(slice(wanted[0], wanted[0] + 1) if wanted else slice(0))


def _most(height: int, width: int, _walls: int) -> int:
    return height * width // 2


_PICKERS = [_picker(code) for code in range(16)]

DOMINO = Piece("domino", DominoSolver, [[(0, 0), (0, 1)], [(0, 0), (1, 0)]], lambda *_: (), _most)
