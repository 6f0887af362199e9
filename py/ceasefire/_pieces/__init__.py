"""The registry of pieces."""

from .._errors import InputError
from .domino import DOMINO
from .piece import Piece
from .queen import QUEEN
from .rook import ROOK

PIECES = {piece.name: piece for piece in (ROOK, DOMINO, QUEEN)}


def piece_named(name: str) -> Piece:
    if name not in PIECES:
        raise InputError("choice", value=str(name), known=", ".join(PIECES))
    return PIECES[name]
