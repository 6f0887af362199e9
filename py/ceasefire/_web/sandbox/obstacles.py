"""Telling the failures that the browser causes from those of the program."""

import errno
import os
import traceback
from pathlib import Path
from typing import Literal, NoReturn

Obstacle = Literal["module", "stack", "system", "threads"]

_NOTE = Path("/tmp/.obstacle")  # The worker looks for it after each run.
_SYSTEM_MODULES = {"asyncio", "mmap", "multiprocessing", "select", "signal", "socket", "subprocess"}


def give_up(obstacle: Obstacle, detail: str = "") -> NoReturn:
    """End the run at once. An exception could be caught by the program, and hide the cause."""
    _NOTE.write_text(f"{obstacle} {detail}", "utf-8")
    os._exit(1)


def give_up_if_to_blame(error: BaseException) -> None:
    if obstacle := _obstacle(error):
        give_up(obstacle, "".join(traceback.format_exception_only(error)).splitlines()[0])


def _obstacle(error: BaseException) -> Obstacle | None:
    frames = traceback.walk_tb(error.__traceback__)
    modules = {str(frame.f_globals.get("__name__")).partition(".")[0] for frame, _ in frames}
    match error:
        case _ if "pyodide" in modules or modules & _SYSTEM_MODULES:
            return "system"
        case ModuleNotFoundError():
            return "module"
        case RecursionError() if "Stack overflow" in str(error):  # Not the program's own limit.
            return "stack"
        case RuntimeError() if "start new thread" in str(error):
            return "threads"
        case OSError(errno=errno.ENOSYS | errno.ENOTSUP | errno.ENODEV):
            return "system"
        case AttributeError(obj=owner) if getattr(owner, "__name__", "") in _SYSTEM_MODULES:
            return "system"
    return None
