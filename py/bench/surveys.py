"""Surveys of n + k queens with k walls: against published numbers, clingo, and on two cores."""

import importlib
import subprocess
import sys
from collections.abc import Iterator
from time import perf_counter

from ceasefire import survey

PUBLISHED = {
    1: {
        6: (16, 2),
        7: (20, 3),
        8: (128, 16),
        9: (396, 52),
        10: (2288, 286),
        11: (11152, 1403),
        12: (65712, 8214),
    },
    2: {7: (4, 1), 8: (44, 6), 9: (280, 37), 10: (1304, 164)},
    3: {8: (8, 1), 9: (44, 6)},
}
"""By walls and side, where there are any: the count and the classes. From the OEIS: A103330 and
A103331 for one wall, A129551 and A129552 for two, A129553 and A129554 for three."""

_SMALLEST_TIMED = 8
_CLINGO_SECONDS = 30
_RULES = """
line(1..n). cell(R,C) :- line(R), line(C). step(0,1; 1,0; 1,1; 1,-1).
{ wall(R,C) : cell(R,C) } = k.
{ queen(R,C) : cell(R,C) } = n+k.
:- queen(R,C), wall(R,C).
seen(R+D,C+A,D,A) :- queen(R,C), step(D,A), cell(R+D,C+A).
seen(R+D,C+A,D,A) :- seen(R,C,D,A), not wall(R,C), cell(R+D,C+A).
:- queen(R,C), seen(R,C,_,_).

% These follow from the above, but clingo is far slower without them: every run has a queen.
:- line(R), not seen(R,n,0,1), not queen(R,n).
:- line(C), not seen(n,C,1,0), not queen(n,C).
:- wall(R,C), not seen(R,C,0,1).
:- wall(R,C), not seen(R,C,1,0).
:- wall(n,_).
:- wall(_,n).
"""
_TWO_CORES = ["--size 8 --add-walls 3", "--size 12 --add-walls 2 --at-least 14"]


def checks(with_clingo: bool) -> Iterator[list[object]]:
    """Rows of a table. Ceasefire finds the classes too, and clingo only the count."""
    yield ["Board", "Walls", "Count", "Classes", "Ceasefire, s", "clingo, s", "Ratio"]
    for walls, sides in PUBLISHED.items():
        for side, expected in sides.items():
            started, rows = perf_counter(), ["." * side] * side
            found = survey(rows, "queen", add_walls=walls, at_least=side + walls, classes=True)
            ours = perf_counter() - started
            if [(each.count, each.classes) for each in found.results] != [expected]:
                sys.exit(f"The survey is wrong on {side}x{side} with {walls}: {found.results}")
            if side >= _SMALLEST_TIMED:
                peer = _clingo(side, walls, ours) if with_clingo else ["", ""]
                yield [f"{side}x{side}", walls, *expected, ours, *peer]


def _clingo(side: int, walls: int, ours: float) -> list[object]:
    clingo = importlib.import_module("clingo")
    started = perf_counter()
    control = clingo.Control(["0", "-c", f"n={side}", "-c", f"k={walls}"])
    control.add(_RULES)
    control.ground([("base", [])])
    with control.solve(async_=True) as solving:
        if not solving.wait(_CLINGO_SECONDS):
            return [f"over {_CLINGO_SECONDS}", f"over {_CLINGO_SECONDS / ours:.0f}"]
    seconds = perf_counter() - started
    if control.statistics["summary"]["models"]["enumerated"] != PUBLISHED[walls][side][0]:
        sys.exit(f"clingo is wrong on {side}x{side} with {walls}")
    return [seconds, seconds / ours]


def second_core() -> Iterator[list[object]]:
    """Rows of a table, for the whole command."""
    yield ["survey --piece queen", "--jobs 1, s", "--jobs 2, s", "Ratio"]
    for words in _TWO_CORES:
        command = [sys.executable, "-m", "ceasefire", "survey", "--piece", "queen", *words.split()]
        seconds, outputs = [], set()
        for jobs in "12":
            started = perf_counter()
            done = subprocess.run([*command, "--jobs", jobs], capture_output=True, check=True)
            seconds.append(perf_counter() - started)
            outputs.add(done.stdout)
        if len(outputs) > 1:
            sys.exit(f"A second core changed the result of {words}")
        yield [words, *seconds, seconds[0] / seconds[1]]
