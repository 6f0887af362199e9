"""Cliques of a graph given as bitmasks: `closed[v]` holds v and its neighbours."""

from collections.abc import Iterable, Sequence

from ..._core.work import Work, batches

_COVER_TRIES = 5_000


def mask_of(vertices: Iterable[int]) -> int:
    return sum([1 << vertex for vertex in vertices])


def members(mask: int) -> list[int]:
    vertices = []
    while mask:
        lowest = mask & -mask
        vertices.append(lowest.bit_length() - 1)
        mask ^= lowest
    return vertices


def neighbourhoods(count: int, cliques: Iterable[Sequence[int]]) -> list[int]:
    """The graph whose edges are those of the cliques."""
    closed = [1 << vertex for vertex in range(count)]
    for clique in cliques:
        mask = mask_of(clique)
        for vertex in clique:
            closed[vertex] |= mask
    return closed


class Graph:
    """Its edges are those of the groups."""

    def __init__(self, count: int, groups: Sequence[Sequence[int]]) -> None:
        self.groups, self.closed = groups, neighbourhoods(count, groups)
        self.groups_of: list[list[int]] = [[] for _ in range(count)]
        for number, group in enumerate(groups):
            for vertex in group:
                self.groups_of[vertex].append(number)


def maximal_cliques(
    closed: list[int], seeds: Sequence[Sequence[int]]
) -> Work[list[tuple[int, ...]]]:
    """Some maximal cliques round each seed that is a clique itself."""
    found: dict[int, None] = {}
    for batch in batches(seeds, 256):
        for seed in batch:
            mask, common = 0, -1
            for vertex in seed:
                mask |= 1 << vertex
                common &= closed[vertex]
            untried = common if common & mask == mask else 0
            while untried:
                clique, candidates = mask, common & ~mask
                while candidates:
                    vertex = ((candidates & untried) or candidates).bit_length() - 1
                    clique |= 1 << vertex
                    candidates &= closed[vertex] & ~clique
                found[clique] = None
                untried &= ~clique
        yield 0.0
    return [tuple(members(clique)) for clique in found]


def clique_cover(closed: list[int], independent: list[int]) -> Work[list[list[int]] | None]:
    """Share out all vertices among cliques, one round each independent vertex, or give up.

    Backtracking, most constrained vertex first; None does not prove that there is no such cover.
    """
    groups = [1 << vertex for vertex in independent]
    stack = [(groups, [closed[v] for v in independent], (1 << len(closed)) - 1 - sum(groups))]
    for tries in range(_COVER_TRIES):
        if not stack:
            break
        groups, welcome, homeless = stack.pop()
        if not homeless:
            return [members(group) for group in groups]
        vertex = _most_constrained(homeless, welcome)
        for index, mask in enumerate(welcome):
            if mask >> vertex & 1:
                grown, narrowed = groups.copy(), welcome.copy()
                grown[index] |= 1 << vertex
                narrowed[index] &= closed[vertex]
                stack.append((grown, narrowed, homeless ^ 1 << vertex))
        yield tries / _COVER_TRIES
    return None


def piercing_groups(
    count: int, groups: Sequence[Sequence[int]], options: Sequence[Sequence[int]]
) -> Work[list[int] | None]:
    """One of the groups from each list of options, so that they hold every vertex, or give up.

    Backtracking, most constrained vertex first; None does not prove that there is no such choice.
    """
    masks = list(map(mask_of, groups))
    stack: list[tuple[list[int], Sequence[Sequence[int]], int]] = [([], options, (1 << count) - 1)]
    for tries in range(_COVER_TRIES):
        if not stack:
            break
        chosen, undecided, bare = stack.pop()
        if not bare:
            return chosen
        vertex = _most_constrained(bare, [masks[group] for own in undecided for group in own])
        for index, own in enumerate(undecided):
            for group in own:
                if masks[group] >> vertex & 1:
                    rest = [*undecided[:index], *undecided[index + 1 :]]
                    stack.append(([*chosen, group], rest, bare & ~masks[group]))
        yield tries / _COVER_TRIES
    return None


def _most_constrained(wanted: int, offers: list[int]) -> int:
    """A wanted vertex that few of the offers hold."""
    once = twice = thrice = 0
    for mask in offers:
        once, twice, thrice = once | mask, twice | once & mask, thrice | twice & mask
    return (wanted & ~once or wanted & ~twice or wanted & ~thrice or wanted).bit_length() - 1
