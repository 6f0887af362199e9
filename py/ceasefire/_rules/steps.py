"""What a piece's steps have in common."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from .symmetry import Offset

Colouring: TypeAlias = Callable[[int, int], int]
"""The colour, 0 or 1, of a row and a column."""


def colouring(steps: Sequence[Offset]) -> Colouring | None:
    """Stripes or checks in which every step changes colour, if there are any.

    >>> colouring([(0, 1), (1, 0)])(3, 4), colouring([(0, 1), (1, 0), (1, 1)])
    (1, None)
    """
    # A band is as thick as the largest power of two that divides every step along its axis.
    thick, wide = [
        min([step[axis] & -step[axis] for step in steps if step[axis]], default=1)
        for axis in (0, 1)
    ]
    patterns: list[Colouring] = [
        lambda row, column: (row // thick + column // wide) % 2,
        lambda row, _column: row // thick % 2,
        lambda _row, column: column // wide % 2,
    ]
    return next((each for each in patterns if all([each(*step) for step in steps])), None)


def cross(one: Offset, other: Offset) -> int:
    """The cross product, which is zero for steps that are parallel."""
    return one[0] * other[1] - one[1] * other[0]
