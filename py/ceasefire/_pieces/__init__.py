"""The registry of pieces."""

from .._core.checks import choice
from .domino import DOMINO
from .piece import Piece
from .queen import QUEEN
from .rook import ROOK

PIECES = {piece.name: piece for piece in (ROOK, DOMINO, QUEEN)}


def piece_named(name: str) -> Piece:
    return PIECES[choice(name, PIECES)]
