"""Pieces by name, in Betza's notation for moves, or as the rows of a shape."""

import re
from functools import lru_cache

from .._core.checks import described
from .._core.errors import InputError
from .._core.words import excerpt
from .piece import Piece, as_shape, forwards
from .symmetry import SYMMETRIES, Offset

NAMED = {
    "rook": ("R", "betza:R"),
    "domino": ("D", "shape:11"),
    "queen": ("Q", "betza:Q"),
    "bishop": ("B", "betza:B"),
    "king": ("K", "betza:K"),
    "knight": ("N", "betza:N"),
    "amazon": ("A", "betza:QN"),
    "nightrider": ("N", "betza:NN"),
}
"""Each piece's letter in a picture, and its notation."""

ATOMS: dict[str, Offset] = {
    "W": (0, 1),
    "F": (1, 1),
    "D": (0, 2),
    "N": (1, 2),
    "A": (2, 2),
    "H": (0, 3),
    "C": (1, 3),
    "Z": (2, 3),
    "G": (3, 3),
}
MAX_SHAPE_SIDE = 8
MAX_NOTATION = 200

_SHORT = {"R": ("W", True), "B": ("F", True), "Q": ("WF", True), "K": ("WF", False)}
"""The atoms that a letter stands for, and whether they ride."""
_LETTERS = "".join([*ATOMS, *_SHORT])
TERM = rf"([sv]?)([{_LETTERS}])"
_DOUBLED_TERM = re.compile(rf"{TERM}(\2?)")


def piece_named(name: object) -> Piece:
    """
    >>> piece_named("betza:sRN").rides, piece_named("shape:11").shapes
    (((0, 1),), (((0, 0), (0, 1)), ((0, 0), (1, 0))))
    """
    if not isinstance(name, str) or not (name in NAMED or name.startswith(("betza:", "shape:"))):
        value = excerpt(name) if isinstance(name, str) else described(name)
        raise InputError(
            "choice", value=value, known=", ".join([*NAMED, "betza:WD", "shape:11/10"])
        )
    if len(name) > MAX_NOTATION:
        raise InputError("notation_too_long", most=MAX_NOTATION)
    return _parsed(name)


@lru_cache(maxsize=64)
def _parsed(name: str) -> Piece:
    letter, notation = NAMED.get(name, ("P", name))
    kind, _, text = notation.partition(":")
    return (_moving if kind == "betza" else _shaped)(Piece(name, letter), text)


def _moving(piece: Piece, text: str) -> Piece:
    steps: dict[bool, set[Offset]] = {True: set(), False: set()}
    at = 0
    while at < len(text) or not text:
        term = _DOUBLED_TERM.match(text, at)
        if term is None:
            raise InputError("betza", text=excerpt(text[at:]), letters=" ".join(_LETTERS))
        only, letter, doubled = term.groups()
        atoms, rides = _SHORT.get(letter, (letter, bool(doubled)))
        steps[rides].update([step for atom in atoms for step in _steps(ATOMS[atom], only)])
        at = term.end()
    return piece._replace(rides=forwards(steps[True]), leaps=forwards(steps[False] - steps[True]))


def _steps(atom: Offset, only: str) -> list[Offset]:
    """`only` is "s" for those that go further sideways, and "v" for the reverse."""
    steps = [symmetry.of_offset(atom) for symmetry in SYMMETRIES.values()]
    if only == "s":
        return [(down, across) for down, across in steps if abs(across) > abs(down)]
    if only == "v":
        return [(down, across) for down, across in steps if abs(down) > abs(across)]
    return steps


def _shaped(piece: Piece, text: str) -> Piece:
    if stray := text.lstrip("01/"):
        raise InputError("shape_symbol", symbol=stray[0])
    rows = enumerate(text.split("/"))
    cells = [(row, at) for row, marks in rows for at, mark in enumerate(marks) if mark == "1"]
    if not cells:
        raise InputError("shape_empty")
    height, width = [max(line) - min(line) + 1 for line in zip(*cells, strict=True)]
    if max(height, width) > MAX_SHAPE_SIDE:
        raise InputError("shape_too_large", height=height, width=width, side=MAX_SHAPE_SIDE)
    ways = {as_shape(map(symmetry.of_offset, cells)) for symmetry in SYMMETRIES.values()}
    return piece._replace(shapes=tuple(sorted(ways)))
