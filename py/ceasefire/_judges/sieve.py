"""Counting on many boards of one size that differ only in their holes.

A hole stops no attack, so a placement that fills such a board is one that fills the empty board
and avoids the holes. Those are listed once, and each board then costs a few bit operations.
"""

from .._core.board import OPEN, Board
from .._core.work import Work
from .._questions.findings import Position
from .._questions.inquiry import exactly
from .._questions.solution import Solution
from .._rules.piece import Piece


class Sieve:
    def __init__(self, count: int, users: list[int]) -> None:
        self._count, self._users = count, users

    def count(self, board: Board) -> int:
        """The placements of one piece for each row."""
        spoiled = 0
        for symbol, users in zip(board.cells, self._users, strict=True):
            if symbol != OPEN:
                spoiled |= users
        return self._count - spoiled.bit_count()


def make_sieve(side: int, piece: Piece, megabytes: float) -> Work[Sieve]:
    """For each cell, the set of the placements that use it, as the bits of a number."""
    empty = Position(Board([OPEN * side] * side), piece)
    solution = Solution((yield from exactly(empty, ["placements"], megabytes)))
    placements, users = solution.placements, [0] * side**2
    if not placements or solution.maximum < side:
        return Sieve(0, users)
    count = placements.count
    for number in range(count):
        for ((row, column),) in placements.nth(number + 1):
            users[row * side + column] |= 1 << number
        yield number / count
    return Sieve(count, users)
