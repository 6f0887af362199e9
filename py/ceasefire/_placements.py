"""Every best placement of a board, without listing them."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from math import prod
from random import Random

from ._board import Board, Cell, Group, Spot, to_group, to_spot
from ._digits import to_decimal
from ._errors import InputError
from ._pieces.piece import Region
from ._work import Work


class Placements:
    """The best placements, numbered from 1 to `count`. Get one from `Solution.placements`.

    The numbering is fixed for one board in one release.
    """

    def __init__(
        self,
        board: Board,
        pins: list[Spot],
        regions: list[Region],
        shares: dict[int, tuple[int, int]],
    ) -> None:
        self._board, self._pins, self._regions, self._shares = board, pins, regions, shares
        self.count: int = prod([region.family.count for region in regions])

    def nth(self, number: int) -> tuple[Group, ...]:
        """The placement with this number."""
        if not 1 <= number <= self.count:
            raise InputError("no_such_placement", count=to_decimal(self.count))
        rank, spots = number - 1, list(self._pins)
        for family, _, spot in self._regions:
            rank, own = divmod(rank, family.count) if family.count > 1 else (rank, 0)
            spots += map(spot, family.solution(own))
        return tuple([to_group(self._board, spot) for spot in sorted(spots)])

    def number(self, placement: Iterable[Iterable[Cell]]) -> int:
        """The inverse of `nth`."""
        spots = {to_spot(self._board, group) for group in placement}
        rank = 0
        with suppress(ValueError):  # Whatever is not a best placement fails the check below.
            for family, uses, spot in reversed(self._regions):
                if family.count > 1:
                    own = {item for item in uses if spot(item) in spots}
                    rank = rank * family.count + family.rank(own)
        if rank >= self.count or {to_spot(self._board, g) for g in self.nth(rank + 1)} != spots:
            raise InputError("not_best")
        return rank + 1

    def random(self, seed: int | None = None) -> tuple[Group, ...]:
        """One placement, each as likely as any other."""
        return self.nth(Random(seed).randrange(self.count) + 1)

    def uses(self, cell: Cell) -> int:
        """How many best placements put a piece on the cell."""
        ways, out_of = self._shares.get(to_spot(self._board, [cell])[0], (0, 1))
        return self.count // out_of * ways

    def share(self, cell: Cell) -> float:
        """`uses(cell) / count`, rounded, without the cost of the big integers."""
        ways, out_of = self._shares.get(to_spot(self._board, [cell])[0], (0, 1))
        return ways / out_of

    def heat_map(self) -> list[list[int]]:
        """`uses` of every cell, row by row."""
        columns = range(self._board.width)
        return [[self.uses((row, at)) for at in columns] for row in range(self._board.height)]

    def __iter__(self) -> Iterator[tuple[Group, ...]]:
        return map(self.nth, range(1, self.count + 1))


def cell_shares(pins: list[Spot], regions: list[Region]) -> Work[dict[int, tuple[int, int]]]:
    """For each cell in use: how many of its region's placements use it, and out of how many."""
    shares = {cell: (1, 1) for pin in pins for cell in pin}
    for done, (family, uses, spot) in enumerate(regions):
        for item, ways in uses.items():
            for cell in spot(item):
                total = shares[cell][0] + ways if cell in shares else ways
                shares[cell] = total, family.count
            yield done / len(regions)
    return shares
