"""Best placements of chess pieces and polyominoes on boards with walls, and exact counts of them.

>>> solve(".X./XXX/...", "queen", count=True)
<Solution queen: maximum=3 proved=True count=3>

The names in `__all__` are the whole public interface.
"""

from ._core.board import Board
from ._core.errors import InputError, LimitError
from ._families.orders import Designs, design
from ._families.unique import unique_pins
from ._families.what_if import Change, what_if
from ._questions.inquiry import Progress
from ._questions.placements import Placements
from ._questions.search import Search, solve
from ._questions.solution import Solution
from ._text.reader import Reading, read_boards

__version__ = "1.0.0"

__all__ = [
    "Board",
    "Change",
    "Designs",
    "InputError",
    "LimitError",
    "Placements",
    "Progress",
    "Reading",
    "Search",
    "Solution",
    "design",
    "read_boards",
    "solve",
    "unique_pins",
    "what_if",
]
