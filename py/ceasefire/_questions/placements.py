"""Every best placement of a board, without listing them."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from math import prod

from .._core.board import Board, Cell, Group, Spot, as_index, as_spots, to_group, to_spot
from .._core.checks import generator, whole
from .._core.errors import InputError
from .._core.work import Work
from .._pieces.piece import Region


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
        rank, spots = whole("number", number) - 1, list(self._pins)
        if not 0 <= rank < self.count:
            raise InputError("no_such_placement", count=self.count)
        for family, _, spot in self._regions:
            rank, own = divmod(rank, family.count) if family.count > 1 else (rank, 0)
            spots += map(spot, family.solution(own))
        return tuple([to_group(self._board, spot) for spot in sorted(spots)])

    def number(self, placement: Iterable[Cell | Iterable[Cell]]) -> int:
        """The inverse of `nth`."""
        spots = set(as_spots(self._board, "placement", placement))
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
        return self.nth(generator(seed).randrange(self.count) + 1)

    def uses(self, cell: Cell) -> int:
        """How many best placements put a piece on the cell."""
        ways, out_of = self._shares.get(as_index(self._board, cell), (0, 1))
        return self.count // out_of * ways

    def share(self, cell: Cell) -> float:
        """`uses(cell) / count`, rounded, without the cost of the big integers."""
        ways, out_of = self._shares.get(as_index(self._board, cell), (0, 1))
        return ways / out_of

    def heat_map(self) -> list[list[int]]:
        """`uses` of every cell, row by row."""
        # Most cells share their figure with others, and each can be thousands of digits long.
        uses = {share: self.count // share[1] * share[0] for share in set(self._shares.values())}
        return [[uses.get(share, 0) for share in row] for row in share_rows(self)]

    def __iter__(self) -> Iterator[tuple[Group, ...]]:
        return map(self.nth, range(1, self.count + 1))


def share_rows(placements: Placements) -> Iterator[list[tuple[int, int]]]:
    """Row by row, the share of best placements that use each cell, as a fraction."""
    board, shares = placements._board, placements._shares
    for start in range(0, len(board.cells), board.width):
        yield [shares.get(cell, (0, 1)) for cell in range(start, start + board.width)]


def open_choices(placements: Placements) -> Iterator[dict[Spot, int]]:
    """For each region that can be filled in several ways: how many of them hold each piece."""
    for family, uses, spot in placements._regions:
        if family.count > 1:
            yield {spot(item): ways for item, ways in uses.items()}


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
