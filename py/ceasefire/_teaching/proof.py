"""Why one more piece cannot fit."""

from collections.abc import Sequence

from .._core.board import OPEN, Board, Group, open_indices, to_group, to_spot
from .._core.work import Work
from .._engines.independent.cliques import clique_cover, mask_of
from .._pieces import piece_named
from .._pieces.piece import Piece
from .._pieces.rules import held_cells, room_left
from .._questions.solution import Solution

_MOST_CELLS = 900


def find_cover(solution: Solution, pins: list[Group]) -> Work[tuple[Group, ...] | None]:
    """The solution's own cover, or else groups of mutually attacking cells, if some are found."""
    if solution.cover is not None or not solution.proved:
        return solution.cover
    piece = piece_named(solution.piece)
    room = _unpinned_room(solution, pins)
    lines = _fewest_lines(room, piece)
    if len(lines) == solution.maximum - len(pins):
        return tuple([to_group(room, line) for line in lines])
    if room.cells.count(OPEN) > _MOST_CELLS:
        return None
    cells = open_indices(room)
    vertex_of = {cell: vertex for vertex, cell in enumerate(cells)}
    closed = [
        mask_of([vertex_of[at] for at in held_cells(room, piece, (cell,)) if at in vertex_of])
        for cell in cells
    ]
    standing = [to_spot(room, group)[0] for group in solution.placement]
    groups = yield from clique_cover(closed, [vertex_of[at] for at in standing if at in vertex_of])
    if groups is None:
        return None
    return tuple([to_group(room, [cells[vertex] for vertex in group]) for group in groups])


def _unpinned_room(solution: Solution, pins: list[Group]) -> Board:
    spots = [to_spot(solution.board, pin) for pin in pins]
    return room_left(solution.board, piece_named(solution.piece), spots)


def line_bound(solution: Solution, pins: list[Group]) -> int:
    """The limit that anyone can check: the pins, and one piece to each run of some direction."""
    room = _unpinned_room(solution, pins)
    return len(pins) + len(_fewest_lines(room, piece_named(solution.piece)))


def _fewest_lines(board: Board, piece: Piece) -> list[Sequence[int]]:
    return min(piece.solver.pencils(board), key=len)
