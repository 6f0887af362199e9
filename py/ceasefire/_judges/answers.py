"""The lines that a judge expects, and how a program's output differs from them."""

import re
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from .._core.board import Board
from .._core.errors import LimitError
from .._core.words import to_decimal
from .._core.work import DEFAULT_MEGABYTES, Work
from .._questions.inquiry import exactly
from .._questions.search import as_position
from .._questions.solution import Solution
from .problem import Problem

_TOKEN = re.compile(r"\d+|[^\W\d]+|\S")
_NUMBER = re.compile(r"-?\d+")


class Difference(NamedTuple):
    """`case` counts from 1. "wording" has the right numbers in the wrong words."""

    kind: Literal["wrong", "missing", "extra", "wording", "spacing"]
    case: int
    expected: str
    found: str


def answer(
    problem: Problem, case: int, board: Board, megabytes: float = DEFAULT_MEGABYTES
) -> Work[str]:
    try:
        position = as_position(board, problem.piece)
        found = yield from exactly(
            position, ["count"] if problem.question == "count" else [], megabytes
        )
    except LimitError as error:
        raise LimitError(error.limit, case) from None
    return problem.output.format(
        case=case, maximum=Solution(found).maximum, count=to_decimal(found.count or 0)
    )


def answers(
    problem: Problem, boards: Iterable[Board], megabytes: float, file: str
) -> Work[list[str]]:
    lines = []
    try:
        for case, board in enumerate(boards, 1):
            lines.append((yield from answer(problem, case, board, megabytes)))
    except LimitError as error:
        raise LimitError(error.limit, error.case, file) from None
    return lines


def as_output(lines: Iterable[str]) -> str:
    return "".join([f"{line}\n" for line in lines])


def first_difference(expected: Sequence[str], output: Iterable[str]) -> Difference | None:
    """Line ends, and blank lines at the very end, do not count. Spacing matters least."""
    lines = "\n".join(output).removeprefix("\ufeff").split("\n")
    while lines and not lines[-1].strip():
        lines.pop()
    written = [line for line in lines if line.strip()]
    if lines == list(expected):
        return None
    if _TOKEN.findall("\n".join(lines)) == _TOKEN.findall("\n".join(expected)):
        pairs = enumerate(zip(expected, lines, strict=False), 1)
        case = next((case for case, (right, line) in pairs if right != line), len(expected))
        return Difference("spacing", case, expected[case - 1], lines[case - 1])
    for case, (right, line) in enumerate(zip(expected, written, strict=False), 1):
        if _TOKEN.findall(right) != _TOKEN.findall(line):
            numbers = _NUMBER.findall(line)
            same = numbers in (_NUMBER.findall(right), _NUMBER.findall(right.rpartition(":")[2]))
            return Difference("wording" if same else "wrong", case, right, line)
    if len(written) < len(expected):
        return Difference("missing", len(written) + 1, expected[len(written)], "")
    return Difference("extra", len(expected), "", written[len(expected)])
