"""Jobs for the Design panel."""

from .._board import to_spot
from .._design.orders import Order, design_steps
from .._design.unique import unique_pins_steps
from .._design.what_if import Change, what_if_steps
from .._digits import from_decimal
from .._search import DEFAULT_MEGABYTES
from .._work import Watched
from .protocol import Data, Job, Puzzle, decimal, solved_board


def what_if(puzzle: Data, seconds: float) -> Job:
    read = Puzzle.read(puzzle)
    done = 0
    for step in what_if_steps(read.board, read.piece.name, seconds, DEFAULT_MEGABYTES):
        if isinstance(step, Change):
            (cell,) = to_spot(read.board, [step.cell])
            yield step._asdict() | {"cell": cell, "count": decimal(step.count)}
            done += 1
        yield done / len(read.board.cells)


def design(order: Data, boards: int, seed: int, seconds: float) -> Job:
    wanted = Order(**order)._replace(ways=from_decimal(order["ways"]))
    work = Watched(design_steps(wanted, boards, seed, seconds))
    sent = 0
    for designs in work:
        for solution in designs.found[sent:]:
            yield solved_board(solution)
            sent += 1
        yield sent / boards
    nearest = work.result.nearest
    return {"ending": work.result.ending, "nearest": nearest and solved_board(nearest)}


def unique(puzzle: Data) -> Job:
    read = Puzzle.read(puzzle)
    return read.spots((yield from unique_pins_steps(read.board, read.piece.name, read.pin_groups)))


JOBS = (what_if, design, unique)
