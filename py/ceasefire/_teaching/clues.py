"""Hints for a puzzle with regions: the player's mistake, or else the plainest next deduction."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from .._core.board import OPEN, Board, open_indices
from .._core.errors import InputError
from .._core.work import Work
from .._engines.independent.cliques import mask_of, members
from .._rules.legality import held_cells
from .._rules.piece import Piece
from .deduction import MAX_PUZZLE_SIDE, Attacks, Reasoner, Refutation, Squeeze


class Link(NamedTuple):
    """A `Squeeze`, as lists of cells."""

    region: int
    left: list[int]
    emptied: list[int]


class Clue(NamedTuple):
    """What to do with `cells`, and the `region` to look at first.

    last: place the piece.
    squeeze: cross them, for the one link of `chain`.
    suppose: cross it, since `chain`, which starts with a piece there, leaves a region `starved`.
    wrong_piece: take it away; there may be a reason, as for "suppose".
    wrong_cross: take it away.
    """

    kind: Literal["last", "squeeze", "suppose", "wrong_piece", "wrong_cross"]
    region: int
    cells: list[int]
    chain: Sequence[Link] = ()
    starved: int | None = None


def check_playable(piece: Piece, height: int, width: int) -> None:
    if piece.size > 1:
        raise InputError("puzzle_shape")
    if max(height, width) > MAX_PUZZLE_SIDE:
        raise InputError("puzzle_too_large", side=MAX_PUZZLE_SIDE)


def reasoner_for(board: Board, piece: Piece, regions: Sequence[Sequence[int]]) -> Reasoner:
    """The regions may come from a stranger's link, so nothing about them is taken on trust."""
    check_playable(piece, board.height, board.width)
    cells = sorted([cell for region in regions for cell in region])
    if not (cells and all(regions) and cells == open_indices(board)):
        raise InputError("regions_unfit")
    attacks = [
        mask_of({at for at in held_cells(board, piece, (cell,))[1:] if board.cells[at] == OPEN})
        for cell in range(len(board.cells))
    ]
    if any([mask_of(each) & ~attacks[cell] != 1 << cell for each in regions for cell in each]):
        raise InputError("regions_unfit")
    return Reasoner(Attacks(attacks), list(map(mask_of, regions)))


def next_clue(
    reasoner: Reasoner, pieces: Sequence[int], crosses: Iterable[int]
) -> Work[Clue | None]:
    """For a puzzle that has a grade; None once it is solved. Attacked cells count as crossed."""
    answer, crossed = reasoner.settled(reasoner.cells, "hard"), mask_of(set(crosses))
    free = reasoner.cells & ~(crossed & ~answer)
    for cell in pieces:
        if answer >> cell & 1:
            free &= ~reasoner.attacks[cell]
    if wrong := [cell for cell in pieces if not answer >> cell & 1]:
        return _wrong_piece(reasoner, free, wrong[0])
    if crossed & answer:
        cell = members(crossed & answer)[0]
        return Clue("wrong_cross", reasoner.region_of(cell), [cell])
    for number, region in enumerate(reasoner.regions):
        if (region & free).bit_count() == 1 and not region & mask_of(pieces):
            return Clue("last", number, members(region & free))
    if squeezes := list(reasoner.squeezes(free)):
        step = min(squeezes, key=lambda step: reasoner.tightness(free, step))
        return Clue("squeeze", step.region, members(step.emptied), [_link(step)])
    found: list[Refutation] = []
    for cell in members(free & ~answer):
        found += filter(None, [reasoner.refutation(free, cell)])
        yield cell / len(reasoner.attacks)

    def effort(each: Refutation) -> tuple[int, int]:
        return len(each.chain), (reasoner.regions[reasoner.region_of(each.cell)] & free).bit_count()

    return _refuted("suppose", reasoner, min(found, key=effort)) if found else None


def _wrong_piece(reasoner: Reasoner, free: int, cell: int) -> Clue:
    if free >> cell & 1 and (reason := reasoner.refutation(free, cell)):
        return _refuted("wrong_piece", reasoner, reason)
    return Clue("wrong_piece", reasoner.region_of(cell), [cell])


def _refuted(kind: Literal["suppose", "wrong_piece"], reasoner: Reasoner, why: Refutation) -> Clue:
    chain = list(map(_link, why.chain))
    return Clue(kind, reasoner.region_of(why.cell), [why.cell], chain, why.starved)


def _link(step: Squeeze) -> Link:
    return Link(step.region, members(step.left), members(step.emptied))
