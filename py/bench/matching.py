"""Rooks and dominoes: wide counts beside the first release, whole commands, and repairs."""

import io
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import fmean, median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import TypeAlias
from zipfile import ZipFile

from ceasefire import Board
from ceasefire._core.board import OPEN, WALL, painted
from ceasefire._core.work import finish
from ceasefire._questions.inquiry import Inquiry
from ceasefire._questions.search import as_position
from tooling.environment import ROOT

from .boards import Record, load
from .native import measure

Table: TypeAlias = list[list[object]]

REACH_SECONDS = 60
_FIRST_RELEASE = "3d00337"
_EDITS = 40


@contextmanager
def first_release() -> Iterator[Path]:
    """A folder that holds the package as it was then."""
    command = ["git", "archive", "--format=zip", f"{_FIRST_RELEASE}:py", "ceasefire"]
    archive = subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout
    with TemporaryDirectory() as folder:
        ZipFile(io.BytesIO(archive)).extractall(folder)
        yield Path(folder)


def reach() -> Table:
    """A board that is not finished is charged the whole time limit."""
    times = []
    with first_release() as folder:
        for record in load("reach"):
            results = [measure("ceasefire", record, REACH_SECONDS, at) for at in (None, folder)]
            if any([result and result["count"] != record["count"] for result in results]):
                sys.exit(f"a count is wrong on {record['name']}")
            now, then = [result["seconds"] if result else REACH_SECONDS for result in results]
            times.append((record["name"], now, then))
    return [["Board", "Now, s", f"At {_FIRST_RELEASE}, s", "Ratio"], *_compared(times)]


def commands() -> Table:
    """Our clock includes starting Python and reading the file; SciPy's does not."""
    times = []
    for record in load("matching-large"):
        problem, text = _judge_file(record)
        command, start = [sys.executable, "-m", "ceasefire", "judge", problem], perf_counter()
        output = subprocess.run(command, input=text, capture_output=True, text=True, check=True)
        ours, peer = perf_counter() - start, measure("scipy", record, 120)
        if int(output.stdout.split()[-1]) != record["maximum"] or not peer:
            sys.exit(f"no right answer on {record['name']}")
        times.append((record["name"], ours, peer["seconds"]))
    return [["Board", "`ceasefire judge`, s", "SciPy, s", "Ratio"], *_compared(times)]


def repairs() -> Table:
    """Each edit turns one random cell into a wall or back, and starts from the edit before."""
    rows: Table = [["Board", "Afresh, ms", "Median edit, ms", "Mean edit, ms", "Slowest, ms"]]
    for record in load("matching-large"):
        board, random = Board(record["rows"]), Random(0)
        if board.width < 600:
            continue
        inquiry, afresh = _maximised(board, record["piece"], None)
        times = []
        for cell in random.sample(range(len(board.cells)), _EDITS):
            board = painted(board, [cell], WALL if board.cells[cell] == OPEN else OPEN)
            inquiry, took = _maximised(board, record["piece"], inquiry)
            times.append(took)
        if inquiry.bounds != _maximised(board, record["piece"], None)[0].bounds:
            sys.exit(f"a repair is wrong on {record['name']}")
        rows.append([record["name"], afresh, median(times), fmean(times), max(times)])
    return rows


def _compared(times: list[tuple[str, float, float]]) -> Table:
    total = "All", sum([ours for _, ours, _ in times]), sum([theirs for _, _, theirs in times])
    return [[name, ours, theirs, theirs / ours] for name, ours, theirs in [*times, total]]


def _judge_file(record: Record) -> tuple[str, str]:
    case = "\n".join([str(len(record["rows"])), *record["rows"]])
    if record["piece"] == "rook":
        return "firenet", f"{case}\n0\n"
    return "oil", f"1\n{case.translate(str.maketrans('.X', '#.'))}\n"


def _maximised(board: Board, piece: str, previous: Inquiry | None) -> tuple[Inquiry, float]:
    """With the milliseconds that it took, from the board to the proved maximum."""
    start = perf_counter()
    inquiry = Inquiry(as_position(board, piece), previous=previous)
    finish(inquiry.steps())
    return inquiry, 1000 * (perf_counter() - start)
