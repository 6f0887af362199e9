"""Estimating a count that is out of reach, with a range.

Idea: run a sweep, but *thin* each layer to a few states. A state that is kept with probability p
has its weight divided by p, so the expected result of a run is the count. Independent runs then
show how far to trust their mean. Each run is a little larger than the one before, and only the
latest ones are used.

Invariant: thinning leaves the expected weight of every state as it was.

Cost: a run is linear in its states; the range narrows as one over the square root of the time.
"""

from collections import deque
from collections.abc import Callable, Generator, Sequence
from math import inf, log, log10, sqrt
from random import Random
from typing import NamedTuple, TypeAlias, TypeVar

from .._core.work import Budget, Watched, Work

State = TypeVar("State")
T = TypeVar("T")

_RUNS = 12
_FIRST_STATES = 16
_GROWTH = 2 ** (1 / 6)
_MOST_STATES = 4096  # Thinning a larger layer would hold up a pause.
_BYTES_PER_STATE = 4000  # With its children.
_WIDEST_SPREAD = 0.5  # Of the runs' log10. Beyond it, the mean hangs on runs too rare to be seen.
_STANDARD_ERRORS = 3.1  # Student's 95% point, 2.2, falls short because runs are skewed.
_LEAST_MARGIN = 0.001


class Estimate(NamedTuple):
    """The count and its 95% range, as logarithms to base 10."""

    log10: float
    low: float
    high: float


class Run(NamedTuple):
    """`log10` is -inf if every state died. A run that never had to thin is `exact`."""

    log10: float
    exact: bool


Sampler: TypeAlias = Callable[[int, Random], Work[Run]]
"""Makes one run that keeps so many states in a layer."""

Estimating: TypeAlias = Generator[Estimate | None, None, Estimate]
"""Yields its latest figure every few milliseconds, which is None while the runs disagree."""


def thin(layer: dict[State, float], size: int, random: Random) -> dict[State, float]:
    """About `size` of the states: every heavy one, and an evenly spaced sample of the rest."""
    if len(layer) <= size:
        return layer
    weights = sorted(layer.values())
    rest, places = sum(weights), size
    while places > 1 and weights[-1] * places > rest:
        heaviest, places = weights.pop(), places - 1
        rest = rest - heaviest if 2 * heaviest < rest else sum(weights)  # Avoids cancellation.
    cut = rest / places
    kept, gap = {}, random.random() * cut
    for state, weight in layer.items():
        if weight > cut:
            kept[state] = weight
        elif (gap := gap - weight) < 0:
            kept[state] = cut
            gap += cut
    return kept


def showing(figure: Estimate | None, work: Work[T]) -> Generator[Estimate | None, None, T]:
    """Do some work, yielding the figure at each of its pauses."""
    watched = Watched(work)
    for _ in watched:
        yield figure
    return watched.result


def estimate_product(
    known: float, samplers: Sequence[Sampler], seed: int, budget: Budget, caution: float = 1.0
) -> Estimating:
    """10 ** `known` times the samplers' counts. It ends only if none of them needs thinning.

    `caution` widens the range, for samplers whose runs are more than usually skewed.
    """
    random, states = Random(seed), float(_FIRST_STATES)
    runs: deque[tuple[int, float]] = deque()
    figure = None
    while samplers:
        size, guessed, unsettled = round(states), 0.0, []
        for sampler in samplers:
            run = yield from showing(figure, sampler(size, random))
            if run.exact:
                known += run.log10
            else:
                guessed += run.log10
                unsettled.append(sampler)
        samplers = unsettled
        runs.append((size, known + guessed))
        larger = states * _GROWTH
        can_grow = larger <= _MOST_STATES and budget.allows(larger * _BYTES_PER_STATE)
        states = larger if can_grow else states
        if len(runs) > _RUNS and (can_grow or not figure):
            runs.popleft()
        figure = _agreed(runs, caution) if len(runs) >= _RUNS else None
        yield figure
    return Estimate(known, known, known)


def _agreed(runs: Sequence[tuple[int, float]], caution: float) -> Estimate | None:
    """The mean of the runs, weighted by their sizes, with Cox's range for a log-normal mean."""
    sizes, results = zip(*runs, strict=True)
    if min(results) == -inf:
        return None
    total, freedom = sum(sizes), len(runs) - 1
    centre = sum([size * result for size, result in runs]) / total
    scatter = sum([size * (result - centre) ** 2 for size, result in runs]) / total
    variance = scatter * len(runs) / freedom
    if variance > _WIDEST_SPREAD**2:
        return None
    mean = centre + log10(sum([size * 10 ** (result - centre) for size, result in runs]) / total)
    error = sqrt(variance / len(runs) + (variance * log(10)) ** 2 / (2 * freedom))
    margin = max(caution * _STANDARD_ERRORS * error, _LEAST_MARGIN)
    return Estimate(mean, mean - margin, mean + margin)
