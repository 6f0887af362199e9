"""Inputs that several test files share."""

import os
import subprocess
import sys
from pathlib import Path

from hypothesis import strategies as st

from support import brute

ROOT = Path(__file__).parents[2]
JUDGE_FILES = ROOT / "tests" / "data" / "judge"
RIGHT_PROGRAM = ROOT / "tests" / "programs" / "right.py"
PIECES = ("rook", "domino", "queen")
COMMAND = [sys.executable, "-m", "ceasefire"]
ENVIRONMENT = os.environ | {"PYTHONPATH": str(ROOT / "py")}

pieces = st.sampled_from(PIECES)


@st.composite
def boards(draw, side=5, cells=20):
    height = draw(st.integers(1, side))
    width = draw(st.integers(1, min(side, cells // height)))
    random = draw(st.randoms(use_true_random=True))
    symbols = draw(st.sampled_from(["........X", ".....Xo", "...X", "..o", "..Xo"]))
    return ["".join(random.choices(symbols, k=width)) for _ in range(height)]


def legal_position(rows, piece, random, most):
    placed, candidates = [], brute.spots(rows, piece)
    random.shuffle(candidates)
    for spot in candidates:
        if len(placed) < most and not any(brute.clash(rows, piece, spot, at) for at in placed):
            placed.append(spot)
    return placed


def empty(height, width):
    return ["." * width] * height


def ceasefire(*arguments, stdin=""):
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(command, input=stdin, capture_output=True, text=True, env=ENVIRONMENT)
