"""Picking a method from the structure of the model, never from the piece's name."""

from .._core.board import Board
from .._core.work import Budget
from .._rules.model import check_workable
from .._rules.piece import Piece
from .complement import Complement
from .crossings import Crossings
from .dominoes import DOMINO_SHAPES, Dominoes
from .method import Method
from .pairs import Pairs, colouring
from .sweeping import Sweeping


def method_for(
    board: Board, piece: Piece, budget: Budget, previous: Method | None = None
) -> Method:
    """`previous` worked on the board before an edit. It is left as it is."""
    check_workable(board, piece)
    if previous and previous.piece == piece and (method := previous.edited(board, budget)):
        return method
    return kind_of_method(piece)(board, piece, budget)


def kind_of_method(piece: Piece) -> type[Method]:
    if piece.size == 2:
        return Dominoes if piece.shapes == DOMINO_SHAPES else Pairs
    if len(piece.rides) == 2 and not piece.leaps and Crossings.cross(*piece.rides):
        return Crossings
    if piece.size == 1 and not piece.rides and colouring(piece.leaps):
        return Complement
    return Sweeping
