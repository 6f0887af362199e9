"""The rules again, as naively as possible. Nothing here comes from the package."""

import re
from functools import cache
from itertools import combinations, zip_longest

NOTATION = {
    "rook": "betza:WW",
    "bishop": "betza:FF",
    "queen": "betza:WWFF",
    "king": "betza:WF",
    "knight": "betza:N",
    "amazon": "betza:WWFFN",
    "nightrider": "betza:NN",
    "domino": "shape:11",
}
ATOMS = dict(zip("WFDNAHCZG", ["01", "11", "02", "12", "22", "03", "13", "23", "33"], strict=True))


def open_cells(rows):
    return [(r, c) for r, row in enumerate(rows) for c, symbol in enumerate(row) if symbol == "."]


def is_shape(piece):
    return NOTATION.get(piece, piece).startswith("shape:")


def spots(rows, piece):
    cells = open_cells(rows)
    if not is_shape(piece):
        return [(cell,) for cell in cells]
    drawn, found = NOTATION.get(piece, piece)[6:].split("/"), set()
    for picture in orientations(drawn):
        marks = open_cells([row.replace("1", ".") for row in picture])
        for r, c in cells:
            found.add(tuple([(r + s - marks[0][0], c + d - marks[0][1]) for s, d in marks]))
    free = set(cells)
    return sorted(spot for spot in found if free.issuperset(spot))


@cache
def ways_between(piece, down, across):
    """For each way to make this journey, the number of equal steps that it takes."""
    text, found = NOTATION.get(piece, piece).partition("betza:")[2], []
    for only, letter, doubled in re.findall(r"([sv]?)(\w)(\2?)", text):
        if {"s": abs(across) > abs(down), "v": abs(down) > abs(across), "": True}[only]:
            rides = letter in "RBQ" or (doubled and letter != "K")
            for atom in {"R": "W", "B": "F", "Q": "WF", "K": "WF"}.get(letter, letter):
                found += [
                    steps
                    for steps in range(1, abs(down) + abs(across) + 1 if rides else 2)
                    if sorted([abs(down), abs(across)]) == [steps * int(at) for at in ATOMS[atom]]
                ]
    return found


def clash(rows, piece, one, other):
    if len(one) > 1 or one == other:
        return bool(set(one) & set(other))
    (r, c), (s, d) = one[0], other[0]
    return any(
        all(
            rows[r + (s - r) * k // steps][c + (d - c) * k // steps] != "X" for k in range(1, steps)
        )
        for steps in ways_between(piece, s - r, d - c)
    )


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


def sizes(rows, piece, pins=()):
    """The number of placements of each size."""

    @cache
    def among(candidates):
        if not candidates:
            return [1]
        first, *rest = candidates
        taking = [0, *among(tuple(at for at in rest if not clash(rows, piece, first, at)))]
        return list(map(sum, zip_longest(taking, among(tuple(rest)), fillvalue=0)))

    free = [at for at in spots(rows, piece) if not any(clash(rows, piece, at, p) for p in pins)]
    return [0] * len(pins) + among(tuple(free))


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
