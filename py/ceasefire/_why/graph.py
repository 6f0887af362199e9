"""The bipartite graph behind a board, in terms of its cells."""

from typing import NamedTuple

from .._board import Board, Spot
from .._pieces.bipartite import BipartiteSolver
from .._pieces.piece import Piece
from .._work import Budget


class Graph(NamedTuple):
    """Each vertex is its cells. An edge is (left vertex, right vertex, the piece it stands for)."""

    left: list[Spot]
    right: list[Spot]
    edges: list[tuple[int, int, Spot]]


def board_graph(board: Board, piece: Piece) -> Graph | None:
    """Without the vertices that have no edge; None for a piece that is no matching problem."""
    solver = piece.solver(board, Budget(0))
    if not isinstance(solver, BipartiteSolver):
        return None
    matching = solver.matching
    pairs = [(u, v) for u, neighbours in enumerate(matching.left) for v in neighbours]
    left, right = (
        {vertex: number for number, vertex in enumerate(sorted({pair[end] for pair in pairs}))}
        for end in (0, 1)
    )
    spots = solver.spots(pairs)
    edges = [(left[u], right[v], spot) for (u, v), spot in zip(pairs, spots, strict=True)]
    return Graph(solver.vertex_cells(left, ()), solver.vertex_cells((), right), edges)
