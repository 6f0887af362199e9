"""Counts by size and by symmetry, in text."""

from collections.abc import Sequence

from .._core.words import plural, to_decimal


def classes_sentence(classes: int, symmetries: Sequence[str]) -> str:
    ways = f"{to_decimal(classes)} way{'s' * (classes != 1)} up to symmetry"
    if len(symmetries) == 1:
        return f"{ways}: no turn or mirror image keeps the position."
    return f"{ways}: {', '.join(symmetries[1:])}."


def sizes_table(sizes: Sequence[int], noun: str) -> str:
    labels = [plural(size, noun) for size in range(len(sizes))]
    counts = list(map(to_decimal, sizes))
    left, right = max(map(len, labels)), min(max(map(len, counts)), 60)
    rows = [
        f"{label:<{left}}  {count:>{right}}" for label, count in zip(labels, counts, strict=True)
    ]
    return "\n".join(["Placements of exactly:", *rows[:-1], f"{rows[-1]}  (the most)"])
