"""Errors that users see. Each has a code and values, so that the page can translate it."""

from ._work import Limit

MESSAGES = {
    "empty": "there is no board here",
    "too_large": "a board of {height}x{width} is too large: "
    "the limits are {side} cells a side and {cells} in all",
    "file_too_large": "the file is larger than the limit of {megabytes} MB",
    "not_text": "this is not text in UTF-8, UTF-16 or GBK",
    "row_length": "row {row} has {found} cells, expected {expected}",
    "symbol": "{symbol!r} in row {row}, column {column} is not one of the symbols {known}",
    "symbol_unclear": "{symbol!r} is usable on some judges and a wall on others: "
    "say which symbols are open and which are walls",
    "cell_blank": "a cell is blank: every cell needs a symbol",
    "symbol_twice": "{symbol!r} is given two meanings",
    "size_expected": "expected the size of a board, found {text!r}",
    "cases_expected": "expected the number of cases, found {text!r}",
    "rows_missing": "the board has {found} rows, expected {expected}",
    "cells_missing": "the board has {found} cells, expected {expected}",
    "cases_missing": "the file ends after {found} of its {expected} cases",
    "trailing": "unexpected {text!r} after the last case",
    "ambiguous": "the line breaks are missing, and the text can be read in more than one way",
    "one_board": "expected one board, found {found}",
    "choice": "{value!r} is not one of: {known}",
    "not_positive": "{name} must be above zero, not {value}",
    "negative": "{name} must be zero or more, not {value}",
    "off_board": "the cell ({at_row}, {at_column}) is off the board",
    "pin_misplaced": "piece {number} does not lie on open cells in the shape of the piece",
    "pins_conflict": "the pieces at {first} and {second} conflict",
    "no_such_placement": "the placements are numbered from 1 to {count}",
    "not_best": "that is not one of the best placements",
    "impossible_maximum": "no such board holds {maximum} pieces: there cannot be more than {most}",
    "not_square": "quarter-turn symmetry needs a square board",
}

LIMITS = {
    "time": "the time limit came before the exact answer",
    "memory": "the memory limit came before the exact answer",
    "size": "the board is too large for an exact answer",
}


class InputError(ValueError):
    """Bad input. `case` and `line` count from 1, and are None where they do not apply."""

    def __init__(self, code: str, **values: str | int | None) -> None:
        super().__init__(code)
        self.code, self.values = code, values
        self.case, self.line = values.get("case"), values.get("line")

    def __str__(self) -> str:
        places = (("case", self.case), ("line", self.line))
        place = ", ".join([f"{name} {number}" for name, number in places if number])
        cause = MESSAGES[self.code].format_map(self.values)
        return f"{place}: {cause}" if place else cause


class LimitError(RuntimeError):
    """A tool needed an exact answer, and the limit named by `limit` came first."""

    def __init__(self, limit: Limit) -> None:
        super().__init__(limit)
        self.limit = limit

    def __str__(self) -> str:
        return LIMITS[self.limit]
