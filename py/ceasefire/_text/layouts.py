"""Tidy lines to grids of symbols, one case at a time. What the symbols mean is decided later."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from .._core.board import MAX_SIDE, check_size
from .._core.errors import InputError
from .._core.words import excerpt
from .tidying import Line

SIZE = re.compile(r"([1-9][0-9]{0,17})(?: ([1-9][0-9]{0,17}))?")
COUNT = re.compile(r"0|[1-9][0-9]{0,17}")
_END = ("0", "0 0")


class Grid(NamedTuple):
    """Rows of equal length. `case` is None for a bare board."""

    case: int | None
    rows: list[Line]


def bare_board(lines: Iterator[Line]) -> Iterator[Grid]:
    rows: list[Line] = []
    for line in lines:
        rows.append(_row(line, None, len(rows) + 1, len(rows[0].text) if rows else None))
        check_size(len(rows), len(rows[0].text), line=line.number)
    yield Grid(None, rows)


def sized_cases(lines: Iterator[Line]) -> Iterator[Grid]:
    for case, line in enumerate(lines, 1):
        if line.text in _END:
            break
        yield _case(case, line, lines)
    _expect_end(lines)


def counted_cases(lines: Iterator[Line]) -> Iterator[Grid]:
    last = first = next(lines)
    if not COUNT.fullmatch(first.text):
        raise InputError("cases_expected", line=first.number, text=excerpt(first.text))
    expected = int(first.text)
    for found in range(expected):
        size = next(lines, None)
        if size is None:
            raise InputError(
                "cases_missing", case=found + 1, line=last.number, found=found, expected=expected
            )
        grid = _case(found + 1, size, lines)
        last = grid.rows[-1]
        yield grid
    _expect_end(lines)


def _case(case: int, header: Line, lines: Iterator[Line]) -> Grid:
    size = SIZE.fullmatch(header.text)
    if not size:
        raise InputError("size_expected", case=case, line=header.number, text=excerpt(header.text))
    height, width = int(size[1]), int(size[2] or size[1])
    check_size(height, width, case=case, line=header.number)
    rows: list[Line] = []
    while len(rows) < height:
        line = next(lines, None)
        if line is None or _is_next_size(line.text, width):
            number = (line or (rows[-1] if rows else header)).number
            raise InputError(
                "rows_missing", case=case, line=number, found=len(rows), expected=height
            )
        if not rows and len(cells := line.text.replace(" ", "")) == height * width:
            return grid_of(case, line.number, cells, width)
        rows.append(_row(line, case, len(rows) + 1, width))
    return Grid(case, rows)


def grid_of(case: int, line: int, cells: str, width: int) -> Grid:
    return Grid(case, [Line(line, cells[at : at + width]) for at in range(0, len(cells), width)])


def _is_next_size(text: str, width: int) -> bool:
    could_be_row = len(text.replace(" ", "")) == width or (text != "0" and not text.strip("01 "))
    return not could_be_row and bool(text == "0" or SIZE.fullmatch(text))


def _row(line: Line, case: int | None, row: int, width: int | None) -> Line:
    cells = line.text.replace(" ", "")
    if width is not None and len(cells) != width:
        raise InputError(
            "row_length", case=case, line=line.number, row=row, found=len(cells), expected=width
        )
    evenly_spaced = len(line.text) in (len(cells), 2 * len(cells) - 1)
    if case is None and not evenly_spaced and len(cells) <= MAX_SIDE:
        raise InputError("cell_blank", line=line.number)  # With no size, a gap may be a cell.
    return Line(line.number, cells)


def _expect_end(lines: Iterator[Line]) -> None:
    for line in lines:
        if line.text not in _END:
            raise InputError("trailing", line=line.number, text=excerpt(line.text))
