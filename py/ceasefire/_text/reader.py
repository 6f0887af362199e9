"""The one reader of boards: it works out the layout and the symbols, or says why it cannot."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import TypeAlias

from .._core.board import Board
from .._core.checks import choice, unwanted
from .._core.errors import InputError
from .decoding import Source, as_bytes, text_lines
from .layouts import COUNT, SIZE, Grid, bare_board, counted_cases, sized_cases
from .problems import FIRENET, OIL, QUEENS, Layout, Problem, Symbols, problem_named
from .run_on import run_on_cases
from .tidying import Line, content_lines, plain

_Parser: TypeAlias = Callable[[Iterator[Line]], Iterator[Grid]]
_Place: TypeAlias = dict[str, int | None]

_OWN_SYMBOLS = Symbols(".", "Xx", "oO")
_PARSERS: dict[Layout, _Parser] = {
    "board": bare_board,
    "cases": sized_cases,
    "counted": counted_cases,
}
_MOST_SYMBOLS = 64


class Reading:
    """The boards in a text, checked already and then read one at a time. See `read_boards`.

    problem: "firenet", "oil" or "queens"; None for boards that belong to no one judge.
    layout: "board", "cases" or "counted".
    symbols: the characters taken as (open, wall, hole).
    """

    def __init__(
        self,
        grids: Callable[[], Iterator[Grid]],
        cases: int,
        problem: str | None,
        layout: Layout,
        symbols: Symbols,
    ) -> None:
        self._grids, self._cases = grids, cases
        self.problem, self.layout, self.symbols = problem, layout, symbols

    def __len__(self) -> int:
        return self._cases

    def __iter__(self) -> Iterator[Board]:
        table = self.symbols.table()
        return (Board([row.text.translate(table) for row in grid.rows]) for grid in self._grids())


def read_boards(
    source: Source,
    problem: str | None = None,
    *,
    layout: Layout | None = None,
    open: str | None = None,  # noqa: A002 - the vocabulary's word
    wall: str | None = None,
    hole: str | None = None,
) -> Reading:
    """Read a judge file or a bare board from text, bytes, a `Path` or an open file.

    Whatever is not given is detected. `open`, `wall` and `hole` each list symbols.

    >>> reading = read_boards("Sample Input\\n1\\n2\\n#.\\n##\\n")
    >>> reading.problem, list(reading)
    ('oil', [Board('.X/..')])
    """
    data = as_bytes(source)
    stated = None if problem is None else problem_named(problem)
    if layout is not None:
        choice(layout, _PARSERS)
    for name, given in zip(Symbols._fields, (open, wall, hole), strict=True):
        if not isinstance(given, str | None):
            raise unwanted(name, "a string of symbols", given)

    def grids(parser: _Parser) -> Iterator[Grid]:
        return parser(content_lines(text_lines(data)))

    start = [line.text for line in islice(content_lines(text_lines(data)), 3)]
    if not start:
        raise InputError("empty")
    failures = []
    for found, parser in _attempts(start, layout):
        try:
            cases, square, seen = _survey(grids(parser))
            judge = stated or _likely_problem(found, square, set(seen))
            usual = judge.symbols if judge and (stated or judge != FIRENET) else _OWN_SYMBOLS
            symbols = _overruled(usual, (open, wall, hole))
            _check_symbols(seen, symbols, hash_is_unclear=stated is None)
        except InputError as failure:
            failures.append(failure)
        else:
            return Reading(partial(grids, parser), cases, judge and judge.name, found, symbols)
    raise _most_telling(failures)


def _attempts(start: list[str], layout: Layout | None) -> list[tuple[Layout, _Parser]]:
    """Ways to read a text that begins with these lines, likeliest first."""
    first, second = [*start, ""][:2]
    sized = bool(SIZE.fullmatch(first)) or first == "0"
    binary = not first.strip("01 ")
    height_and_width = sized and " " in first
    no_size = len(first) > len("10 10") and not height_and_width
    like_first_row = binary and (len(first) == len(second) > 1 or no_size or not second)
    two_numbers = COUNT.fullmatch(first) and SIZE.fullmatch(second) and second.strip("01 ")
    layouts: list[Layout]
    if layout == "counted" and height_and_width:
        layouts = ["cases"]  # One board under its height and width needs no count.
    elif layout:
        layouts = [layout]
    elif not first[0].isdigit() or like_first_row:
        layouts = ["board", "cases"]
    elif two_numbers or "#" in first:
        layouts = ["counted", "cases"]
    else:
        layouts = ["cases", "counted", "board"]
    run_on = first[0].isdigit() and (not sized or (len(start) == 1 and len(first) > len("2000")))
    attempts: list[tuple[Layout, _Parser]] = []
    for each in layouts:
        parser = _PARSERS[each]
        if each != "board" and run_on and (layout or not binary):
            attempts.append((each, partial(run_on_cases, counted=each == "counted")))
        else:
            attempts.append((each, parser))
        if " " in first and (len(start) == 1 or each != "board"):
            attempts.append((each, partial(_words_as_lines, parser)))
    return attempts


def _words_as_lines(parser: _Parser, lines: Iterator[Line]) -> Iterator[Grid]:
    """For line breaks that have turned into spaces."""
    return parser(Line(line.number, word) for line in lines for word in line.text.split())


def _survey(grids: Iterator[Grid]) -> tuple[int, bool, dict[str, _Place]]:
    """The number of cases, whether all are square, and where each symbol first stands."""
    cases, square, known = 0, True, ""
    seen: dict[str, _Place] = {}
    for case, rows in grids:
        cases += 1
        square = square and len(rows) == len(rows[0].text)
        for row, (line, text) in enumerate(rows, 1):
            while len(seen) < _MOST_SYMBOLS and (rest := text.lstrip(known)):
                column = len(text) - len(rest) + 1
                seen[rest[0]] = {"case": case, "line": line, "row": row, "column": column}
                known += rest[0]
    return cases, square, seen


def _likely_problem(layout: Layout, square: bool, seen: set[str]) -> Problem | None:
    if seen & set("01") and not seen & set(".Xx#"):
        return QUEENS
    if not square or layout == "board":
        return None
    if layout == "counted":
        return OIL if seen <= set("#.") else None
    return FIRENET


def _overruled(usual: Symbols, given: tuple[str | None, ...]) -> Symbols:
    chosen = [None if symbols is None else "".join(plain(symbols).split()) for symbols in given]
    claimed = "".join(["".join(set(symbols or "")) for symbols in chosen])
    for symbol in claimed:
        if claimed.count(symbol) > 1:
            raise InputError("symbol_twice", symbol=symbol)
    return Symbols(
        *[
            "".join([each for each in default if each not in claimed]) if own is None else own
            for own, default in zip(chosen, usual, strict=True)
        ]
    )


def _check_symbols(seen: dict[str, _Place], symbols: Symbols, hash_is_unclear: bool) -> None:
    known = "".join(symbols)
    for symbol, place in seen.items():
        if symbol not in known:
            code = "symbol_unclear" if symbol == "#" and hash_is_unclear else "symbol"
            raise InputError(code, symbol=symbol, known=" ".join(known), **place)


def _most_telling(failures: list[InputError]) -> InputError:
    """A reading that fails only on a symbol had the right layout; otherwise take the likeliest."""
    for failure in failures:
        if str(failure.values.get("symbol", "0")) not in "0123456789":
            return failure
    return failures[0]
