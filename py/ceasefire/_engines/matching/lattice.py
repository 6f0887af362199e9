"""The matching engine's breadth-first search, a whole level at a time, for graphs like grids.

Idea: when every left vertex u meets the right vertices u + offset, for the same few offsets, a set
of vertices is one big integer, and its neighbours are a few shifts of it.

Invariant: the distances are exactly those of a search that takes one vertex at a time.

Cost: a few passes over V bits for each level, however few vertices the level has.
"""

from collections.abc import Callable, Sequence
from itertools import repeat
from operator import call, itemgetter, sub
from struct import unpack
from typing import Any

from ..._core.work import Work

UNREACHABLE = 1 << 29
_MOST_LEVELS = 1024  # Beyond this, as in a maze, a vertex at a time is quicker.
_LEVELS_PER_PAUSE = 16
_BINARY_DIGITS = bytes.maketrans(b"01", b"\0\1")


def lattice_neighbours(
    left: bytes, right: bytes, offsets: Sequence[int]
) -> tuple[list[Sequence[int]], list[Sequence[int]]]:
    """Both sides' neighbours, from a flag (0 or 1) for each vertex that is present."""
    vertices, backwards = list(range(len(left))), [-offset for offset in reversed(offsets)]
    return _neighbours(left, right, vertices, offsets), _neighbours(
        right, left, vertices, backwards
    )


def _neighbours(
    own: bytes, other: bytes, vertices: list[int], offsets: Sequence[int]
) -> list[Sequence[int]]:
    """The same as testing each offset of each vertex, but without a Python step for each.

    Read as one big integer, the flags add up to a byte for each vertex that tells which of its
    neighbours are present. That byte chooses the getter that picks them out.
    """
    patterns = sum(
        [_number(other[offset:] + other[:offset]) << bit for bit, offset in enumerate(offsets)]
    )
    codes = (patterns & _number(own) * 0b1111).to_bytes(len(own), "little")
    around = zip(*[vertices[offset:] + vertices[:offset] for offset in offsets], strict=True)
    return list(map(call, map(_PICKERS.__getitem__, codes), around))


def _number(flags: bytes) -> int:
    return int.from_bytes(flags, "little")


def _picker(code: int) -> Callable[[Sequence[int]], Any]:
    """Returns a tuple of the items whose bits are set in the code."""
    wanted = [bit for bit in range(4) if code >> bit & 1]
    if len(wanted) > 1:
        return itemgetter(*wanted)
    return itemgetter(slice(wanted[0], wanted[0] + 1) if wanted else slice(0))


_PICKERS = tuple(map(_picker, range(16)))


def lattice_distances(
    offsets: Sequence[int], left_mate: list[int], free: list[int], size: int, done: float
) -> Work[tuple[list[int], int] | None]:
    """The distances of `size` right vertices from the free ones, and how many are reachable.

    None if the search goes too deep. Vertices with no edge at all are gaps in the lattice.
    """
    paired_at = _paired_at_offsets(offsets, left_mate)
    frontier = reached = _bit_set(free, size)
    planes = [0] * UNREACHABLE.bit_length()  # Plane k: the vertices whose distance has bit k.
    for distance in range(1, _MOST_LEVELS):
        neighbours = mates = 0
        for offset in offsets:
            neighbours |= _shifted(frontier, -offset)
        for offset, paired in paired_at.items():
            mates |= _shifted(neighbours & paired, offset)
        before, reached = reached, reached | mates
        frontier = reached ^ before
        if not frontier:
            planes[-1] = reached ^ ((1 << size) - 1)
            return _numbers(planes, size), reached.bit_count()
        for bit in range(distance.bit_length()):
            if distance >> bit & 1:
                planes[bit] |= frontier
        if distance % _LEVELS_PER_PAUSE == 0:
            yield done
    return None


def _shifted(bits: int, offset: int) -> int:
    return bits << offset if offset > 0 else bits >> -offset


def _bit_set(members: list[int], size: int) -> int:
    flags = bytearray(size // 8 + 1)
    for member in members:
        flags[member >> 3] |= 1 << (member & 7)
    return int.from_bytes(flags, "little")


def _paired_at_offsets(offsets: Sequence[int], mates: list[int]) -> dict[int, int]:
    """For each offset, the vertices whose mate lies there. A mate of -1 will shift off the end."""
    code_of = {offset: code for code, offset in enumerate(offsets, 1)}
    codes = bytes(map(code_of.get, map(sub, mates, range(len(mates))), repeat(0)))[::-1]
    return {
        offset: int(codes.translate((b"0" * code + b"1").ljust(256, b"0")), 2)
        for offset, code in code_of.items()
    }


def _numbers(planes: list[int], size: int) -> list[int]:
    """The 32-bit numbers whose bits the planes hold, gathered a byte at a time."""
    words = bytearray(4 * size)
    for byte in range(4):
        lane = 0
        for bit, plane in enumerate(planes[8 * byte : 8 * byte + 8]):
            lane |= int.from_bytes(f"{plane:b}".encode().translate(_BINARY_DIGITS), "big") << bit
        words[byte::4] = lane.to_bytes(size, "little")
    return list(unpack(f"<{size}I", words))
