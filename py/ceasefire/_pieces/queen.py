"""Queens: independent sets in the graph that joins the cells of every run."""

from collections.abc import Iterator, Sequence
from functools import partial

from .._core.board import Board
from .attacking import AttackingSolver
from .lines import ACROSS, DIAGONALS, DOWN, open_runs, rays
from .piece import Piece

_DIRECTIONS = (ACROSS, DOWN, *DIAGONALS)


class QueenSolver(AttackingSolver):
    @staticmethod
    def pencils(board: Board) -> list[list[Sequence[int]]]:
        return [open_runs(board, direction) for direction in _DIRECTIONS]

    def clusters(self, cell: int, fine: bool) -> Iterator[Sequence[int]]:
        """Three corners of a small square. They grow into blocks, crosses and diamonds."""
        width = self.board.width
        for side in (1, 2) if fine else (1,):
            for across in (-side, side):
                if 0 <= cell % width + across < width:
                    yield cell, cell + across, cell - side * width
                    yield cell, cell + across, cell + side * width


def _most(height: int, width: int, walls: int) -> int:
    return min(((height + 1) // 2) * ((width + 1) // 2), min(height, width) + walls)


QUEEN = Piece("queen", QueenSolver, [[(0, 0)]], partial(rays, directions=_DIRECTIONS), _most)
