"""The model of a board for a piece: its spots, and groups of spots that all clash.

Two spots clash exactly when some group holds both. A rider's groups are its runs; a leaper's are
small blocks of cells, such as the king's 2x2; a shape's are the spots that share a cell.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from .._core.board import OPEN, Board, Spot, open_indices
from .._core.errors import InputError
from .._core.work import Work, batches
from .lines import runs
from .piece import Piece, Shape, as_shape, forwards
from .steps import cross
from .symmetry import Offset

MOST_MEMBERSHIPS = 10_000_000

_MOST_TRIANGLES = 24


class Model(NamedTuple):
    """Spots and groups are numbered. A spot of one cell has that cell's number."""

    spot: Callable[[int], Spot]
    groups: list[Sequence[int]]
    groups_of: list[list[int]]
    """Empty for a number that is no spot."""
    covers: list[Collection[int]]
    """Sets of groups that hold every spot: first each direction's runs, then perhaps others."""
    depth: int
    """Every piece fills at least this many groups."""
    shared_cells: list[int]
    """For a shape, the cell that the spots of each group share."""

    @property
    def most(self) -> int:
        """A limit on the pieces that fit."""
        return min(len(self.groups) // self.depth, *map(len, self.covers))

    def bound(self, groups: Collection[int]) -> int:
        """The same for the spots of these groups, which no other group meets."""
        by_cover = [sum([group in cover for group in groups]) for cover in self.covers]
        return min(len(groups) // self.depth, *by_cover)


def check_workable(board: Board, piece: Piece) -> None:
    """Refuse a board whose model would not fit in memory."""
    each = len(piece.shapes) * piece.size + sum(map(len, _blocks(piece.leaps))) + len(piece.rides)
    if board.cells.count(OPEN) * each > MOST_MEMBERSHIPS:
        raise InputError("too_large_for_piece", piece=piece.name, cells=MOST_MEMBERSHIPS // each)


def build_model(board: Board, piece: Piece) -> Work[Model]:
    groups: list[Sequence[int]] = []
    covers: list[Collection[int]] = []
    shared_cells: list[int] = []
    spot: Callable[[int], Spot]
    if piece.size > 1:
        spots = yield from shape_spots(board, piece)
        spot, numbers = spots.__getitem__, len(spots)
        spots_on = yield from memberships(spots, len(board.cells))
        shared_cells = [cell for cell, own in enumerate(spots_on) if own]
        groups += filter(None, spots_on)
    else:
        spot, numbers = _one_cell, len(board.cells)
        for step in piece.rides:
            first = len(groups)
            groups += runs(board, step)
            covers.append(range(first, len(groups)))
            yield 0.0
        for block in _blocks(piece.leaps):
            groups += yield from _placed_blocks(board, block)
        if not piece.rides:
            grouped = set[int]().union(*groups)
            groups += [(cell,) for cell in open_indices(board) if cell not in grouped]
    groups_of = yield from memberships(groups, numbers)
    if not covers:
        covers.append((yield from _greedy_cover(groups, groups_of)))
    return Model(spot, groups, groups_of, covers, piece.size, shared_cells)


def shape_spots(board: Board, piece: Piece) -> Work[list[Spot]]:
    """Every way for the piece to lie on open cells, in reading order."""
    spots: list[Spot] = []
    for shape in piece.shapes:
        spots += yield from placed(board, shape)
    return sorted(spots)


def placed(board: Board, shape: Shape) -> Work[list[Spot]]:
    """Every place where the shape, as it lies, is wholly on open cells."""
    cells, width = board.cells, board.width
    columns = [across for _, across in shape]
    strides = [down * width + across for down, across in shape]
    found: list[Spot] = []
    for row in range(board.height - shape[-1][0]):
        firsts: Sequence[int] = range(row * width - min(columns), (row + 1) * width - max(columns))
        for stride in strides:
            firsts = [first for first in firsts if cells[first + stride] == OPEN]
        found += zip(*[[first + stride for first in firsts] for stride in strides], strict=True)
        yield 0.0
    return found


def memberships(groups: Sequence[Sequence[int]], members: int) -> Work[list[list[int]]]:
    """For each member, the groups that hold it."""
    found: list[list[int]] = [[] for _ in range(members)]
    for numbers in batches(range(len(groups)), 256):
        for number in numbers:
            for member in groups[number]:
                found[member].append(number)
        yield 0.0
    return found


def straight_orders(board: Board, model: Model, numbers: Sequence[int]) -> list[list[int]]:
    """Positions in an ascending list of spots: row by row, and column by column."""
    width, by_rows = board.width, list(range(len(numbers)))
    leftmost = [min([(cell % width, cell) for cell in model.spot(at)]) for at in numbers]
    return [by_rows, sorted(by_rows, key=leftmost.__getitem__)]


def triangles(board: Board, piece: Piece, cell: int, reach: int) -> Iterator[Spot]:
    """Small threesomes from a cell that attack each other, unless something is in the way.

    They are seeds of groups that the model does not list. Riders go `reach` steps at most.
    """
    width, column = board.width, cell % board.width
    for (down, across), (lower, aside) in _triangles(piece, reach):
        if 0 <= column + across < width and 0 <= column + aside < width:
            yield cell, cell + down * width + across, cell + lower * width + aside


def _one_cell(number: int) -> Spot:
    return (number,)


def _between(one: Offset, other: Offset) -> Offset:
    return forwards([(other[0] - one[0], other[1] - one[1])])[0]


@lru_cache(maxsize=64)
def _blocks(leaps: tuple[Offset, ...]) -> list[Shape]:
    """Shapes whose cells all attack each other, and which between them hold every leap."""
    around = [*leaps, *[(-down, -across) for down, across in leaps]]
    blocks, held = [], set[Offset]()
    for leap in leaps:
        if leap not in held:
            block = [(0, 0), leap]
            for other in around:
                if all([_between(cell, other) in leaps for cell in block]):
                    block.append(other)
            held.update([_between(*pair) for pair in combinations(block, 2)])
            blocks.append(as_shape(block))
    return blocks


def _placed_blocks(board: Board, block: Shape) -> Work[list[Sequence[int]]]:
    """The open cells of the block, wherever it has two or more. It may overhang the edge."""
    cells, height, width = board.cells, board.height, board.width
    columns = [across for _, across in block]
    found: list[Sequence[int]] = []
    for row in range(-block[-1][0], height):
        inside = [(down, across) for down, across in block if 0 <= row + down < height]
        for column in range(-max(columns), width - min(columns)):
            group = [
                cell
                for down, across in inside
                if 0 <= column + across < width
                and cells[cell := (row + down) * width + column + across] == OPEN
            ]
            if len(group) > 1:
                found.append(tuple(group))
        yield 0.0
    return found


def _greedy_cover(groups: list[Sequence[int]], groups_of: list[list[int]]) -> Work[set[int]]:
    """The first spot that is still bare takes the group with the most bare spots."""
    bare, cover = bytearray(map(bool, groups_of)), set()
    for spots in batches(range(len(bare)), 512):
        for spot in spots:
            if bare[spot]:
                best = max(groups_of[spot], key=lambda at: sum(map(bare.__getitem__, groups[at])))
                cover.add(best)
                for member in groups[best]:
                    bare[member] = False
        yield 0.0
    return cover


@lru_cache(maxsize=64)
def _triangles(piece: Piece, reach: int) -> list[tuple[Offset, Offset]]:
    ridden = [(k * down, k * across) for down, across in piece.rides for k in range(1, reach + 1)]
    attacks = sorted({*ridden, *piece.leaps})
    found = [
        (one, other)
        for one, other in combinations(attacks, 2)
        if _between(one, other) in attacks and cross(one, other)
    ]
    found.sort(key=lambda pair: sum([by * by for by in (*pair[0], *pair[1], *_between(*pair))]))
    return found[:_MOST_TRIANGLES]
