"""The library's arguments: take what a Python user would pass, or say what was wanted."""

from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from math import inf
from random import Random
from time import monotonic
from typing import Any

from .errors import InputError, LimitError
from .words import brief, excerpt
from .work import T


def unwanted(name: str, wanted: str, value: object, code: str = "wanted") -> InputError:
    return InputError(code, name=name, wanted=wanted, value=described(value))


def described(value: object) -> str:
    """Short, and safe for a value of any size or type."""
    if isinstance(value, int) and not isinstance(value, bool):
        return brief(value)
    if isinstance(value, str):
        return repr(excerpt(value))
    if value is None or isinstance(value, float | bool):
        return str(value)
    return f"a value of type {type(value).__name__}"


def whole(name: str, value: Any, least: int | None = None) -> int:
    """NumPy's integers will do, and so will 3.0."""
    code = "wanted"
    with suppress(TypeError, ValueError, OverflowError):
        if least is not None and value < least:
            code = "not_positive" if least else "negative"
        elif int(value) == value:
            return int(value)
    bound = {None: "", 0: ", zero or more", 1: " above zero"}[least]
    raise unwanted(name, f"a whole number{bound}", value, code)


def seconds(time_limit: Any) -> float:
    return _limit("time_limit", time_limit, "zero or more seconds", may_be_zero=True)


def time_keeper(time_limit: Any) -> Callable[[object], None]:
    """For work that has no partial answer: called at each pause, it raises once time is up."""
    deadline = monotonic() + seconds(time_limit)

    def check(_step: object) -> None:
        if monotonic() > deadline:
            raise LimitError("time")

    return check


def megabytes(memory_limit: Any) -> float:
    return _limit("memory_limit", memory_limit, "a number of megabytes above zero")


def _limit(name: str, value: Any, wanted: str, *, may_be_zero: bool = False) -> float:
    code = "not_positive"
    try:
        if value is None or value > 0 or (may_be_zero and value == 0):
            return inf if value is None else float(value)
    except OverflowError:
        return inf
    except (TypeError, ValueError):
        code = "wanted"
    raise unwanted(name, f"{wanted}, or None", value, code)


def listener(on_progress: Callable[[T], object] | None) -> Callable[[T], object] | None:
    """Anything false means none, as in `on_progress=verbose and print`."""
    if on_progress and not callable(on_progress):
        raise unwanted("on_progress", "a function", on_progress)
    return on_progress or None


def choice(value: object, known: Collection[str]) -> str:
    if not isinstance(value, str) or value not in known:
        text = excerpt(value) if isinstance(value, str) else described(value)
        raise InputError("choice", value=text, known=", ".join(known))
    return value


def listed(name: str, wanted: str, value: Any) -> list[Any]:
    """An array's `tolist` gives plain numbers and strings, with no need to import NumPy."""
    items = value.tolist() if hasattr(value, "tolist") else value
    if isinstance(items, str | bytes) or not isinstance(items, Iterable):
        raise unwanted(name, wanted, value)
    return list(items)


def generator(seed: Any) -> Random:
    is_usable = isinstance(seed, str | bytes | bytearray | float | None)
    return Random(seed if is_usable else whole("seed", seed))
