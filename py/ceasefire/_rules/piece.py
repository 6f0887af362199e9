"""A piece is data: the moves by which it attacks, or a shape that may not overlap another."""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from .symmetry import SYMMETRIES, Offset, Symmetry

Shape: TypeAlias = tuple[Offset, ...]
"""Cells in reading order, as offsets from the first."""

ONE_CELL: tuple[Shape, ...] = (((0, 0),),)


class Piece(NamedTuple):
    """Attacks go both ways, so each move is listed once, pointing forwards in reading order."""

    name: str
    letter: str
    rides: tuple[Offset, ...] = ()
    """Steps that repeat until they land on a wall."""
    leaps: tuple[Offset, ...] = ()
    """Steps that are made once, over anything."""
    shapes: tuple[Shape, ...] = ONE_CELL
    """Every way to lie."""
    within: tuple[Symmetry, ...] = tuple(SYMMETRIES.values())
    """The group of symmetries in question."""

    @property
    def noun(self) -> str:
        return "piece" if ":" in self.name else self.name

    @property
    def size(self) -> int:
        return len(self.shapes[0])

    @property
    def leaping(self) -> "Piece":
        """With only the attacks that no wall can stop: its leaps, and the first step of a ride."""
        return self._replace(rides=(), leaps=tuple(sorted({*self.rides, *self.leaps})))

    @property
    def symmetries(self) -> list[Symmetry]:
        """Those that keep its moves. A shape is used in every rotation and reflection."""
        return [
            symmetry
            for symmetry in self.within
            if all(
                [
                    forwards(map(symmetry.of_offset, moves)) == moves
                    for moves in (self.rides, self.leaps)
                ]
            )
        ]


def forwards(steps: Iterable[Offset]) -> tuple[Offset, ...]:
    """One of each step and its opposite, in reading order."""
    return tuple(sorted({max((down, across), (-down, -across)) for down, across in steps}))


def as_shape(cells: Iterable[Offset]) -> Shape:
    ordered = sorted(cells)
    top, left = ordered[0]
    return tuple([(row - top, column - left) for row, column in ordered])
