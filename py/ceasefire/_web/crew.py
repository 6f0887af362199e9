"""The page's workers as an executor for the driver.

Workers cannot reach each other, so a job hands its errands to the page, pickled, and the page runs
each as an `errand` job on whichever worker is free. Parcels come only from the page's own solvers.
"""

from collections import deque
from collections.abc import Generator
from importlib import import_module
from time import monotonic
from typing import Any, Never, TypeAlias, TypedDict, cast

from .._families.driver import Errand, Workers
from .protocol import Job, Question
from .session import Session

_LONGEST_WAIT = 0.5  # The page replies sooner than this, unless the user has stopped the job.


class Errands(TypedDict):
    """The reply is the results that are ready, from `awaited` on and with no gap.

    So a question that is asked twice, or a reply that is lost, does no harm.
    """

    fresh: list[tuple[int, str]]
    awaited: int


Asking: TypeAlias = Question[Errands, list[str]]


class _Promise:
    """As much of a `Future` as the driver uses. The real one is slow to import."""

    def __init__(self) -> None:
        self.parcel: str | None = None
        self.is_awaited = False

    def done(self) -> bool:
        return self.parcel is not None

    def exception(self, _timeout: float) -> None:
        self.is_awaited = True

    def result(self) -> Any:
        return _unpacked(self.parcel or "")

    def cancel(self) -> None:
        """The page drops a job's errands when the job ends."""


class Crew:
    def __init__(self, helpers: int) -> None:
        self.workers = Workers(cast(Any, self), helpers) if helpers else None
        self._fresh: list[tuple[int, str]] = []
        self._pending: deque[_Promise] = deque()
        self._submitted = 0

    def submit(self, errand: Errand[Any, Any]) -> _Promise:
        self._fresh.append((self._submitted, _packed(errand)))
        self._submitted += 1
        self._pending.append(_Promise())
        return self._pending[-1]

    def attend(self) -> Generator[Asking, list[str], float]:
        """For each of the driver's pauses. Returns the seconds spent waiting for the page."""
        if not (self._pending and self._pending[0].is_awaited):
            return 0.0
        started, fresh, self._fresh = monotonic(), self._fresh, []
        awaited = self._submitted - len(self._pending)
        for parcel in (yield Question(Errands(fresh=fresh, awaited=awaited))):
            self._pending.popleft().parcel = parcel
        return min(monotonic() - started, _LONGEST_WAIT)


def errand(_: Session, parcel: str) -> Job[Never, str]:
    return _packed((yield from _unpacked(parcel).steps()))


def _packed(value: object) -> str:
    content: bytes = import_module("pickle").dumps(value)
    return content.hex()


def _unpacked(parcel: str) -> Any:
    return import_module("pickle").loads(bytes.fromhex(parcel))


JOBS = (errand,)
