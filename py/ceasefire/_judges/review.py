"""The verdict on an output that the user brought: what is wrong, where, and probably why."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from .._core.work import Work
from .._text.reading import Case
from .answers import Oracle
from .compare import Difference, first_difference
from .mistakes import Mistake, WrongAnswer, carries_over, likely_mistake, wrong_answers

_VOTING_CASES = 500
_MOST_VOTING_CELLS = 1_000_000


class Review(NamedTuple):
    """`case` is None only when the input has none."""

    difference: Difference
    case: Case | None
    mistake: Mistake | None


def review(
    oracle: Oracle, cases: Callable[[], Iterator[Case]], expected: Sequence[str], output: str
) -> Work[Review | None]:
    difference = first_difference(oracle.problem, cases(), expected, output)
    if difference is None:
        return None
    case = next(islice(cases(), max(0, difference.case - 1), None), None)
    if case is None:
        return Review(difference, None, None)
    first: list[Case] = []
    cells = 0
    for each in islice(cases(), _VOTING_CASES):
        if (cells := cells + len(each.board.cells)) > _MOST_VOTING_CELLS:
            break
        first.append(each)
    others = wrong_answers(first, expected[: len(first)], output)[1:]
    mistake = yield from likely_mistake(oracle, WrongAnswer(case, difference), others)
    if not mistake and carries_over(expected, output):
        mistake = "state"
    return Review(difference, case, mistake)
