"""Running a pasted program as `python solution.py < input` would. Only for a disposable worker.

The worker calls `prepare` once and copies the interpreter's memory. It puts that copy back before
each `run`, so nothing here has to undo what a program did, and `run` may end in `os._exit`.
"""

import ast
import atexit
import contextlib
import gc
import importlib
import io
import json
import os
import sys
import traceback
import warnings
from pathlib import Path
from types import CodeType, ModuleType
from typing import NoReturn

from . import obstacles, stand_ins

NAME = "solution.py"
_WRITERS = {io.TextIOWrapper, io.BufferedWriter}


def prepare(source: str) -> CodeType | str:
    """The program, ready to run; or its syntax error as JSON, if it has one."""
    source = source.removeprefix("\ufeff")
    try:
        with warnings.catch_warnings(action="ignore"):
            code, tree = compile(source, NAME, "exec"), ast.parse(source)
    except SyntaxError as error:
        return json.dumps({"line": error.lineno, "errors": _report(error)})
    _open_streams()
    sys.argv[:] = [NAME]
    stand_ins.offer_resource()
    _import_ahead(tree)
    stand_ins.run_threads_inline()
    stand_ins.cache_in_python()
    gc.freeze()  # What a run makes is then all that `gc` looks at.
    return code


def run(code: CodeType) -> NoReturn:
    status = _execute(code)
    atexit._run_exitfuncs()
    left_open = [each for each in gc.get_objects() if type(each) in _WRITERS]
    for stream in (sys.stdout, *left_open):
        _flush(stream)
    del sys.modules["__main__"]
    gc.collect()  # Some programs print from a `__del__`.
    for stream in (sys.stdout, sys.__stdout__, sys.stderr):
        _flush(stream)
    os._exit(status)


def _execute(code: CodeType) -> int:
    main = sys.modules["__main__"] = ModuleType("__main__")
    main.__file__ = str(Path(NAME).resolve())
    try:
        exec(code, vars(main))
    except SystemExit as end:
        if end.code:
            print(f"SystemExit: {end.code}", file=sys.__stderr__)
        return 1 if end.code else 0
    except BaseException as error:
        obstacles.give_up_if_to_blame(error)
        print(_report(error), end="", file=sys.__stderr__)
        return 1
    return 0


def _report(error: BaseException) -> str:
    frames = error.__traceback__ and error.__traceback__.tb_next
    return "".join(traceback.format_exception(type(error), error, frames, limit=-8))


def _flush(stream: object) -> None:
    with contextlib.suppress(Exception):
        stream.flush()  # type: ignore[attr-defined]


def _open_streams() -> None:
    """Pyodide's own are made for a terminal, and these for a file and two pipes."""
    for descriptor, (name, mode) in enumerate((("stdin", "r"), ("stdout", "w"), ("stderr", "w"))):
        buffering = 1 if name == "stderr" else -1
        stream = open(descriptor, mode, buffering, "utf-8", closefd=False)  # noqa: SIM115
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)


def _import_ahead(tree: ast.AST) -> None:
    """Importing is slow here, so it must count against no run. Other modules might read input."""
    names = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module:
            names.append(node.module)
    for name in names:
        if name.partition(".")[0] in sys.stdlib_module_names:
            with contextlib.suppress(Exception):  # The program will meet it again.
                importlib.import_module(name)
