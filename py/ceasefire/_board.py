"""The board: a rectangle of open cells, walls and holes."""

from collections.abc import Iterable
from typing import TypeAlias

from ._errors import InputError

OPEN, WALL, HOLE = ".", "X", "o"
MAX_SIDE = 2_000
MAX_CELLS = 1_000_000

Cell: TypeAlias = tuple[int, int]
"""(row, column), from 0."""

Group: TypeAlias = tuple[Cell, ...]
"""The cells of one piece, or of one group in a cover."""

Spot: TypeAlias = tuple[int, ...]
"""A group as the solvers hold it: ascending indices into `Board.cells`."""


class Board:
    """An immutable board, from rows of `.` (open), `X` (wall) and `o` (hole).

    A single string is split into rows at white space and slashes.

    >>> Board(".X./...") == Board([".X.", "..."])
    True
    """

    __slots__ = ("_cells", "_width")

    def __init__(self, rows: str | Iterable[str]) -> None:
        lines = rows.replace("/", " ").split() if isinstance(rows, str) else list(rows)
        if not lines or not lines[0]:
            raise InputError("empty")
        self._width = len(lines[0])
        check_size(len(lines), self._width)
        for row, line in enumerate(lines, 1):
            if len(line) != self._width:
                raise InputError("row_length", row=row, found=len(line), expected=self._width)
            if rest := line.lstrip(OPEN + WALL + HOLE):
                column = self._width - len(rest) + 1
                raise InputError("symbol", row=row, column=column, symbol=rest[0], known=". X o")
        self._cells = "".join(lines)

    @property
    def cells(self) -> str:
        """Every cell's symbol, row after row."""
        return self._cells

    @property
    def width(self) -> int:
        return self._width

    @property
    def height(self) -> int:
        return len(self._cells) // self._width

    @property
    def rows(self) -> tuple[str, ...]:
        return split_rows(self._cells, self._width)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Board):
            return NotImplemented
        return (self._width, self._cells) == (other._width, other._cells)

    def __hash__(self) -> int:
        return hash((self._width, self._cells))

    def __str__(self) -> str:
        return "\n".join(self.rows)

    def __repr__(self) -> str:
        return f"Board({'/'.join(self.rows)!r})"


def as_board(board: Board | str | Iterable[str]) -> Board:
    return board if isinstance(board, Board) else Board(board)


def check_size(height: int, width: int, **place: int | None) -> None:
    if max(height, width) > MAX_SIDE or height * width > MAX_CELLS:
        raise InputError(
            "too_large", height=height, width=width, side=MAX_SIDE, cells=MAX_CELLS, **place
        )


def split_rows(cells: str, width: int) -> tuple[str, ...]:
    return tuple(cells[start : start + width] for start in range(0, len(cells), width))


def painted(board: Board, indices: Iterable[int], symbol: str) -> Board:
    """A copy of the board with these cells changed."""
    cells = list(board.cells)
    for index in indices:
        cells[index] = symbol
    return Board(split_rows("".join(cells), board.width))


def open_indices(board: Board) -> list[int]:
    return [index for index, symbol in enumerate(board.cells) if symbol == OPEN]


def to_group(board: Board, indices: Iterable[int]) -> Group:
    width = board.width
    return tuple([divmod(index, width) for index in indices])


def to_spot(board: Board, group: Iterable[Iterable[int]]) -> Spot:
    indices = []
    for row, column in group:
        if not (0 <= row < board.height and 0 <= column < board.width):
            raise InputError("off_board", at_row=row + 1, at_column=column + 1)
        indices.append(row * board.width + column)
    return tuple(sorted(indices))
