"""What a figure is made of. A cell is 100 units wide, y runs down, and colours are #rrggbb[aa]."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict, final

MOST_MARKED_CELLS = 40_000
"""A proof or a heat map takes several shapes a cell, so larger boards get only their pieces."""
MOST_TIKZ_CELLS, MOST_MARKED_TIKZ_CELLS = 2_500, 900
"""TeX holds a whole picture in its fixed memory."""


@final
class Path(TypedDict):
    """`d` is in SVG's notation. Lines have round ends and corners."""

    d: str
    fill: NotRequired[str]
    stroke: NotRequired[str]
    width: NotRequired[float]
    dash: NotRequired[Sequence[float]]


@final
class Text(TypedDict):
    """One line, with (x, y) on its baseline: at its middle, unless it `starts` there."""

    text: str
    x: float
    y: float
    size: float
    fill: str
    bold: NotRequired[bool]
    starts: NotRequired[bool]


@final
class Stamps(TypedDict):
    """Glyphs by name, each with its top left corner."""

    stamps: list[tuple[str, float, float]]
    opacity: NotRequired[float]


class Figure(TypedDict):
    box: tuple[float, float, float, float]
    """Left, top, width and height."""
    glyphs: dict[str, list[Path]]
    shapes: list[Path | Text | Stamps]
    title: str
    caption: NotRequired[tuple[str, str]]
    """For TeX to set beneath it: in the reader's language, and in English."""


def split_opacity(colour: str) -> tuple[str, float]:
    """
    >>> split_opacity("#0b6fa480"), split_opacity("#0b6fa4")
    (('#0b6fa4', 0.5), ('#0b6fa4', 1.0))
    """
    return colour[:7], round(int(colour[7:] or "ff", 16) / 255, 2)


def short(number: float, places: int = 2) -> str:
    """
    >>> short(200000.0), short(1 / 3), short(-0.001)
    ('200000', '0.33', '0')
    """
    return f"{number:z.{places}f}".rstrip("0").rstrip(".")
