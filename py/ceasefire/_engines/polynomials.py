"""Polynomials with whole coefficients, packed into one integer (Kronecker's substitution).

Idea: give each coefficient a field too wide to overflow. Integers then add and multiply as the
polynomials do.

Cost of a product: that of multiplying integers of (degree x field) bits.
"""

from collections.abc import Sequence

from .._core.work import Budget, Work

_MOST_PRODUCT_BITS = 20_000_000  # Beyond this, one multiplication would take seconds.


def unpacked(number: int, field: int) -> list[int]:
    """The coefficients, lowest first. A field is a whole number of bytes.

    >>> unpacked(257**2, 8)
    [1, 2, 1]
    """
    data, size = number.to_bytes((number.bit_length() + 7) // 8, "little"), field // 8
    return [int.from_bytes(data[at : at + size], "little") for at in range(0, len(data), size)]


def product(factors: Sequence[Sequence[int]], budget: Budget) -> Work[list[int]]:
    """Neighbours are multiplied in rounds, so that large numbers meet only at the end."""
    degree = sum([len(factor) - 1 for factor in factors])
    field = sum([(sum(factor) - 1).bit_length() for factor in factors]) // 8 * 8 + 8
    while len(factors) > 1 and degree * field > _MOST_PRODUCT_BITS:
        yield from budget.pause("size")
    while len(factors) > 1:
        paired = []
        for one, other in zip(factors[::2], factors[1::2], strict=False):
            field = (sum(one) * sum(other)).bit_length() // 8 * 8 + 8
            paired.append(unpacked(_packed(one, field) * _packed(other, field), field))
            yield 0.0
        factors = [*paired, *factors[2 * len(paired) :]]
    return list(factors[0]) if factors else [1]


def _packed(coefficients: Sequence[int], field: int) -> int:
    data = b"".join([each.to_bytes(field // 8, "little") for each in coefficients])
    return int.from_bytes(data, "little")
