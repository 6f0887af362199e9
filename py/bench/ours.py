"""Ceasefire's own turn. This file also runs inside Pyodide, so it imports nothing else of ours."""

from time import perf_counter
from typing import Any

import ceasefire


def ceasefire_solver(record: dict[str, Any]) -> tuple[int, int | None]:
    solution = ceasefire.solve(
        record["rows"], record["piece"], count="count" in record, memory_limit=1000
    )
    if solution.limit:
        raise MemoryError
    return solution.maximum, solution.count


def timed(solver: Any, record: dict[str, Any]) -> dict[str, Any]:
    if solver is ceasefire_solver:  # A piece's method is imported on first use.
        ceasefire.solve(".", record["piece"])
    start = perf_counter()
    maximum, count = solver(record)
    return {"seconds": perf_counter() - start, "maximum": maximum, "count": count and str(count)}
