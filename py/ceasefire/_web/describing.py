"""What the page needs to know of a piece in order to draw it and to word its sentences."""

from collections.abc import Sequence
from typing import Literal, Never, TypedDict

from .._methods.choice import structure_of
from .._rules.notation import piece_named
from .._rules.symmetry import Offset
from .protocol import Job
from .session import Session


class Traits(TypedDict):
    rides: Sequence[Offset]
    leaps: Sequence[Offset]
    graph: Literal["runs", "cells", "pairs"] | None
    """The vertices, if placements are matchings: "cells" are coloured like a chessboard."""
    paired: bool
    """Whether it is solved by pairing off cells that attack each other."""


def traits_of(name: str) -> Traits:
    piece = piece_named(name)
    structure = structure_of(piece)
    traits = Traits(
        rides=piece.rides, leaps=piece.leaps, graph=None, paired=structure == "complement"
    )
    if structure == "crossings":
        traits["graph"] = "runs"
    elif structure in ("dominoes", "pairs"):
        traits["graph"] = "cells" if sum(piece.shapes[0][1]) % 2 else "pairs"
    return traits


def describe(_: Session, piece: str) -> Job[Never, Traits]:
    yield 0.0
    return traits_of(piece)


JOBS = (describe,)
