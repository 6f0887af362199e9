"""Textbook algorithms that report each step. They are for watching; the solvers do not use them."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from .._core.board import Spot
from .._rules.model import Model
from .graph import Graph

MOST_TRACED_CELLS = 2_500
MOST_BACKTRACKING_STEPS = 600


class Step(NamedTuple):
    """`add` and `remove` change the placement; the other fields are only shown."""

    kind: str
    add: Sequence[Spot] = ()
    remove: Sequence[Spot] = ()
    path: Sequence[Spot] = ()
    """Pieces that are by turns absent and present."""
    groups: Sequence[Spot] = ()
    """Cells to draw attention to; the cover, in a step of that kind."""
    vertices: Sequence[int] = ()
    """The same in the graph, counting its left vertices and then its right ones."""
    figures: dict[str, int] | None = None
    """The numbers in the step's caption. A `total` or a `record` counts the pins too."""


def matching_trace(graph: Graph, pinned: int = 0) -> Iterator[Step]:
    """Kuhn's method: an augmenting path from each left vertex in turn; then König's cover."""
    spot_of = {(u, v): spot for u, v, spot in graph.edges}
    neighbours: list[list[int]] = [[] for _ in graph.left]
    for u, v in spot_of:
        neighbours[u].append(v)
    left_mate: dict[int, int] = {}
    right_mate: dict[int, int] = {}

    def search(roots: list[int]) -> tuple[list[int], dict[int, int], int | None]:
        """The left vertices reached, where each right one was reached from, and a free one."""
        queue, came_from = list(roots), {}
        for u in queue:
            for v in neighbours[u]:
                if v not in came_from:
                    came_from[v] = u
                    if v not in right_mate:
                        return queue, came_from, v
                    queue.append(right_mate[v])
        return queue, came_from, None

    def showing(kind: str, vertices: list[int], **figures: int) -> Step:
        groups = [cells[vertex] for vertex in vertices]
        return Step(kind, groups=groups, vertices=vertices, figures=figures)

    cells = graph.left + graph.right
    yield Step("start")
    for root in range(len(graph.left)):
        _, came_from, end = search([root])
        if end is None:
            yield showing("stuck", [root])
            continue
        path: list[Spot] = []
        while end is not None:
            u = came_from[end]
            previous, left_mate[u], right_mate[end] = left_mate.get(u), end, u
            path += [spot_of[u, v] for v in (end, previous) if v is not None]
            end = previous
        path.reverse()
        moved = len(path) // 2
        yield showing("path" if moved else "room", [root], moved=moved)._replace(path=path)
        figures = {"total": pinned + len(left_mate), "moved": moved}
        yield Step("flip" if moved else "add", path[::2], path[1::2], figures=figures)
    roots = [u for u in range(len(graph.left)) if u not in left_mate]
    reached, came_from, _ = search(roots)
    reached_right = [len(graph.left) + v for v in came_from]
    if roots and left_mate:
        yield showing("search", reached + reached_right, roots=len(roots))
    missed = sorted(left_mate.keys() - set(reached))
    figures = {"total": pinned + len(left_mate), "left": len(missed), "right": len(reached_right)}
    kind = "none" if not left_mate else "cover" if roots else "full"
    yield showing(kind, missed + reached_right, **figures)


def backtracking_trace(model: Model, best: list[Spot], pinned: int = 0) -> Iterator[Step]:
    """Branch and bound over the groups of the model's first cover, such as the queens' row runs.

    A search that is cut short ends on `best`.
    """
    yield Step("begin")
    search = _backtrack(model, pinned)
    standing: list[Spot] = []
    record: list[Spot] = []
    for step in islice(search, MOST_BACKTRACKING_STEPS):
        standing = [spot for spot in standing if spot not in step.remove] + list(step.add)
        record = standing if step.kind == "record" else record
        yield step
    if next(search, None):
        figures = {"total": pinned + len(best), "steps": MOST_BACKTRACKING_STEPS}
        yield Step("skip", best, standing, figures=figures)
    else:
        yield Step("exhausted", record, standing, figures={"total": pinned + len(record)})


def _backtrack(model: Model, pinned: int) -> Iterator[Step]:
    run_of = {spot: group for group in model.covers[0] for spot in model.groups[group]}
    free = sorted(run_of)

    def cells(spots: list[int]) -> list[Spot]:
        return [tuple(sorted({cell for spot in spots for cell in model.spot(spot)}))]

    stack: list[tuple[int, list[int]]] = []
    record = 0
    while True:
        open_runs_left = len({run_of[spot] for spot in free})
        if len(stack) + open_runs_left > record and free:
            spot, *rest = free
            stack.append((spot, rest))
            held = {other for group in model.groups_of[spot] for other in model.groups[group]}
            free = [other for other in rest if other not in held]
            figures = {"total": pinned + len(stack), "free": len(free)}
            yield Step("place", [model.spot(spot)], groups=cells(free), figures=figures)
            continue
        if len(stack) > record:
            record = len(stack)
            yield Step("record", figures={"total": pinned + record})
        else:
            figures = {
                "total": pinned + len(stack),
                "runs": open_runs_left,
                "record": pinned + record,
            }
            yield Step("prune", groups=cells(free), figures=figures)
        if not stack:
            return
        spot, free = stack.pop()
        yield Step("back", remove=[model.spot(spot)], groups=cells(free))
