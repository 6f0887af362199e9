"""The heat map in text. Exact figures can have thousands of digits, so a picture may use shares."""

from collections.abc import Iterator
from math import log10

from .._core.words import to_decimal
from .._core.work import Work
from .._questions.findings import Findings
from .._questions.placements import share_rows
from .._questions.solution import Solution

_MOST_DRAWN_COUNT = 10**15


def heat_paragraphs(found: Findings) -> Iterator[str]:
    solution = Solution(found)
    placements = solution.placements
    if placements and placements.count < _MOST_DRAWN_COUNT:
        yield "Best placements that use each cell:"
        yield _table([list(map(str, row)) for row in placements.heat_map()])
    elif placements:
        yield "Per cent of best placements that use each cell, rounded (--json has the digits):"
        yield _table([[_percentage(*share) for share in row] for row in _share_rows(found)])
    elif solution.always is not None and solution.never is not None:
        marks = dict.fromkeys(solution.always, "A") | dict.fromkeys(solution.never, "-")
        yield "Cells that best placements use always (A) and never (-):"
        yield "\n".join(
            "".join([marks.get((row, column), symbol) for column, symbol in enumerate(text)])
            for row, text in enumerate(solution.board.rows)
        )


def shares(found: Findings) -> list[list[float]]:
    return [[ways / out_of for ways, out_of in row] for row in _share_rows(found)]


def heat_size(found: Findings, count: int) -> float:
    """About how many characters `exact_heat` gives."""
    used = sum([ways > 0 for row in _share_rows(found) for ways, _ in row])
    return used * (log10(count) + 1)


def exact_heat(found: Findings, count: int) -> Work[list[list[str]]]:
    written: dict[tuple[int, int], str] = {}
    rows = []
    for row in _share_rows(found):
        for ways, out_of in set(row).difference(written):
            written[ways, out_of] = to_decimal(count // out_of * ways)
            yield 0.0
        rows.append([written[share] for share in row])
    return rows


def _share_rows(found: Findings) -> Iterator[list[tuple[int, int]]]:
    return share_rows(found.position.board, found.placements.shares if found.placements else {})


def _percentage(ways: int, out_of: int) -> str:
    """0 and 100 stand for never and always alone."""
    rounded = round(100 * ways / out_of)
    if 0 < ways < out_of and rounded in (0, 100):
        return ">99" if rounded else "<1"
    return str(rounded)


def _table(rows: list[list[str]]) -> str:
    width = max([len(figure) for row in rows for figure in row])
    return "\n".join([" ".join([figure.rjust(width) for figure in row]) for row in rows])
