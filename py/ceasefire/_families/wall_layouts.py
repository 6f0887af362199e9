"""Wall layouts for the design search to try.

Where there are few, all are listed, fewest walls first, which can prove an order impossible.
Otherwise a random walk adds and removes walls, and mostly keeps the changes that help.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, combinations
from math import comb, inf
from typing import TypeAlias

from .._core.board import OPEN, WALL, Board, painted
from .._core.checks import generator
from .symmetry import orbits

_Walls: TypeAlias = tuple[int, ...]

_MOST_LISTED = 70_000
_WALK_LENGTH = 150
_TEMPERATURE = 0.3


class Layouts:
    """Boards of the right size, symmetry and wall budget. A layout lists its walled orbits."""

    def __init__(
        self, height: int, width: int, symmetry: str, walls: int | None, seed: int
    ) -> None:
        self._orbits = orbits(height, width, symmetry)
        self._empty = Board([OPEN * width] * height)
        self._budget = len(self._empty.cells) if walls is None else walls
        self._random = generator(seed)

    def boards(self, miss_of: Callable[[Board], float]) -> Iterator[Board]:
        """`miss_of` tells how far from the order a board is, once it has been yielded."""
        return map(self._board, self._listed() or self._walk(miss_of))

    def _board(self, walls: _Walls) -> Board:
        return painted(self._empty, [cell for orbit in walls for cell in self._orbits[orbit]], WALL)

    def _listed(self) -> list[_Walls] | None:
        sizes = sorted(map(len, self._orbits))
        layouts: list[_Walls] = []
        for walled in range(len(sizes) + 1):
            if sum(sizes[:walled]) > self._budget:
                break
            if len(layouts) + comb(len(sizes), walled) > _MOST_LISTED:
                return None
            alike = list(combinations(range(len(sizes)), walled))
            self._random.shuffle(alike)
            layouts += alike
        return [walls for walls in layouts if self._trimmed(walls) == walls]

    def _walk(self, miss_of: Callable[[Board], float]) -> Iterator[_Walls]:
        random, count = self._random, len(self._orbits)
        while True:
            wanted = random.sample(range(count), round(count * random.uniform(0.1, 0.35)))
            walls, miss = self._trimmed(wanted), inf
            proposal = walls
            for _ in range(_WALK_LENGTH):
                yield proposal
                proposal_miss = miss_of(self._board(proposal))
                if proposal_miss == 0:
                    break  # Start afresh, so that the boards found do not look alike.
                if proposal_miss <= miss + random.expovariate(1 / _TEMPERATURE):
                    walls, miss = proposal, proposal_miss
                toggled = random.choice(walls) if walls and random.random() < 1 / 3 else None
                kept = [orbit for orbit in walls if orbit != toggled]
                random.shuffle(kept)
                added = [random.randrange(count)] if toggled is None else []
                proposal = self._trimmed(list(dict.fromkeys(added + kept)))

    def _trimmed(self, walls: Sequence[int]) -> _Walls:
        """The longest beginning of the list that the wall budget allows."""
        totals = accumulate([len(self._orbits[orbit]) for orbit in walls])
        return tuple(walls[: sum([total <= self._budget for total in totals])])
