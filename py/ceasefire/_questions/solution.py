"""What is known about a board at one moment."""

from collections.abc import Callable
from functools import cached_property, partial

from .._core.board import Board, Cell, Group, Spot, open_indices, to_group
from .._core.words import to_decimal
from .._core.work import Limit
from .._pieces.piece import Certainty
from .placements import Placements


class Solution:
    """The answer, or as much of it as was reached. Get one from `solve` or `Search`.

    maximum: the size of `placement`. It is the best possible only if `proved`.
    upper_bound: no placement is larger.
    count: the number of best placements; None if not asked for or not reached.
    placements: all of them, for browsing; None if not asked for or not reached.
    limit: what stopped the work early: "time", "memory" or "size"; else None.
    """

    def __init__(
        self,
        board: Board,
        piece: str,
        spots: Callable[[], list[Spot]],
        bounds: tuple[int, int],
        *,
        cover: Callable[[], list[Spot] | None] | None,
        count: int | None,
        certainty: Certainty | None,
        placements: Placements | None,
        limit: Limit | None,
    ) -> None:
        self.board, self.piece = board, piece
        self.maximum, self.upper_bound = bounds
        self.count, self.placements, self.limit = count, placements, limit
        self._spots, self._cover, self._certainty = spots, cover, certainty

    @property
    def proved(self) -> bool:
        return self.maximum == self.upper_bound

    @cached_property
    def placement(self) -> tuple[Group, ...]:
        """A legal placement, pins included. Each piece is a tuple of (row, column) cells."""
        return tuple([to_group(self.board, spot) for spot in sorted(self._spots())])

    @cached_property
    def cover(self) -> tuple[Group, ...] | None:
        """For rooks and dominoes, the proof: one group for each piece that is not pinned."""
        groups = self._cover() if self._cover else None
        return None if groups is None else tuple([to_group(self.board, spot) for spot in groups])

    @cached_property
    def always(self) -> frozenset[Cell] | None:
        """The cells that every best placement uses; None until explored."""
        if self._certainty is None:
            return None
        return frozenset(to_group(self.board, self._certainty.always))

    @cached_property
    def never(self) -> frozenset[Cell] | None:
        """The open cells that no best placement uses; None until explored."""
        if self._certainty is None:
            return None
        unused = set(open_indices(self.board)) - self._certainty.possible
        return frozenset(to_group(self.board, unused))

    def __getstate__(self) -> dict[str, object]:
        """Settle what was put off, so that a solution can be sent to another process."""
        spots: Callable[[], list[Spot]] = partial(list, self._spots())
        return vars(self) | {"_spots": spots, "cover": self.cover, "_cover": None}

    def __repr__(self) -> str:
        count = None if self.count is None else to_decimal(self.count)
        return f"<Solution {self.piece}: maximum={self.maximum} proved={self.proved} count={count}>"


def placement_spots(solution: Solution) -> list[Spot]:
    """The placement as the solver holds it, which spares a large board a costly conversion."""
    return solution._spots()
