"""SVG's path notation, reduced to moves, lines and cubic curves. A point is x + yj."""

import re
from cmath import phase, rect
from collections.abc import Iterator
from math import ceil, pi, sqrt, tan, tau

_ARITY = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "Q": 4, "T": 2, "A": 7, "Z": 0}


def segments(d: str) -> Iterator[tuple[str, list[complex]]]:
    """Each is M, L, C or Z, with its points. Arcs must not be rotated.

    >>> list(segments("M1 2h3v-2z"))
    [('M', [(1+2j)]), ('L', [(4+2j)]), ('L', [(4+0j)]), ('Z', [])]
    """
    here = start = control = 0j
    for letter, text in re.findall(r"([A-Za-z])([^A-Za-z]*)", d):
        kind, numbers = letter.upper(), list(map(float, re.findall(r"-?(?:\d*\.\d+|\d+)", text)))
        if len(numbers) != _ARITY.get(kind):
            raise ValueError(f"cannot follow the path at {letter}{text}")
        origin = here if letter.islower() else 0j
        pairs = numbers[-2:] if kind == "A" else numbers
        points = [origin + complex(x, y) for x, y in zip(pairs[::2], pairs[1::2], strict=False)]
        if kind == "H":
            kind, points = "L", [complex(origin.real + numbers[0], here.imag)]
        elif kind == "V":
            kind, points = "L", [complex(here.real, origin.imag + numbers[0])]
        elif kind in "QT":
            control = points[0] if kind == "Q" else 2 * here - control
            kind = "C"
            points = [(here + 2 * control) / 3, (points[-1] + 2 * control) / 3, points[-1]]
        if kind == "A":
            yield from (("C", curve) for curve in _arc(here, points[0], numbers))
        else:
            yield kind, points
        here = points[-1] if points else start
        start = here if kind == "M" else start


def _arc(start: complex, end: complex, numbers: list[float]) -> Iterator[list[complex]]:
    """Squash the ellipse into a circle, and follow that by at most a quarter at a time."""
    radius, upright, _, large, clockwise = numbers[:5]
    stretch = upright / radius
    start, end = (complex(point.real, point.imag / stretch) for point in (start, end))
    if start == end:
        return
    half = (end - start) / 2
    aside = sqrt(max(0.0, (radius / abs(half)) ** 2 - 1)) * (1 if large != clockwise else -1)
    centre = start + half * (1 + 1j * aside)
    spoke = start - centre
    turn = phase((end - centre) / spoke) % tau - (0 if clockwise else tau)
    count = ceil(abs(turn) / (pi / 2) - 0.01) or 1
    pull = 4j / 3 * tan(turn / count / 4)
    for _ in range(count):
        following = spoke * rect(1, turn / count)
        curve = [centre + spoke * (1 + pull), centre + following * (1 - pull), centre + following]
        yield [complex(point.real, point.imag * stretch) for point in curve]
        spoke = following
