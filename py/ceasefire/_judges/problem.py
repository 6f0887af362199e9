"""A problem: a piece, a question, symbols, a file layout, limits and a way to print the answer."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from .._core.board import OPEN
from .._text.layouts import ANY_SIZE, Form
from .._text.reading import Case
from .._text.symbols import Symbols
from .._text.writing import write_cases

Question: TypeAlias = Literal[
    "maximum", "count", "exactly", "all", "tilings", "tiles", "overlap", "forced", "cover", "draw"
]
"""See `questions`, which has a function for each."""

NO_LIMIT = 10**9


class Limits(NamedTuple):
    """What a judge promises about its input. Larger input is solved too, but never generated."""

    height: int
    width: int
    cases: int = NO_LIMIT
    least_side: int = 1
    least_open: int = 0
    most_open: int = NO_LIMIT


class Problem(NamedTuple):
    """`name` is its id. `output` is a case's answer, with the question's values in braces."""

    name: str
    title: str
    aliases: tuple[str, ...]
    rule: str
    trap: str
    piece: str
    question: Question
    form: Form
    symbols: Symbols
    limits: Limits
    output: str
    example: str
    modulus: int | None = None

    @property
    def largest_side(self) -> int:
        return max(self.limits.height, self.limits.width)

    @property
    def most_cases(self) -> int:
        return 1 if self.form.one_case else self.limits.cases

    @property
    def is_square(self) -> bool:
        return self.form.header == ANY_SIZE or "n" in self.form.header or self.form.side > 0

    def piece_counts(self, side: int) -> Sequence[int | None]:
        """The values that `k` may have. On a board that is spelled out, a row holds one piece."""
        if "k" not in self.form.header:
            return [None]
        return range(side * side + 1) if self.form.body == "none" else range(1, side + 1)

    def allows(self, case: Case) -> bool:
        board, limits = case.board, self.limits
        return (
            limits.least_side <= board.height <= limits.height
            and limits.least_side <= board.width <= limits.width
            and limits.least_open <= board.cells.count(OPEN) <= limits.most_open
            and case.k in self.piece_counts(board.height)
        )

    def input_text(self, cases: Sequence[Case]) -> str:
        return write_cases(cases, self.form, self.symbols)
