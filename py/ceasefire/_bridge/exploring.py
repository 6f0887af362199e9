"""Jobs for the board on the page: its answer, its placements and its heat map."""

from time import monotonic

from .._board import to_group
from .._digits import from_decimal
from .._formats.pictures import picture
from .._pieces.rules import conflicts
from .._search import Search, release
from .._solution import Solution, placement_spots
from .._work import Watched
from .protocol import Data, Job, Puzzle, decimal

_FIRST_GLIMPSE_SECONDS, _GLIMPSE_SECONDS = 0.15, 1.0
_MOST_LABELLED_COUNT = 10**5

_searches: dict[str, Search] = {}


def search_for(puzzle: Puzzle) -> Search:
    """The latest search is kept, so that other jobs can read it and "keep going" can resume it."""
    key = repr((puzzle.piece.name, puzzle.board, puzzle.pins))
    if key not in _searches:
        while _searches:
            release(_searches.popitem()[1])
        _searches[key] = Search(puzzle.board, puzzle.piece.name, pins=puzzle.pin_groups)
    return _searches[key]


def solve(puzzle: Data, seconds: float, megabytes: float) -> Job:
    """Updates tell the answer as it grows: the best so far, the maximum, then the count."""
    read = Puzzle.read(puzzle)
    if clashes := conflicts(read.board, read.piece, read.pins):
        return {"conflicts": [clash.line for clash in clashes]}
    search = search_for(read)
    search.memory_limit = megabytes
    steps = Watched(search.steps(explore=True, time_limit=seconds))
    stage, shown = "maximum", (0, 0)
    next_glimpse = monotonic() + _FIRST_GLIMPSE_SECONDS
    for progress in steps:
        improving = stage == "maximum" and monotonic() > next_glimpse
        if progress.stage != stage or improving:
            stage, next_glimpse = progress.stage, monotonic() + _GLIMPSE_SECONDS
            if stage != "maximum" or search.bounds[0]:
                changed, shown = search.bounds != shown, search.bounds
                yield _answer(search.solution(), changed) | {"stage": stage}
        yield progress.fraction
    solution = steps.result
    number = solution.placements.number(solution.placement) if solution.placements else None
    return _answer(solution, search.bounds != shown) | {"number": decimal(number)}


def _answer(solution: Solution, with_placement: bool) -> Data:
    return {
        "maximum": solution.maximum,
        "proved": solution.proved,
        "upperBound": solution.upper_bound,
        "count": decimal(solution.count),
        "limit": solution.limit,
    } | ({"placement": placement_spots(solution)} if with_placement else {})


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
