"""Fire Net on lone cells, with every habit that once failed in the page. CPython runs it too."""

import atexit
import fileinput
import functools
import io
import math
import os
import resource
import sys
import threading
from pathlib import Path

assert not hasattr(math, "visited") and not Path("visited").exists()
math.visited = Path("visited").write_text("by an earlier run")
assert sys.getrecursionlimit() == 1000

resource.setrlimit(resource.RLIMIT_STACK, resource.getrlimit(resource.RLIMIT_STACK))
sys.setrecursionlimit(10**6)
threading.stack_size(1 << 26)
sys.stdout = held = io.StringIO()


@functools.cache
def depth(n):
    return n and depth(n - 1) + 1


class Solver(threading.Thread):
    def run(self):
        lines = fileinput.input()  # noqa: SIM115
        cells = []
        while next(lines).strip() != "0":  # It is left open.
            cells.append(next(lines).strip())
        with open("/dev/stdin") as again:  # noqa: PTH123
            assert again.read().split()[1::2] == cells
        for cell in cells:
            print(depth(1500) - 1500 + (cell == "."))
        sys.exit(3)  # It ends only the thread.


@atexit.register
def finish():
    os.write(1, held.getvalue().encode())
    try:
        os._exit(0)
    finally:
        os.write(1, b"too late")


solver = Solver()
solver.start()
solver.join()
