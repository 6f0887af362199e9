"""Every independent set of one size, one by one. It needs no preparation, so it suits many graphs.

Idea: two families of cliques each share out the vertices, as rows and columns do. A set takes at
most one vertex from a clique, so a family with fewer live cliques than are still needed is a dead
end, and one with just enough must use them all. Branch on the clique with the fewest vertices left.

Invariant: a node's cliques hold exactly the vertices that are still free.

Cost: a few microseconds for each node, and memory for one branch. The nodes are at least as many as
the sets, and exponential in the number of cliques to spare.
"""

from collections.abc import Iterator, Sequence

_NODES_PER_PAUSE = 1000


def independent_sets(
    rows: list[int], columns: list[int], compatible: Sequence[int], size: int
) -> Iterator[list[int]]:
    """At each pause, the sets found since the last one. Sets and cliques are bitmasks.

    `compatible[v]` is the vertices that may share a set with v. The size is above zero.

    >>> list(independent_sets([0b0011, 0b1100], [0b0101, 0b1010], [8, 4, 2, 1], 2))
    [[9, 6]]
    """
    stack, vertices_in = [(rows, columns, 0, size)], int.bit_count
    while stack:
        found: list[int] = []
        for _ in range(_NODES_PER_PAUSE):
            if not stack:
                break
            rows, columns, taken, needed = stack.pop()
            if len(rows) > len(columns):
                rows, columns = columns, rows
            clique = min(rows + columns if len(columns) == needed else rows, key=vertices_in)
            if len(rows) > needed:  # Then this row may stay empty.
                others = ~clique
                left = [free for column in columns if (free := column & others)]
                if len(left) >= needed:
                    stack.append(([row for row in rows if row != clique], left, taken, needed))
            needed -= 1
            while clique:
                vertex = clique.bit_length() - 1
                clique ^= (bit := 1 << vertex)
                if not needed:
                    found.append(taken | bit)
                    continue
                allowed = compatible[vertex]
                across = [free for row in rows if (free := row & allowed)]
                if len(across) >= needed:
                    down = [free for column in columns if (free := column & allowed)]
                    if len(down) >= needed:
                        stack.append((across, down, taken | bit, needed))
        yield found
