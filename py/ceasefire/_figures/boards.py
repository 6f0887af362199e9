"""A board as a figure, with its pieces, its proof or its heat map."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from .outlines import CHESSMEN, MARKS, SIZES, STAR, TERRAIN
from .palettes import INKS
from .proofs import draw_groups, label_groups
from .shapes import Figure, Path, Text
from .sketch import Cell, Sketch, box, faded, studded

_FRAME = 4
_GAP = 60


class Heat(NamedTuple):
    always: Collection[Cell]
    never: Collection[Cell]
    shares: Mapping[Cell, float]
    uses: Mapping[Cell, int]


class Scene(NamedTuple):
    """`rows` hold `X` for a wall and `o` for a hole."""

    rows: Sequence[str]
    piece: str = ""
    pieces: Sequence[Sequence[Cell]] = ()
    pins: Sequence[Sequence[Cell]] = ()
    groups: Sequence[Sequence[Cell]] = ()
    rides: Sequence[Cell] = ()
    """The piece's steps, along which a group is drawn as a run."""
    heat: Heat | None = None


class Style(NamedTuple):
    mono: bool = False
    labels: bool = False
    badges: bool = True


def figure(scenes: Sequence[Scene], style: Style, title: str) -> Figure:
    """Scenes of one board, side by side."""
    rows = scenes[0].rows
    sketch, (height, width) = Sketch(scenes[0].piece, style.mono), (len(rows), len(rows[0]))
    zoom = max(1.0, height / 25, width / 25)
    margin = 2 * _FRAME + (70 * zoom if style.labels else 0)
    for at, scene in enumerate(scenes):
        sketch.left = at * (100 * width + margin + _GAP * zoom)
        _draw_terrain(sketch, rows)
        if scene.heat:
            _draw_heat(sketch, scene.heat, style.badges)
        draw_groups(sketch, scene.groups, scene.rides, scene.pieces)
        _draw_pieces(sketch, scene)
        if style.badges:
            label_groups(sketch, scene.groups, scene.rides, scene.pieces)
        if style.labels:
            _number_edges(sketch, height, width, zoom)
    extra = margin + 2 * _FRAME
    return Figure(
        box=(-margin, -margin, sketch.left + 100 * width + extra, 100 * height + extra),
        glyphs=sketch.glyphs,
        shapes=sketch.shapes,
        title=title,
    )


def _draw_terrain(sketch: Sketch, rows: Sequence[str]) -> None:
    left, colours = sketch.left, sketch.colours
    height, width = 100 * len(rows), 100 * len(rows[0])
    # Stripes across and stripes down wind in opposite ways, so they cancel where they cross.
    stripes = [box(left, y, width, 100) for y in range(100, height, 200)]
    stripes += [box(left + x + 100, 0, -100, height) for x in range(100, width, 200)]
    grid = [box(left, y - 1, width, 2) for y in range(100, height, 100)]
    grid += [box(left + x - 1, 0, 2, height) for x in range(100, width, 100)]
    frame = box(left - _FRAME, -_FRAME, width + 2 * _FRAME, height + 2 * _FRAME)
    for d, fill in (
        (frame, sketch.inks["frame"]),
        (box(left, 0, width, height), colours.floor),
        ("".join(stripes), colours.checker),
        ("".join(grid), colours.grid),
    ):
        if d:
            sketch.shapes.append(Path(d=d, fill=fill))
    for symbol, name, outline in (("X", "wall", sketch.theme.wall), ("o", "hole", "hole")):
        cells = (
            (row, column)
            for row, text in enumerate(rows)
            for column, each in enumerate(text)
            if each == symbol
        )
        sketch.stamp(name, TERRAIN[outline], cells)


def _draw_pieces(sketch: Sketch, scene: Scene) -> None:
    corners: defaultdict[tuple[Cell, ...], list[Cell]] = defaultdict(list)
    for cells in scene.pins if scene.heat else scene.pieces:
        top, left = cells[0][0], min([column for _, column in cells])
        corners[tuple([(row - top, column - left) for row, column in cells])].append((top, left))
    for number, (form, places) in enumerate(corners.items(), 1):
        is_shape = len(form) > 1 or scene.piece.startswith("shape:")
        outline = studded(form) if is_shape else CHESSMEN.get(scene.piece, STAR)
        sketch.stamp("piece" if number == 1 else f"piece{number}", outline, places)
    sketch.stamp("pin", MARKS["pin"], [cells[0] for cells in scene.pins])


def _draw_heat(sketch: Sketch, heat: Heat, badges: bool) -> None:
    least, most = SIZES["leastHeat"], SIZES["mostHeat"]
    for cell, share in heat.shares.items():
        colour = faded(sketch.inks["heat"], least + (most - least) * share)
        sketch.shapes.append(Path(d=box(*sketch.at(cell, 0, 0), 100, 100), fill=colour))
    sketch.stamp("always", MARKS["always"], sorted(heat.always))
    sketch.stamp("never", MARKS["never"], sorted(heat.never))
    for cell, uses in heat.uses.items() if badges else ():
        sketch.badge(sketch.at(cell, 0.5, 0.79), str(uses), sketch.inks["ink"])


def _number_edges(sketch: Sketch, height: int, width: int, zoom: float) -> None:
    """On a large board the numbers grow, and so only some have room."""
    size, ink = 100 * SIZES["number"] * zoom, INKS["mono"]["ink"]
    every = next(step for step in (1, 2, 5, 10, 20, 50, 100) if step >= 0.75 * zoom)
    for number in range(every, max(height, width) + 1, every):
        middle, text = 100 * number - 50, str(number)
        if number <= width:
            x, y = sketch.left + middle, -0.7 * size
            sketch.shapes.append(Text(text=text, x=x, y=y, size=size, fill=ink))
        if number <= height:
            x, y = sketch.left - 1.3 * size, middle + 0.36 * size
            sketch.shapes.append(Text(text=text, x=x, y=y, size=size, fill=ink))
