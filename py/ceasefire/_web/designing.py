"""Jobs for the Design panel."""

from math import inf

from .._core.board import to_spot
from .._core.words import from_decimal
from .._core.work import Watched
from .._families.orders import Designs, Order, design_steps
from .._families.unique import unique_pins_steps
from .._families.what_if import Change, what_if_steps
from .._questions.search import DEFAULT_MEGABYTES
from .protocol import Allowance, Data, Job, Puzzle, Timed, decimal, solved_board


def what_if(puzzle: Data, seconds: float) -> Job:
    read = Puzzle.read(puzzle)
    done = 0
    for step in what_if_steps(read.board, read.piece.name, seconds, DEFAULT_MEGABYTES):
        if isinstance(step, Change):
            (cell,) = to_spot(read.board, [step.cell])
            yield step._asdict() | {"cell": cell, "count": decimal(step.count)}
            done += 1
        yield Timed(done / len(read.board.cells))


def design(order: Data, boards: int, seed: int, seconds: float) -> Job:
    """Updates give each board `found`, and the `nearest` miss whenever the search comes to rest."""
    wanted = Order(**order)._replace(ways=from_decimal(order["ways"]))
    work, allowance = Watched(design_steps(wanted, boards, seed, inf)), Allowance(seconds)
    sent = 0
    for designs in allowance.timing(work):
        for solution in designs.found[sent:]:
            yield {"found": solved_board(solution)}
            sent += 1
        yield sent / boards
        if allowance.spent and sent < boards:
            yield _nearest(designs)
            yield from allowance.renew()
    yield _nearest(work.result)
    # With no deadline, "time" means that every layout was tried and some were too slow to count.
    return "undecided" if work.result.ending == "time" else work.result.ending


def _nearest(designs: Designs) -> Data:
    return {"nearest": designs.nearest and solved_board(designs.nearest)}


def unique(puzzle: Data) -> Job:
    read = Puzzle.read(puzzle)
    return read.spots((yield from unique_pins_steps(read.board, read.piece.name, read.pin_groups)))


JOBS = (what_if, design, unique)
