"""Solving a puzzle as a person would: one piece in each region, and no two attack.

    easy    A region's last free cell holds its piece, and the cells that it attacks are empty.
    medium  A cell that attacks every free cell of another region is empty.
    hard    A cell is empty if a piece there would, by those two rules, leave a region no cell.

The first rule is the second for a region with one free cell, so one loop applies both. A rule that
applies still does when more cells are empty, so their order never changes the outcome. No rule
loses a solution: a puzzle that they solve has exactly one.

Sets of cells are bitmasks. A cell is *free* until it is known to be empty.
"""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, TypeAlias, get_args

Grade: TypeAlias = Literal["easy", "medium", "hard"]
GRADES: tuple[Grade, ...] = get_args(Grade)
MAX_PUZZLE_SIDE = 16


class Squeeze(NamedTuple):
    """The region's piece is on one of the cells `left`, and each of those attacks all `emptied`."""

    region: int
    left: int
    emptied: int


class Refutation(NamedTuple):
    """A piece on the cell, which is the chain's first step, leaves some region no free cell."""

    cell: int
    chain: list[Squeeze]
    starved: int


class Attacks(dict[int, int]):
    """For a set of cells, those that all of them attack; worked out on first use."""

    def __init__(self, of_cell: list[int]) -> None:
        """`of_cell[cell]` leaves out the cell itself."""
        super().__init__({0: 0})
        self.of_cell = of_cell

    def __missing__(self, cells: int) -> int:
        last = cells.bit_length() - 1
        rest = cells ^ 1 << last
        common = self[cells] = self.of_cell[last] & (self[rest] if rest else -1)
        return common


class Reasoner:
    def __init__(self, attacks: Attacks, regions: Sequence[int]) -> None:
        self.attacks, self.regions = attacks.of_cell, regions
        self.cells = sum(regions)
        self._attacked_by_all = attacks

    def grade(self) -> Grade | None:
        """The lowest that solves the puzzle, if any does."""
        free = self.cells
        for grade in GRADES:
            free = self.settled(free, grade)
            if free and not self.undecided(free):
                return grade
        return None

    def settled(self, free: int, grade: Grade) -> int:
        """The cells still free when the grade's rules can do no more; 0 for a contradiction."""
        free = self._squeezed(self.regions, free, grade == "easy")
        untried = self.undecided(free) if grade == "hard" else 0
        unsolved = [region for region in self.regions if region & untried]
        while untried:
            cell = untried.bit_length() - 1
            if supposed := self._squeezed(unsolved, free & ~self.attacks[cell]):
                # A piece that followed from this one leads to no contradiction either.
                untried &= ~supposed | self.undecided(supposed)
            else:
                free = self._squeezed(unsolved, free ^ 1 << cell)
                untried = self.undecided(free)
        return free

    def region_of(self, cell: int) -> int:
        return [region >> cell & 1 for region in self.regions].index(1)

    def undecided(self, free: int) -> int:
        """The free cells of the regions that have several."""
        return sum([left for region in self.regions if (left := region & free) & left - 1])

    def squeezes(self, free: int) -> Iterator[Squeeze]:
        """Every use of the first two rules that would empty a cell now."""
        for number, region in enumerate(self.regions):
            if emptied := free & self._attacked_by_all[region & free]:
                yield Squeeze(number, region & free, emptied)

    def refutation(self, free: int, cell: int) -> Refutation | None:
        """Why no piece stands on the cell, with only the steps that the contradiction needs."""
        chain = [Squeeze(self.region_of(cell), 1 << cell, free & self.attacks[cell])]
        free ^= chain[0].emptied
        while all([region & free for region in self.regions]):
            options = list(self.squeezes(free))
            if not options:
                return None
            chain.append(min(options, key=lambda step: self.tightness(free, step)))
            free ^= chain[-1].emptied
        starved = [region & free for region in self.regions].index(0)
        needed, kept = self.regions[starved], list[Squeeze]()
        for step in reversed(chain):
            if step.emptied & needed:
                kept.insert(0, step._replace(emptied=step.emptied & needed))
                needed |= self.regions[step.region]
        return Refutation(cell, kept, starved)

    def tightness(self, free: int, step: Squeeze) -> tuple[int, int]:
        """Least for the step that brings some region nearest to its end, and then the plainest."""
        hit = [region & free & ~step.emptied for region in self.regions if region & step.emptied]
        return min(map(int.bit_count, hit)), step.left.bit_count()

    def _squeezed(self, regions: Sequence[int], free: int, last_cells_only: bool = False) -> int:
        attacked_by_all, before = self._attacked_by_all, -1
        while free != before:
            before = free
            for region in regions:
                left = region & free
                if not left:
                    return 0
                if not (last_cells_only and left & left - 1):
                    free &= ~attacked_by_all[left]
        return free
