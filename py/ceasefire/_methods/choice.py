"""Picking a method from the structure of the model, never from the piece's name."""

from importlib import import_module
from typing import Literal, TypeAlias

from .._core.board import Board
from .._core.work import Budget
from .._rules.model import check_workable
from .._rules.piece import Piece
from .._rules.steps import colouring, cross
from .method import Method

Structure: TypeAlias = Literal["dominoes", "pairs", "crossings", "complement", "sweeping"]
"""Each is a module here, with a class of the same name."""


def method_for(
    board: Board, piece: Piece, budget: Budget, previous: Method | None = None
) -> Method:
    """`previous` worked on the board before an edit. It is left as it is."""
    check_workable(board, piece)
    if previous and previous.piece == piece and (method := previous.edited(board, budget)):
        return method
    return kind_of_method(piece)(board, piece, budget)


def structure_of(piece: Piece) -> Structure:
    if piece.size == 2:
        return "dominoes" if piece.shapes[0] == ((0, 0), (0, 1)) else "pairs"
    if len(piece.rides) == 2 and not piece.leaps and cross(*piece.rides):
        return "crossings"
    if piece.size == 1 and not piece.rides and colouring(piece.leaps):
        return "complement"
    return "sweeping"


def kind_of_method(piece: Piece) -> type[Method]:
    """Only its own engines are loaded, which shortens the wait for a first answer."""
    name = structure_of(piece)
    kind: type[Method] = getattr(import_module(f".{name}", __package__), name.title())
    return kind
