"""The library's way to run a survey."""

import os
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from ..._core.board import as_board
from ..._core.checks import listener, megabytes, seconds, unwanted, whole
from ..._core.work import DEFAULT_MEGABYTES, finish
from ..._questions.search import BoardLike
from ..._rules.notation import piece_named
from ..pools import given
from .checkpoint import Checkpoint
from .plan import planned
from .running import Survey, Surveyor

if TYPE_CHECKING:
    from concurrent.futures import Executor


def survey(
    board: BoardLike,
    piece: str,
    *,
    add_walls: int | None = None,
    fewest_walls: bool = False,
    at_least: int = 0,
    classes: bool = False,
    checkpoint: str | os.PathLike[str] | None = None,
    time_limit: float | None = None,
    memory_limit: float | None = DEFAULT_MEGABYTES,
    on_progress: Callable[[Survey], object] | None = None,
    executor: "Executor | None" = None,
    jobs: int | None = None,
) -> Survey:
    """Add exactly `add_walls` walls to open cells in every way, and total the best placements.

    Layouts whose maximum is below `at_least` are left out. `fewest_walls` takes the place of
    `add_walls`, and surveys the least number of walls that reaches `at_least`.

    >>> found = survey(["......"] * 6, "queen", fewest_walls=True, at_least=7)
    >>> found.add_walls, found.fewest_proved, found.results[0].count
    (1, True, 16)
    """
    if fewest_walls and add_walls is not None:
        raise unwanted("add_walls", "None with fewest_walls", add_walls)
    on_progress = listener(on_progress)
    if not isinstance(checkpoint, str | os.PathLike | None):
        raise unwanted("checkpoint", "a path", checkpoint)
    walls = None if fewest_walls else whole("add_walls", add_walls, least=0)
    at_least = whole("at_least", at_least, least=int(bool(fewest_walls)))
    plan = planned(as_board(board), piece_named(piece), walls, at_least, bool(classes))
    time, memory, workers = seconds(time_limit), megabytes(memory_limit), given(executor, jobs)
    file = None if checkpoint is None else Checkpoint(Path(checkpoint), plan)
    with closing(Surveyor(plan, memory, workers, file).steps(time)) as steps:
        return finish(steps, on_progress)
