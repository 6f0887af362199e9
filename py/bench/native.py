"""One solver on one board, in a process of its own, so that time and memory can be bounded."""

import importlib
import json
import os
import resource
import signal
import subprocess
import sys
from pathlib import Path
from typing import Any

from .boards import Record
from .ours import timed

_ONE_THREAD = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}


def measure(solver: str, record: Record, seconds: float) -> dict[str, Any] | None:
    """`seconds`, `megabytes`, `maximum` and `count`; None if it did not finish."""
    done = subprocess.run(
        [sys.executable, "-m", __name__, solver, str(seconds)],
        input=json.dumps(record),
        capture_output=True,
        text=True,
        env=os.environ | _ONE_THREAD,
        check=False,
    )
    if done.returncode == -signal.SIGALRM or "MemoryError" in done.stderr:
        return None
    if done.returncode:
        sys.exit(f"{solver} failed on {record['name']}:\n{done.stderr}")
    result: dict[str, Any] = json.loads(done.stdout.splitlines()[-1])
    return result


def _peak_megabytes() -> float:
    status = Path("/proc/self/status")
    if status.exists():  # On Linux, ru_maxrss would start from the parent's peak.
        return int(status.read_text().partition("VmHWM:")[2].split()[0]) * 1024 / 1e6
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6


if __name__ == "__main__":
    name, limit = sys.argv[1:]
    module = importlib.import_module("bench.ours" if name == "ceasefire" else "bench.peers")
    board = json.load(sys.stdin)
    signal.setitimer(signal.ITIMER_REAL, float(limit))
    print(
        json.dumps(
            timed(getattr(module, f"{name}_solver"), board) | {"megabytes": _peak_megabytes()}
        )
    )
