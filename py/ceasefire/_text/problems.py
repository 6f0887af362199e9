"""The three judge problems: how each writes its input and its answers."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from .._core.board import HOLE, OPEN, WALL, Board
from .._core.checks import choice
from .._core.words import to_decimal
from .._questions.solution import Solution

Layout: TypeAlias = Literal["board", "cases", "counted"]
"""Bare rows; boards under their sizes, perhaps ended by 0; the same under a number of cases."""


class Symbols(NamedTuple):
    """The characters that stand for each kind of cell."""

    open: str
    wall: str
    hole: str

    def table(self) -> dict[int, str]:
        kinds = zip(self, (OPEN, WALL, HOLE), strict=True)
        return {ord(symbol): kind for symbols, kind in kinds for symbol in symbols}


class Problem(NamedTuple):
    name: str
    piece: str
    layout: Layout
    symbols: Symbols
    largest_side: int
    answer_format: str

    @property
    def counts(self) -> bool:
        return "{count}" in self.answer_format

    def answer(self, case: int, solution: Solution) -> str:
        count = to_decimal(solution.count or 0)
        return self.answer_format.format(case=case, maximum=solution.maximum, count=count)

    def input_text(self, boards: Sequence[Board]) -> str:
        """A judge file of square boards without holes."""
        table = {ord(OPEN): self.symbols.open[0], ord(WALL): self.symbols.wall[0]}
        cases = "".join([f"{board.height}\n{str(board).translate(table)}\n" for board in boards])
        return f"{len(boards)}\n{cases}" if self.layout == "counted" else f"{cases}0\n"


FIRENET = Problem("firenet", "rook", "cases", Symbols(".", "Xx", ""), 4, "{maximum}")
OIL = Problem("oil", "domino", "counted", Symbols("#", ".", ""), 49, "Case {case}: {maximum}")
QUEENS = Problem("queens", "queen", "cases", Symbols("0", "1", ""), 10, "{maximum} {count}")
PROBLEMS = {problem.name: problem for problem in (FIRENET, OIL, QUEENS)}


def problem_named(name: str) -> Problem:
    return PROBLEMS[choice(name, PROBLEMS)]
