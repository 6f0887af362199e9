"""Best placements of chess pieces and polyominoes on boards with walls, and exact counts of them.

>>> solve(".X./XXX/...", "queen", count=True)
<Solution queen: maximum=3 proved=True count=3>

The names in `__all__` are the whole public interface.
"""

import typing as _typing
from importlib import import_module as _import_module

from ._core.board import Board
from ._core.errors import InputError, LimitError
from ._engines.estimate import Estimate
from ._questions.inquiry import Progress
from ._questions.placements import Placements
from ._questions.search import Search, solve
from ._questions.solution import Solution

if _typing.TYPE_CHECKING:
    from ._families.orders import Designs, design
    from ._families.puzzles import Puzzle, puzzle
    from ._families.surveys.library import survey
    from ._families.surveys.plan import Outcome
    from ._families.surveys.running import Survey
    from ._families.unique import unique_pins
    from ._families.what_if import Change, what_if
    from ._judges.reading import read_boards
    from ._text.reading import Reading

__version__ = "1.0.0"

__all__ = [
    "Board",
    "Change",
    "Designs",
    "Estimate",
    "InputError",
    "LimitError",
    "Outcome",
    "Placements",
    "Progress",
    "Puzzle",
    "Reading",
    "Search",
    "Solution",
    "Survey",
    "design",
    "puzzle",
    "read_boards",
    "solve",
    "survey",
    "unique_pins",
    "what_if",
]

# These modules load on first use, so that a short command starts quickly.
_HOMES = {
    "Reading": "._text.reading",
    "read_boards": "._judges.reading",
    "Change": "._families.what_if",
    "Designs": "._families.orders",
    "Outcome": "._families.surveys.plan",
    "Puzzle": "._families.puzzles",
    "Survey": "._families.surveys.running",
    "design": "._families.orders",
    "puzzle": "._families.puzzles",
    "survey": "._families.surveys.library",
    "unique_pins": "._families.unique",
    "what_if": "._families.what_if",
}

if not _typing.TYPE_CHECKING:  # Or type checkers would accept any name.

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(_import_module(_HOMES[name], __name__), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
