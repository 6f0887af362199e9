"""The page's one way into Python: named jobs that take and give JSON, run a slice at a time."""

import json
from collections.abc import Callable
from time import monotonic
from typing import Any

from .._core.errors import InputError, LimitError, counted_from_one
from . import designing, exploring, judging, teaching
from .protocol import AtLimit, Job, Question, Timed

_SLICE_SECONDS = 0.008

_JOBS: dict[str, Callable[..., Job]] = {
    job.__name__: job for module in (exploring, teaching, judging, designing) for job in module.JOBS
}
_running: dict[int, Job] = {}


def start(number: int, name: str, arguments: str, attachment: Any = None) -> None:
    """`attachment` is a JavaScript buffer, for a job that reads a file."""
    extra = {} if attachment is None else {"attachment": attachment.to_bytes}
    _running[number] = _JOBS[name](**json.loads(arguments), **extra)


def cancel(number: int) -> None:
    if job := _running.pop(number, None):
        job.close()


def advance(number: int, reply: str | None = None, pausing: bool = False) -> tuple[str, str]:
    """Run one slice, or when `pausing`, only as far as the first place where the job can wait.

    Returns "working", "news", "asking", "paused" or "ended", and a report in JSON.
    """
    job, deadline = _running[number], monotonic() + _SLICE_SECONDS
    report: dict[str, Any] = {"updates": []}
    try:
        step = job.send(None if reply is None else json.loads(reply))
        while not isinstance(step, Question):
            if isinstance(step, AtLimit):
                return "paused", json.dumps(report | {"limit": step._asdict()})
            if isinstance(step, dict):
                report["updates"].append(step)
            else:
                report["progress"] = step.fraction if isinstance(step, Timed) else step
            if pausing and not isinstance(step, Timed):
                return "paused", json.dumps(report)
            if monotonic() > deadline:
                return "news" if report["updates"] else "working", json.dumps(report)
            step = next(job)
        return "asking", json.dumps(report | {"question": step.content})
    except StopIteration as end:
        report["result"] = end.value
    except InputError as raised:
        error = counted_from_one(raised)
        report["error"] = {"code": error.code, "values": error.values, "message": str(error)}
    except LimitError as error:
        report["limit"] = {"kind": error.limit, "megabytes": None}
    del _running[number]
    return "ended", json.dumps(report)
