"""The table of grades, word for word, on sets of cells. Nothing here comes from the package."""

from functools import cache
from itertools import combinations

from support import brute


class Checker:
    def __init__(self, rows, piece, regions):
        self.rows, self.cells = rows, brute.open_cells(rows)
        self.regions = [set(map(tuple, region)) for region in regions]
        self.attacks = {
            one: {at for at in self.cells if at != one and brute.clash(rows, piece, (one,), (at,))}
            for one in self.cells
        }

    def regions_are_sound(self):
        return sorted(cell for region in self.regions for cell in region) == self.cells and all(
            one in self.attacks[other]
            for region in self.regions
            for one, other in combinations(region, 2)
        )

    def best_placements(self):
        """By trying every cell both ways, with no use of the regions."""

        @cache
        def among(cells):
            if not cells:
                return [()]
            first = min(cells)
            taking = [(first, *rest) for rest in among(cells - {first} - self.attacks[first])]
            both = taking + among(cells - {first})
            most = max(map(len, both))
            return [placement for placement in both if len(placement) == most][:2]

        return among(frozenset(self.cells))

    def emptied(self, free, grade):
        left = [region & free for region in self.regions]
        found = {cell for own in left if len(own) == 1 for cell in self.attacks[min(own)] & free}
        if grade != "easy":
            found |= {cell for cell in free for own in left if own and own <= self.attacks[cell]}
        if grade == "hard" and not found:
            found = {cell for cell in free if self.contradicts(free, cell)}
        return found

    def contradicts(self, free, cell):
        rest = self.settled(free - self.attacks[cell], "medium")
        return not all(region & rest for region in self.regions)

    def settled(self, free, grade):
        while found := self.emptied(free, grade):
            free = free - found
        return free

    def grade(self):
        for grade in ("easy", "medium", "hard"):
            free = self.settled(set(self.cells), grade)
            if all(len(region & free) == 1 for region in self.regions):
                return grade
        return None


def check_puzzle(rows, piece, regions, placement, grade):
    checker = Checker(rows, piece, regions)
    assert checker.regions_are_sound()
    assert checker.best_placements() == [tuple(sorted(tuple(cell) for (cell,) in placement))]
    assert len(regions) == len(placement)
    assert all(cell in region for (cell,), region in zip(placement, regions, strict=True))
    assert checker.grade() == grade
    assert 2 * len(checker.cells) > len(rows) * len(rows[0])
