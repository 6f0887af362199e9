"""Best placements of rooks, dominoes and queens on boards with walls, and exact counts of them.

>>> solve(".X./XXX/...", "queen", count=True)
<Solution queen: maximum=3 proved=True count=3>

The names in `__all__` are the whole public interface.
"""

from ._board import Board
from ._design.orders import Designs, design
from ._design.unique import unique_pins
from ._design.what_if import Change, what_if
from ._errors import InputError, LimitError
from ._formats.reader import Reading, read_boards
from ._placements import Placements
from ._search import Progress, Search, solve
from ._solution import Solution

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
