"""Decimal text for integers of any size: `str` and `int` refuse more than 4,300 digits."""

_SAFE_DIGITS = 600  # Below the lowest limit that a program can set.


def to_decimal(number: int) -> str:
    half = number.bit_length() * 3 // 20
    if 2 * half < _SAFE_DIGITS:
        return str(number)
    high, low = divmod(number, 10**half)
    return to_decimal(high) + to_decimal(low).zfill(half)


def from_decimal(text: str) -> int:
    if len(text) < _SAFE_DIGITS:
        return int(text)
    half = len(text) // 2
    shift: int = 10**half
    return from_decimal(text[:-half]) * shift + from_decimal(text[-half:])
