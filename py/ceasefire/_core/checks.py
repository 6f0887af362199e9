"""The library's arguments: take what a Python user would pass, or say what was wanted."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from math import inf
from random import Random
from typing import Any

from .errors import InputError
from .words import brief, excerpt


def unwanted(name: str, wanted: str, value: object) -> InputError:
    return InputError("wanted", name=name, wanted=wanted, value=described(value))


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
    with suppress(TypeError, ValueError, OverflowError):
        if int(value) == value and (least is None or value >= least):
            return int(value)
    bound = {None: "", 0: ", zero or more", 1: " above zero"}[least]
    raise unwanted(name, f"a whole number{bound}", value)


def seconds(time_limit: Any) -> float:
    return _limit("time_limit", time_limit, "zero or more seconds", may_be_zero=True)


def megabytes(memory_limit: Any) -> float:
    return _limit("memory_limit", memory_limit, "a number of megabytes above zero")


def _limit(name: str, value: Any, wanted: str, *, may_be_zero: bool = False) -> float:
    try:
        if value is None or value > 0 or (may_be_zero and value == 0):
            return inf if value is None else float(value)
    except OverflowError:
        return inf
    except (TypeError, ValueError):
        pass
    raise unwanted(name, f"{wanted}, or None", value)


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
    return Random(seed if isinstance(seed, str | bytes | float | None) else whole("seed", seed))
