"""Jobs for the board on the page: its answer, its placements and its heat map."""

from time import monotonic

from .._core.board import to_group
from .._core.errors import LimitError
from .._core.words import from_decimal
from .._core.work import Watched
from .._pieces.rules import conflicts
from .._questions.search import Search, release
from .._questions.solution import placement_spots
from .._text.pictures import picture
from .protocol import Allowance, AtLimit, Data, Job, Puzzle, decimal

_FIRST_GLIMPSE_SECONDS, _GLIMPSE_SECONDS = 0.15, 1.0
_MOST_LABELLED_COUNT = 10**5
_MOST_MEGABYTES = (
    2000  # WebAssembly's memory ends at 4 GiB, and the engines' figure is an estimate.
)

_searches: dict[str, Search] = {}


def search_for(puzzle: Puzzle) -> Search:
    """The latest search is kept, so that other jobs can read it."""
    key = repr((puzzle.piece.name, puzzle.board, puzzle.pins))
    if key not in _searches:
        while _searches:
            release(_searches.popitem()[1])
        _searches[key] = Search(puzzle.board, puzzle.piece.name, pins=puzzle.pin_groups)
    return _searches[key]


def solve(puzzle: Data, seconds: float, megabytes: float) -> Job:
    """Updates tell the answer as it grows: the best so far, the maximum, then the count.

    It waits at each limit, and goes on with twice as much of whatever ran out.
    """
    read = Puzzle.read(puzzle)
    if clashes := conflicts(read.board, read.piece, read.pins):
        return {"conflicts": [clash.line for clash in clashes]}
    search = search_for(read)
    search.memory_limit = megabytes
    teller, allowance = _Teller(search), Allowance(seconds)
    while True:
        steps = Watched(search.steps(explore=True))
        for progress in allowance.timing(steps):
            if teller.has_news(progress.stage) or allowance.spent:
                yield teller.answer(progress.stage)
            yield progress.fraction
            if allowance.spent:
                yield from allowance.renew()
        solution = steps.result
        if solution.limit is None:
            placements = solution.placements
            number = placements.number(solution.placement) if placements else None
            return teller.answer("done") | {"number": decimal(number)}
        yield teller.answer(teller.stage)
        if solution.limit == "memory" and search.memory_limit < _MOST_MEGABYTES:
            yield AtLimit("memory", search.memory_limit)
            search.memory_limit = min(2 * search.memory_limit, _MOST_MEGABYTES)
        elif solution.limit == "size" and solution.count is None:
            yield AtLimit("size")
        else:
            raise LimitError(solution.limit)


class _Teller:
    """Tells a search's answer now and then, with the placement only if that may have changed."""

    def __init__(self, search: Search) -> None:
        self.stage = "maximum"
        self._search = search
        self._told: tuple[int, int] | None = None
        self._next_glimpse = monotonic() + _FIRST_GLIMPSE_SECONDS

    def has_news(self, stage: str) -> bool:
        improving = stage == "maximum" and monotonic() > self._next_glimpse
        return stage != self.stage or (improving and self._search.bounds[0] > 0)

    def answer(self, stage: str) -> Data:
        solution = self._search.solution()
        changed, self._told = self._search.bounds != self._told, self._search.bounds
        self.stage, self._next_glimpse = stage, monotonic() + _GLIMPSE_SECONDS
        return {
            "stage": stage,
            "maximum": solution.maximum,
            "proved": solution.proved,
            "upperBound": solution.upper_bound,
            "count": decimal(solution.count),
        } | ({"placement": placement_spots(solution)} if changed else {})


def browse(puzzle: Data, number: str | None, seed: int | None) -> Job:
    """The placement with this number, or else a random one."""
    read = Puzzle.read(puzzle)
    yield 0.0
    if not (placements := search_for(read).solution().placements):
        return None
    chosen = placements.nth(from_decimal(number)) if number else placements.random(seed)
    return {"placement": read.spots(chosen), "number": number or decimal(placements.number(chosen))}


def heat(puzzle: Data) -> Job:
    read = Puzzle.read(puzzle)
    solution = search_for(read).solution()
    yield 0.0
    if solution.always is None or solution.never is None:
        return None
    always, never = read.spots([tuple(solution.always), tuple(solution.never)])
    result: Data = {"always": always, "never": never, "shares": None, "uses": None}
    if placements := solution.placements:
        cells = to_group(read.board, range(len(read.board.cells)))
        result["shares"] = [round(placements.share(cell), 3) for cell in cells]
        if placements.count < _MOST_LABELLED_COUNT:
            result["uses"] = [placements.uses(cell) for cell in cells]
    return result


def uses(puzzle: Data, cell: int) -> Job:
    read = Puzzle.read(puzzle)
    yield 0.0
    placements = search_for(read).solution().placements
    return placements and decimal(placements.uses(divmod(cell, read.board.width)))


def reach(puzzle: Data, cell: int) -> Job:
    """The ends of each line that a piece on the cell holds."""
    read = Puzzle.read(puzzle)
    yield 0.0
    return [(cell, ray[-1]) for ray in read.piece.rays(read.board, cell)]


def text(puzzle: Data, placement: list[list[int]]) -> Job:
    read = Puzzle.read(puzzle)
    yield 0.0
    return picture(read.board, read.piece.name, [to_group(read.board, at) for at in placement])


JOBS = (solve, browse, heat, uses, reach, text)
