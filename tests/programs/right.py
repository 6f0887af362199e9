"""A correct solution to all three problems, as a student might write it."""

import sys
from functools import cache


def scoops(rows):
    oil = {(r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell == "#"}
    partner = {}

    def augment(cell, seen):
        r, c = cell
        for other in oil & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}:
            if other not in seen:
                seen.add(other)
                if other not in partner or augment(partner[other], seen):
                    partner[other] = cell
                    return True
        return False

    return sum(augment(cell, set()) for cell in oil if sum(cell) % 2)


def best(rows, directions):
    cells = {(r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell in ".0"}

    @cache
    def search(free):
        if not free:
            return 0, 1
        held = {first := min(free)}
        for down, across in directions:
            r, c = first
            while (r, c) in cells:
                held.add((r, c))
                r, c = r + down, c + across
        (taken, ways), (left, other_ways) = search(free - held), search(free - {first})
        most = max(taken + 1, left)
        return most, ways * (taken + 1 == most) + other_ways * (left == most)

    return search(frozenset(cells))


sys.setrecursionlimit(10_000)
words = sys.stdin.read().split()
is_oil = len(words) > 2 and words[-1] != "0"
tokens = iter(words[is_oil:])
for case, size in enumerate(tokens, 1):
    board = [next(tokens) for _ in range(int(size))]
    if is_oil:
        print(f"Case {case}: {scoops(board)}")
    elif board and board[0].isdigit():
        print(*best(board, [(0, 1), (1, 0), (1, 1), (1, -1)]))
    elif board:
        print(best(board, [(0, 1), (1, 0)])[0])
