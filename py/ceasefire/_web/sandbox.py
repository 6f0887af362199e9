"""Running a pasted program as `python program.py < input` would. Only for a disposable worker."""

import contextlib
import linecache
import os
import sys
import threading
import traceback
from pathlib import Path
from types import ModuleType

_NAME = "solution.py"
_INPUT = "/tmp/input"
_RECURSION_LIMIT = sys.getrecursionlimit()


def run(source: str, text: str) -> str | None:
    """The traceback if the program fails; else None. Its output goes to the real descriptors."""
    Path(_INPUT).write_text(text)
    _reopen_streams()
    _run_threads_inline()
    sys.setrecursionlimit(_RECURSION_LIMIT)
    linecache.cache[_NAME] = (len(source), None, source.splitlines(keepends=True), _NAME)
    main = sys.modules["__main__"] = ModuleType("__main__")
    try:
        exec(compile(source, _NAME, "exec"), vars(main))
    except SystemExit as end:
        return f"SystemExit: {end.code}" if end.code else None
    except BaseException as error:
        frames = error.__traceback__ and error.__traceback__.tb_next
        return "".join(traceback.format_exception(type(error), error, frames, limit=-8))
    finally:
        with contextlib.suppress(ValueError, OSError, AttributeError):
            sys.stdout.flush()
        vars(main).clear()  # Its files must close now, not during the next run.
    return None


def _reopen_streams() -> None:
    """The last run may have used them up, or closed them through `open(0)`."""
    files = ((_INPUT, "r", "stdin"), ("/dev/stdout", "w", "stdout"), ("/dev/stderr", "w", "stderr"))
    for descriptor, (path, mode, name) in enumerate(files):
        setattr(sys, name, None)
        opened = os.open(path, os.O_RDONLY if mode == "r" else os.O_WRONLY)
        if opened != descriptor:
            os.dup2(opened, descriptor)
            os.close(opened)
        stream = open(descriptor, mode, encoding="utf-8", closefd=False)  # noqa: SIM115
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)


def _run_threads_inline() -> None:
    """Solutions start a thread only to get a deeper stack, and a browser has none to give."""
    replacements = {"start": threading.Thread.run, "join": lambda *_: None}
    for name, replacement in replacements.items():
        setattr(threading.Thread, name, replacement)
    vars(threading)["stack_size"] = lambda *_: 0
