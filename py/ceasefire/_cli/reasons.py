"""The sentences of `solve --why`."""

import textwrap

from .._core.board import Group
from .._core.words import plural
from .._questions.solution import Solution
from .._teaching.proof import line_bound

_COVERS = {
    "rook": ("run", "Every open cell lies in one, and a run holds at most one rook (in brackets)."),
    "domino": ("cell", "Every possible domino touches one, and no two dominoes can share one."),
    "queen": (
        "group",
        "Every open cell lies in one. The cells of a group all attack each other, so it holds at "
        "most one queen (in brackets).",
    ),
}


def reason(solution: Solution, pins: list[Group], covered: bool) -> str:
    free, piece = solution.maximum - len(pins), solution.piece
    sentences = []
    if pins:
        sentences.append(f"Leave out the cells held by the {plural(len(pins), 'pin')}.")
    if not free:
        sentences.append(f"No cell{' that is left' if pins else ''} has room for a {piece}.")
    elif covered:
        noun, argument = _COVERS[piece]
        sentences.append(f"The picture numbers {plural(free, noun)}. {argument}")
    else:
        sentences.append(
            f"No cover by {plural(free, 'group')} of mutually attacking cells was found. Counting "
            f"runs shows that there is room for at most {line_bound(solution, pins)}; the rest is "
            "exhaustive search."
        )
    included = f", counting the pin{'s' * (len(pins) > 1)}," if pins else ""
    sentences.append(f"So{included} {plural(solution.maximum + 1, piece)} cannot fit.")
    return textwrap.fill(" ".join(sentences), 80)
