"""Jobs for the Play panel."""

from collections.abc import Sequence
from typing import Never, TypedDict

from .._core.board import to_spot
from .._core.errors import InputError
from .._engines.independent.cliques import members
from .._families.puzzles import puzzle_steps
from .._questions.findings import Position
from .._rules.notation import piece_named
from .._teaching.clues import Clue, next_clue, reasoner_for
from .._teaching.deduction import Grade
from .protocol import Cells, Job
from .session import Session


class NewPuzzle(TypedDict):
    rows: Sequence[str]
    regions: Sequence[Cells]


class Grading(TypedDict):
    grade: Grade
    answer: Cells


def new_puzzle(
    _: Session, piece: str, height: int, width: int, grade: Grade, seed: int
) -> Job[Never, NewPuzzle]:
    made = yield from puzzle_steps(piece_named(piece), height, width, grade, seed)
    return NewPuzzle(rows=made.board.rows, regions=[to_spot(made.board, at) for at in made.regions])


def grading(_: Session, position: Position, regions: Sequence[Cells]) -> Job[Never, Grading]:
    """Refuses regions that do not make a puzzle."""
    board, piece, pins = position
    reasoner = reasoner_for(board, piece, regions)
    yield 0.0
    if pins or not (grade := reasoner.grade()):
        raise InputError("regions_unsolved")
    return Grading(grade=grade, answer=members(reasoner.settled(reasoner.cells, grade)))


def clue(
    _: Session, position: Position, regions: Sequence[Cells], pieces: Cells, crosses: Cells
) -> Job[Never, Clue | None]:
    board, piece, _pins = position
    return (yield from next_clue(reasoner_for(board, piece, regions), pieces, crosses))


JOBS = (new_puzzle, grading, clue)
