"""The rules again, as naively as possible. Nothing here comes from the package."""

from itertools import combinations


def open_cells(rows):
    return [(r, c) for r, row in enumerate(rows) for c, symbol in enumerate(row) if symbol == "."]


def spots(rows, piece):
    cells = open_cells(rows)
    if piece != "domino":
        return [(cell,) for cell in cells]
    free = set(cells)
    return [((r, c), b) for r, c in cells for b in ((r, c + 1), (r + 1, c)) if b in free]


def clash(rows, piece, one, other):
    if piece == "domino" or one == other:
        return bool(set(one) & set(other))
    (r, c), (s, d) = one[0], other[0]
    if not (r == s or c == d or (piece == "queen" and abs(r - s) == abs(c - d))):
        return False
    steps = max(abs(r - s), abs(c - d))
    between = [rows[r + (s - r) * k // steps][c + (d - c) * k // steps] for k in range(1, steps)]
    return "X" not in between


def is_legal(rows, piece, placement):
    return set(placement) <= set(spots(rows, piece)) and not any(
        clash(rows, piece, *pair) for pair in combinations(placement, 2)
    )


def best_placements(rows, piece, pins=()):
    best = []

    def extend(placed, candidates):
        if best and len(placed) + len(candidates) < len(best[0]):
            return
        if not candidates:
            if best and len(placed) > len(best[0]):
                best.clear()
            best.append(tuple(sorted(placed)))
            return
        first, *rest = candidates
        extend([*placed, first], [spot for spot in rest if not clash(rows, piece, first, spot)])
        extend(placed, rest)

    free = [
        spot for spot in spots(rows, piece) if not any(clash(rows, piece, spot, p) for p in pins)
    ]
    extend(list(pins), free)
    return best


def figures(rows, piece):
    best = best_placements(rows, piece)
    return len(best[0]), len(best)


def is_cover(rows, piece, cover):
    """Every possible piece touches a group, and no group can be touched by two pieces."""
    possible = spots(rows, piece)
    touching = [[spot for spot in possible if set(spot) & set(group)] for group in cover]
    return {spot for each in touching for spot in each} == set(possible) and all(
        clash(rows, piece, *pair) for each in touching for pair in combinations(each, 2)
    )


def orientations(rows):
    for _ in range(4):
        rows = ["".join(column) for column in zip(*rows[::-1], strict=True)]
        yield rows
        yield rows[::-1]
