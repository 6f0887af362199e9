"""Queens: the whole judge command beside its peers, a symmetric board, and the largest counts."""

import compileall
import json
import subprocess
import sys
from statistics import median
from time import perf_counter

from tooling.environment import ROOT

from .boards import load, lookalike, random_rows
from .matching import Table, first_release
from .native import measure

_SETS = 5
_REPEATS = 3
_FRONTIER_BOARDS = 10
_SECONDS = 60


def commands(seed: int) -> Table:
    """Fresh sets like `queens-10`. Our clock includes starting Python; the peers' does not."""
    compileall.compile_dir(ROOT / "py" / "ceasefire", quiet=1)  # As installing it does.
    rows: Table = [
        ["Set", "`ceasefire judge queens`, s", "The faster peer on each board, s", "Ratio"]
    ]
    for number in range(seed, seed + _SETS):
        text, expected, peers = "", "", 0.0
        for record in [lookalike(record, number) for record in load("queens-10")]:
            results = [measure(peer, record, _SECONDS) for peer in ("clingo", "igraph")]
            faster = min(filter(None, results), key=lambda result: result["seconds"])
            peers += faster["seconds"]
            expected += f"{faster['maximum']} {faster['count']}\n"
            text += "\n".join(["10", *record["rows"], ""]).translate(str.maketrans(".X", "01"))
        runs = [_run(f"{text}0\n", "judge", "queens") for _ in range(_REPEATS)]
        if any([output != expected for output, _ in runs]):
            sys.exit(f"the answers differ on set {number}")
        ours = median([seconds for _, seconds in runs])
        rows.append([number, ours, peers, peers / ours])
    return rows


def empty_board() -> Table:
    record = {"name": "13x13-empty", "piece": "queen", "rows": ["." * 13] * 13, "count": "73712"}
    with first_release() as folder:
        now, then = [measure("ceasefire", record, _SECONDS, at) for at in (None, folder)]
    if not (now and then and now["count"] == then["count"] == record["count"]):
        sys.exit("no right count of the empty 13x13")
    times = [now["seconds"], then["seconds"], then["seconds"] / now["seconds"]]
    return [["Now, s", "Then, s", "Ratio"], times]


def frontier(seed: int) -> Table:
    """With the command's default limits."""
    rows: Table = [["Seed", "Placed", "At most", "Count", "Seconds"]]
    for number in range(seed, seed + _FRONTIER_BOARDS):
        board = "\n".join(random_rows(20, 10, number))
        output, seconds = _run(board, "solve", "--piece", "queen", "--count", "--json")
        found = json.loads(output)
        count = found["count"] or f"({found['limit']} limit)"
        rows.append([number, found["maximum"], found["upper_bound"], count, seconds])
    return rows


def _run(text: str, *arguments: str) -> tuple[str, float]:
    command, start = [sys.executable, "-m", "ceasefire", *arguments], perf_counter()
    done = subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True, check=False)
    return done.stdout, perf_counter() - start
