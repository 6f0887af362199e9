"""Seeded judge files, from tiny boards up to a size limit."""

from collections.abc import Callable, Iterator
from random import Random

from .._core.board import OPEN, WALL, Board, Cell
from .._core.work import batches

_TINY = 4
_LARGEST_SHAPE = 6
_MOST_CASES = 30
_CELLS_PER_FILE = 400


def judge_files(seed: int, files: int, largest_side: int) -> Iterator[list[Board]]:
    """Small boards come first, since they fail most legibly; the last file reaches the limit."""
    random = Random(seed)
    for number in range(1, files + 1):
        ripeness = (number / files) ** 3
        limit = min(largest_side, round(_TINY + (largest_side - _TINY) * ripeness))
        room = max(2, min(_MOST_CASES, _CELLS_PER_FILE // limit**2))
        cases = 1 if number % 5 == 1 else random.randint(2, room)
        sides = [max(random.randint(1, limit), random.randint(1, limit)) for _ in range(cases)]
        sides[random.randrange(cases)] = limit
        yield [_square(side, random.choice(_STYLES)(side, random)) for side in sides]


def shape_files(largest_side: int) -> Iterator[list[Board]]:
    """Every connected shape of up to six open cells, smallest first."""
    shapes = {frozenset([(0, 0)])}
    for _ in range(_LARGEST_SHAPE):
        boards = [_shape_board(shape) for shape in sorted(shapes, key=sorted)]
        fitting = [board for board in boards if board.height <= largest_side]
        yield from map(list, batches(fitting, _MOST_CASES))
        shapes = {
            _cornered(shape | {extra})
            for shape in shapes
            for cell in shape
            for extra in _around(*cell)
            if extra not in shape
        }


def _cornered(shape: frozenset[Cell]) -> frozenset[Cell]:
    top, left = map(min, zip(*shape, strict=True))
    return frozenset([(row - top, column - left) for row, column in shape])


def _shape_board(shape: frozenset[Cell]) -> Board:
    return _square(max(map(max, shape)) + 1, lambda *cell: cell in shape)


def _square(side: int, is_open: Callable[[int, int], bool]) -> Board:
    return Board(
        "".join([OPEN if is_open(row, column) else WALL for column in range(side)])
        for row in range(side)
    )


def _scattered(_side: int, random: Random) -> Callable[[int, int], bool]:
    density = random.uniform(0.05, 0.6)
    return lambda _row, _column: random.random() > density


def _patterned(side: int, random: Random) -> Callable[[int, int], bool]:
    line, noise = random.randrange(side), random.choice((0, 0, 0.1))
    patterns: list[Callable[[int, int], bool]] = [
        lambda _row, _column: True,
        lambda _row, _column: False,
        lambda row, column: (row + column) % 2 == 0,
        lambda row, column: row % 2 == 0 or column % 2 == 0,
        lambda row, column: line not in (row, column),
        lambda row, column: row != column,
        lambda row, column: row == line or column % 2 == 0,
        lambda row, column: min(row, column, side - 1 - row, side - 1 - column) % 2 == 0,
        lambda row, column: row % 2 == 0 or column == (side - 1) * (row // 2 % 2),
    ]
    pattern = random.choice(patterns)
    return lambda row, column: pattern(row, column) != (random.random() < noise)


def _branching(side: int, random: Random) -> Callable[[int, int], bool]:
    """A thin tree of open cells, whose dead ends compete for their neighbours."""
    cells = [(random.randrange(side), random.randrange(side))]
    grown = set(cells)
    for _ in range(random.randint(2, 8) * side * side):
        row, column = random.choice(cells)
        row, column = random.choice(_around(row, column))
        fresh = 0 <= min(row, column) <= max(row, column) < side and (row, column) not in grown
        if fresh and len(grown.intersection(_around(row, column))) == 1:
            cells.append((row, column))
            grown.add((row, column))
    return lambda row, column: (row, column) in grown


def _around(row: int, column: int) -> list[Cell]:
    return [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]


_STYLES = (_scattered, _scattered, _scattered, _patterned, _branching)
