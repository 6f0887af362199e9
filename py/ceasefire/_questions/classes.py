"""The best placements up to symmetry, by Burnside's lemma.

The classes number the mean, over the symmetries, of the placements that each leaves as they are.
A symmetry carries each part of the board round a cycle of parts. What stands in the first of them
settles the rest, and must come back unchanged.
"""

from collections.abc import Callable
from math import prod

from .._core.board import Spot
from .._core.work import Work
from .._engines.independent.search import MOST_VERTICES, IndependentSetSearch
from .._methods.method import Choice, Method
from .._rules.symmetry import Symmetry, cycles, keeping
from .findings import Position


def symmetries_of(position: Position) -> list[Symmetry]:
    """Those that keep the board, the piece and the pins."""
    board, piece, pins = position
    kept = keeping(board, piece.symmetries)
    return [at for at in kept if not pins or set(map(_mover(position, at), pins)) == set(pins)]


def count_classes(method: Method, position: Position) -> Work[int]:
    symmetries, choices = symmetries_of(position), (yield from method.choices())
    total = prod([choice.ways for choice in choices])
    for symmetry in symmetries[1:]:  # The first is the identity.
        total += yield from _unchanged(method, choices, _mover(position, symmetry))
    return total // len(symmetries)


def _mover(position: Position, symmetry: Symmetry) -> Callable[[Spot], Spot]:
    image = symmetry.of_cells(position.board.height, position.board.width)
    return lambda spot: tuple(sorted([image[cell] for cell in spot]))


def _unchanged(method: Method, choices: list[Choice], move: Callable[[Spot], Spot]) -> Work[int]:
    home = {
        spot: (part, number)
        for part, choice in enumerate(choices)
        for number, option in enumerate(choice.options)
        for spot in option
    }
    ways = []
    for cycle in cycles([home[move(choice.options[0][0])][0] for choice in choices]):
        choice = choices[cycle[0]]
        spots = [option[0] for option in choice.options]
        for _ in cycle:
            spots = list(map(move, spots))
        orbits = cycles([home[spot][1] for spot in spots])
        if len(orbits) == len(spots):
            ways.append(choice.ways)
        else:
            while len(spots) > MOST_VERTICES:
                yield from method.budget.pause("size")
            search = IndependentSetSearch(len(spots), choice.groups, choice.size)
            ways.append((yield from search.count_symmetric(orbits, method.budget)))
        if not ways[-1]:
            break
        yield 0.0
    return prod(ways)
