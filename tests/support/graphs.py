"""Bipartite graphs for the engines' tests, and their matchings listed one by one."""

from ceasefire._core.work import finish
from ceasefire._engines.matching.decomposition import decompose
from ceasefire._engines.matching.maximum import Matching


def random_graph(random, most=7):
    """Both sides' neighbours. Copied rows and columns make interchangeable vertices."""
    rows, columns, density = random.randint(1, most), random.randint(1, most), random.random()
    table = [[random.random() < density for _ in range(columns)] for _ in range(rows)]
    if random.random() < 0.5:
        picked = random.choices(range(columns), k=columns)
        table = [[row[at] for at in picked] for row in random.choices(table, k=rows)]
    return sides(table)


def sides(table):
    return [
        [tuple(at for at, joined in enumerate(row) if joined) for row in rows]
        for rows in (table, zip(*table, strict=True))
    ]


def grid(cells):
    """Dominoes on a set of cells, and the cells that each side's vertices stand for."""
    even, odd = [sorted(cell for cell in cells if sum(cell) % 2 == side) for side in (0, 1)]
    number = {cell: at for side in (even, odd) for at, cell in enumerate(side)}

    def around(r, c):
        near = (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c)
        return tuple(number[cell] for cell in near if cell in number)

    return [[around(*cell) for cell in side] for side in (even, odd)], (even, odd)


def rectangle(height, width):
    return {(r, c) for r in range(height) for c in range(width)}


def parts_of(left, right):
    matching = Matching(left, right)
    finish(matching.maximise())
    return finish(decompose(matching))


def all_matchings(left):
    found = [{}]
    for u, neighbours in enumerate(left):
        found += [mates | {v: u} for mates in found for v in neighbours if v not in mates]
    return [frozenset((u, v) for v, u in mates.items()) for mates in found]


def largest_matchings(left):
    matchings = all_matchings(left)
    most = max(map(len, matchings))
    return {matching for matching in matchings if len(matching) == most}
