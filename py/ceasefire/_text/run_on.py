"""Judge files whose line breaks are gone, such as `2XX.X1.0`.

Sizes can run into each other and, for queens, into the cells. So every way to cut the text is
tried, and it is read only if exactly one works.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import accumulate
from typing import TypeAlias

from .._core.board import MAX_CELLS, MAX_SIDE, check_size
from .._core.errors import InputError
from .._core.words import excerpt
from .layouts import Grid, grid_of
from .tidying import Line

_Place: TypeAlias = tuple[int, int, int]
"""The position in the text, the cases read, and the cases promised (0 if not counted)."""

_NUMBER = re.compile(r"[1-9][0-9]{0,5}")


def run_on_cases(lines: Iterator[Line], counted: bool) -> Iterator[Grid]:
    return _RunOn(list(lines)).grids(counted)


class _RunOn:
    def __init__(self, lines: list[Line]) -> None:
        pieces = [line.text.replace(" ", "") for line in lines]
        self._text = "".join(pieces)
        self._numbers = [line.number for line in lines]
        self._starts = [0, *accumulate(map(len, pieces[:-1]))]
        self._cells = re.compile("[01]*" if self._text.isdigit() else "[^0-9]*")
        self._failure: tuple[tuple[int, int], InputError] | None = None

    def grids(self, counted: bool) -> Iterator[Grid]:
        starts = [(end, 0, count) for count, end in self._numbers_at(0)] if counted else [(0, 0, 0)]
        if not starts:
            raise InputError("cases_expected", line=self._line(0), text=excerpt(self._text))
        came_from: dict[_Place, list[tuple[_Place, int]]] = {place: [] for place in starts}
        heap, ends = sorted(starts), []
        while heap:
            place = heappop(heap)
            if self._text[place[0] : place[0] + 2] in ("", "0") and place[2] in (0, place[1]):
                ends.append(place)
                continue
            for following, side in self._cases_at(place):
                if following not in came_from:
                    heappush(heap, following)
                came_from.setdefault(following, []).append((place, side))
        if self._failure and not ends:
            raise self._failure[1]
        cuts, place = [], ends[0]
        while came_from[place]:
            if len(ends) > 1 or len(came_from[place]) > 1:
                raise InputError("ambiguous", line=self._line(place[0]))
            cuts.append((place[0], came_from[place][0][1]))
            place = came_from[place][0][0]
        for case, (end, side) in enumerate(reversed(cuts), 1):
            start = end - side * side
            yield grid_of(case, self._line(start), self._text[start:end], side)

    def _cases_at(self, place: _Place) -> Iterator[tuple[_Place, int]]:
        at, read, promised = place
        rest = excerpt(self._text[at : at + 40])
        if promised and read == promised:
            self._fail(place, 0, "trailing", text=rest)
            return
        if not rest:
            self._fail(place, 0, "cases_missing", found=read, expected=promised)
        self._fail(place, MAX_CELLS**2, "size_expected", text=rest)
        for side, start in self._numbers_at(at):
            area = side * side
            run = self._cells.match(self._text, start, start + 2 * min(area, MAX_CELLS))
            found = run.end() - start if run else 0
            if found == area or (found > area and self._text[start].isdigit()):
                check_size(side, side, case=read + 1, line=self._line(at))
                yield (start + area, read + 1, promised), side
            elif found and side <= MAX_SIDE:
                self._fail(place, abs(area - found), "cells_missing", found=found, expected=area)

    def _numbers_at(self, at: int) -> list[tuple[int, int]]:
        """Each number that could start here, and where it would end."""
        digits = number[0] if (number := _NUMBER.match(self._text, at)) else ""
        return [(int(digits[:length]), at + length) for length in range(1, len(digits) + 1)]

    def _fail(self, place: _Place, miss: int, code: str, **values: str | int) -> None:
        """Keep the failure of the reading that got furthest and came nearest."""
        merit = (place[1], -miss)
        if self._failure is None or merit > self._failure[0]:
            case = None if code == "trailing" else place[1] + 1
            self._failure = merit, InputError(code, case=case, line=self._line(place[0]), **values)

    def _line(self, position: int) -> int:
        return self._numbers[bisect_right(self._starts, position) - 1]
