from random import Random

import pytest

from bench.boards import random_rows
from ceasefire import Board
from ceasefire._core.board import painted
from ceasefire._core.work import Budget, finish
from ceasefire._engines.matching import lattice, repair
from ceasefire._engines.matching.maximum import FREE
from ceasefire._methods import matching as matching_method
from ceasefire._methods.choice import method_for
from ceasefire._questions.search import as_position
from ceasefire._rules.notation import piece_named
from ceasefire._web.session import Session


def maximised(board, piece, previous=None):
    method = method_for(board, piece_named(piece), Budget(100), previous)
    finish(method.start())
    lower, upper = method.bounds()
    finish(method.maximise())
    assert lower <= method.bounds()[0] == method.bounds()[1] <= upper
    return method


def assert_proved(matching):
    """A matching and a cover of one size prove each other."""
    pairs = [(u, v) for u, v in enumerate(matching.left_mate) if v != FREE]
    assert pairs == sorted((u, v) for v, u in enumerate(matching.right_mate) if u != FREE)
    assert all(v in matching.left[u] for u, v in pairs)
    left, right = map(set, matching.cover())
    assert len(left) + len(right) == len(pairs)
    assert all(u in left or right.issuperset(own) for u, own in enumerate(matching.left))


def described(method):
    """The graph and its parts as pieces on the board, whatever numbers the vertices have."""
    left, right = method.matching.left, method.matching.right
    edges = sorted((u, v) for u, own in enumerate(left) for v in own)
    assert edges == sorted((u, v) for v, own in enumerate(right) for u in own)
    parts = finish(method.parts())
    return sorted(method.spots(edges)), [
        (method.vertex_cells(part.left, part.right), part.edges) for part in parts
    ]


@pytest.mark.parametrize("most_levels", [1024, 4])
def test_the_lattice_proves_its_matching(most_levels, monkeypatch):
    monkeypatch.setattr(lattice, "_MOST_LEVELS", most_levels)
    for seed in range(150):
        random = Random(seed)
        rows = random_rows(random.randint(1, 36), random.randint(0, 40), seed=seed)
        assert_proved(maximised(Board(rows[: random.randint(1, 36)]), "domino").matching)


@pytest.mark.parametrize("side", [52, 80])
def test_the_lattice_in_one_long_corridor(side):
    """The greedy start leaves two gaps, hundreds or thousands of steps apart."""
    turns = ["X" * (side - 1) + ".", "." + "X" * (side - 1)]
    board = Board([turns[row // 2 % 2] if row % 2 else "." * side for row in range(side)])
    matching = maximised(board, "domino").matching
    assert_proved(matching)
    assert len(matching) == board.cells.count(".") // 2


@pytest.mark.parametrize("batch", [2048, 2])
@pytest.mark.parametrize("piece", ["rook", "bishop", "domino"])
def test_a_repair_equals_a_fresh_start(piece, batch, monkeypatch):
    monkeypatch.setattr(matching_method, "_FEWEST_REPAIRED_CELLS", 0)
    monkeypatch.setattr(repair, "BATCH", batch)
    for seed in range(15):
        random = Random(seed)
        board = Board(random_rows(random.randint(2, 10), random.randint(0, 30), seed=seed)[1:])
        method = maximised(board, piece)
        for _ in range(12):
            for _ in range(random.choice([0, 1, 1, 5])):
                board = painted(board, [random.randrange(len(board.cells))], random.choice("..Xo"))
            previous, placement = method, method.placement()()
            assert previous.edited(board, Budget(1)) is not None
            method = maximised(board, piece, previous)
            assert_proved(method.matching)
            assert described(method) == described(maximised(board, piece))
            assert previous.placement()() == placement


def test_only_a_finished_method_on_a_similar_board_is_repaired():
    board = Board(random_rows(100, 10, seed=1))
    near, budget = painted(board, [0, 1], "o"), Budget(1)
    assert method_for(board, piece_named("rook"), budget).edited(near, budget) is None
    method = maximised(board, "rook")
    assert method.edited(near, budget).bounds()[0] >= method.bounds()[0] - 3
    assert method.edited(painted(board, range(50), "o"), budget) is None
    assert method.edited(Board([*board.rows, "." * 100]), budget) is None
    assert maximised(near, "domino", method).bounds() == maximised(near, "domino").bounds()


def test_the_page_starts_from_the_board_before_an_edit():
    board, session = Board(random_rows(100, 10, seed=1)), Session()
    maximum = finish(session.inquiry(as_position(board, "domino")).steps()).maximum
    lower, upper = session.inquiry(as_position(painted(board, [5050], "X"), "domino")).bounds
    assert maximum - 1 <= lower <= upper <= maximum
