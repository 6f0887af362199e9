"""What jobs exchange with the page. Cells travel as indices, and counts as decimal strings."""

from collections.abc import Generator, Iterable
from typing import Any, NamedTuple, TypeAlias

from .._board import Board, Group, Spot, split_rows, to_group, to_spot
from .._digits import to_decimal
from .._pieces import piece_named
from .._pieces.piece import Piece
from .._solution import Solution, placement_spots

Data: TypeAlias = dict[str, Any]


class Question(NamedTuple):
    """The job waits until the page replies."""

    content: Data


Job: TypeAlias = Generator[float | Data | Question, Any, Any]
"""Yields progress, updates and questions; returns its result."""


class Puzzle(NamedTuple):
    board: Board
    piece: Piece
    pins: list[Spot]

    @classmethod
    def read(cls, data: Data) -> "Puzzle":
        board = Board(split_rows(data["cells"], data["width"]))
        return cls(board, piece_named(data["piece"]), list(map(tuple, data["pins"])))

    @property
    def pin_groups(self) -> list[Group]:
        return [to_group(self.board, pin) for pin in self.pins]

    def spots(self, groups: Iterable[Group]) -> list[Spot]:
        return [to_spot(self.board, group) for group in groups]


def decimal(count: int | None) -> str | None:
    return None if count is None else to_decimal(count)


def solved_board(solution: Solution) -> Data:
    return {
        "rows": solution.board.rows,
        "maximum": solution.maximum,
        "count": decimal(solution.count),
        "placement": placement_spots(solution),
    }
