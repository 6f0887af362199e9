import tracemalloc
from itertools import islice

import pytest

from bench.boards import load, random_rows
from ceasefire import Board, InputError, Search, solve
from support import brute
from support.cases import PIECES, empty


@pytest.mark.parametrize("piece", PIECES)
def test_every_pause_has_a_legal_placement_and_true_bounds(piece):
    rows = random_rows(13, 25, seed=3)
    expected = solve(rows, piece, count=True)
    search, checked = Search(rows, piece), set()
    while search.solution().count is None:
        list(islice(search.steps(count=True), 3))  # Abandoning the steps loses nothing.
        solution = search.solution()
        assert (
            len(solution.placement) == solution.maximum <= expected.maximum <= solution.upper_bound
        )
        checked.add(solution.placement)
    assert all(brute.is_legal(rows, piece, placement) for placement in checked)
    assert search.solution().count == expected.count


@pytest.mark.parametrize("piece", PIECES)
def test_no_time_still_gives_a_placement(piece):
    solution = solve(random_rows(30, 15, seed=1), piece, count=True, time_limit=0)
    assert (solution.limit, solution.proved, solution.count, solution.cover) == (
        "time",
        False,
        None,
        None,
    )
    assert 0 < solution.maximum < solution.upper_bound


def test_raising_the_memory_limit_resumes():
    record = load("queens-large")[0]
    search = Search(record["rows"], "queen", memory_limit=0.05)
    list(search.steps(count=True))
    assert (search.solution().limit, search.solution().count) == ("memory", None)
    search.memory_limit = 500
    list(search.steps(count=True))
    assert (search.solution().limit, search.solution().count) == (None, int(record["count"]))


@pytest.mark.parametrize(("piece", "side"), [("domino", 41), ("queen", 15)])
def test_the_memory_estimate_is_near_the_truth(piece, side):
    tracemalloc.start()
    solution = solve(empty(side, side), piece, count=True, memory_limit=8)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert solution.limit == "memory"
    assert 3e6 < peak < 12e6


def test_always_and_never_need_no_count():
    solution = solve(empty(41, 41), "domino", explore=True, memory_limit=1)
    assert solution.count is None
    assert solution.always == {(r, c) for r in range(41) for c in range(41) if (r + c) % 2}
    assert solution.never == set()


def test_a_count_by_determinant_may_come_without_browsing():
    solution = solve(empty(40, 40), "domino", explore=True)
    assert solution.count > 0
    assert (solution.placements, solution.limit) == (None, "size")


def test_a_huge_queen_board_gets_a_legal_placement_and_a_bound():
    rows = random_rows(90, 10, seed=1)
    solution = solve(rows, "queen")
    assert (solution.limit, solution.proved) == ("size", False)
    assert brute.is_legal(rows, "queen", solution.placement)
    assert solution.upper_bound * 0.7 < solution.maximum


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Board(""), "no board"),
        (lambda: Board("../."), "row 2 has 1 cells, expected 2"),
        (lambda: Board("../.?"), r"'\?' in row 2, column 2"),
        (lambda: Board(["." * 2001]), "too large"),
        (lambda: solve("..", "king"), "rook, domino, queen"),
        (lambda: solve("..", "rook", time_limit=float("nan")), "time_limit"),
        (lambda: solve("..", "rook", pins=[[(0, 2)]]), r"\(1, 3\) is off the board"),
        (lambda: solve("../..", "domino", pins=[[(0, 1), (1, 0)]]), "shape"),
        (lambda: solve(".X", "rook", pins=[[(0, 1)]]), "open cells"),
    ],
)
def test_bad_arguments_are_explained(call, message):
    with pytest.raises(InputError, match=message):
        call()
