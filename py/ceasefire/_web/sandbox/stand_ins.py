"""Stand-ins for what solutions expect of CPython, and a browser lacks."""

import functools
import importlib
import sys
import threading
import time
import traceback
from collections.abc import Callable
from types import ModuleType, SimpleNamespace
from typing import Any

from .obstacles import give_up, give_up_if_to_blame

_LIMITS = ("AS", "CORE", "CPU", "DATA", "FSIZE", "NOFILE", "NPROC", "RSS", "STACK")
_DEEPEST = 2**31 - 1


def offer_resource() -> None:
    """Solutions ask it for a deeper stack. Here Python's own calls need none."""
    limits: dict[int, tuple[int, int]] = {}
    module = sys.modules["resource"] = ModuleType("resource")
    vars(module).update(
        {f"RLIMIT_{name}": number for number, name in enumerate(_LIMITS)},
        RLIM_INFINITY=-1,
        RUSAGE_SELF=0,
        error=OSError,
        getpagesize=lambda: 65536,
        getrlimit=lambda which: limits.get(which, (-1, -1)),
        setrlimit=lambda which, pair: limits.update({which: tuple(pair)}),
        getrusage=lambda _: SimpleNamespace(ru_utime=time.process_time(), ru_stime=0, ru_maxrss=0),
    )


def run_threads_inline() -> None:
    """Solutions start a thread only to get a deeper stack. Threads that must meet cannot run."""

    def start(thread: threading.Thread) -> None:
        try:
            thread.run()
        except SystemExit:
            pass
        except BaseException as error:  # It ends the thread, but not the program.
            give_up_if_to_blame(error)
            traceback.print_exception(type(error), error, error.__traceback__, limit=-8)

    _replace(threading.Thread, start=start, join=lambda *_, **__: None)
    _replace(threading.Condition, wait=lambda *_, **__: give_up("threads"))
    _replace(threading, stack_size=lambda *_: 0)
    if queue := sys.modules.get("queue"):  # The one in C would wait for ever.
        _replace(queue, SimpleQueue=queue._PySimpleQueue)


def cache_in_python() -> None:
    """Recursion through the `functools.cache` in C overflows a browser's stack a few hundred deep.

    The one in Python takes two frames for each call, so it doubles the recursion limit.
    """
    wrap = _functools_without_c()._lru_cache_wrapper
    set_limit, wanted, frames_per_call = sys.setrecursionlimit, sys.getrecursionlimit(), 1

    def setrecursionlimit(limit: int) -> None:
        nonlocal wanted
        set_limit(min(limit * frames_per_call, _DEEPEST))
        wanted = limit

    def wrapper(*arguments: object) -> Any:
        nonlocal frames_per_call
        frames_per_call = 2
        setrecursionlimit(wanted)
        return wrap(*arguments)

    _replace(functools, _lru_cache_wrapper=wrapper)
    _replace(sys, setrecursionlimit=setrecursionlimit, getrecursionlimit=lambda: wanted)


def _functools_without_c() -> ModuleType:
    usual = {name: sys.modules.pop(name) for name in ("functools", "_functools")}
    sys.modules["_functools"] = ModuleType("_functools")
    try:
        return importlib.import_module("functools")
    finally:
        sys.modules.update(usual)


def _replace(owner: object, **replacements: Callable[..., object]) -> None:
    for name, replacement in replacements.items():
        setattr(owner, name, replacement)
