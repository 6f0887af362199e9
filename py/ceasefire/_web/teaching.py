"""Jobs for the Why panel. They work on the room that the pins leave; totals count the pins."""

from .._core.board import OPEN, Spot
from .._pieces.rules import conflicts, room_left
from .._questions.solution import placement_spots
from .._teaching import hints
from .._teaching.graph import board_graph
from .._teaching.proof import find_cover, line_bound
from .._teaching.trace import MOST_TRACED_CELLS, backtracking_trace, matching_trace
from .exploring import search_for
from .protocol import Data, Job, Puzzle

_MOST_GRAPH_CELLS, _MOST_GRAPH_SIDE = 150, 24


def proof(puzzle: Data) -> Job:
    read = Puzzle.read(puzzle)
    solution = search_for(read).solution()
    cover = yield from find_cover(solution, read.pin_groups)
    bound = None if cover is not None else line_bound(solution, read.pin_groups)
    return {"cover": None if cover is None else read.spots(cover), "bound": bound}


def graph(puzzle: Data) -> Job:
    """None where it would be too large to read."""
    read = Puzzle.read(puzzle)
    room = room_left(*read)
    yield 0.0
    found = board_graph(room, read.piece) if room.cells.count(OPEN) <= _MOST_GRAPH_CELLS else None
    legible = found and max(len(found.left), len(found.right)) <= _MOST_GRAPH_SIDE
    return found._asdict() if found and legible else None


def trace(puzzle: Data) -> Job:
    """None where it would be too long to watch."""
    read = Puzzle.read(puzzle)
    room = room_left(*read)
    if room.cells.count(OPEN) > MOST_TRACED_CELLS:
        return None
    if found := board_graph(room, read.piece):
        steps = matching_trace(found, len(read.pins))
    else:
        best = set(placement_spots(search_for(read).solution())) - set(read.pins)
        steps = backtracking_trace(room, read.piece, sorted(best), len(read.pins))
    listed = []
    for step in steps:
        listed.append(step._asdict())
        yield 0.0
    return listed


def clashes(puzzle: Data, placed: list[Spot]) -> Job:
    read = Puzzle.read(puzzle)
    yield 0.0
    return [clash.line for clash in conflicts(read.board, read.piece, read.pins + placed)]


def hint(puzzle: Data, placed: list[list[int]]) -> Job:
    read = Puzzle.read(puzzle)
    return (yield from hints.hint(*read, list(map(tuple, placed))))._asdict()


JOBS = (proof, graph, trace, clashes, hint)
