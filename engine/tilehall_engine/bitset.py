"""Sets of small numbers in two words. Compiled, a set is two registers and these calls vanish."""

from typing import Final

from mypy_extensions import i64

from tilehall_engine.grid import count_cells, lowest_cell

Bits = tuple[i64, i64]
# The first number of the second word.
SEAM: Final = 50


def nothing() -> Bits:
    none: i64 = 0
    return none, none


def only(number: i64) -> Bits:
    # All ones for the second word. A branch here would often be mispredicted.
    high = (SEAM - 1 - number) >> 63
    bit = i64(1) << (number - (SEAM & high))
    return bit & ~high, bit & high


def both(left: Bits, right: Bits) -> Bits:
    return left[0] & right[0], left[1] & right[1]


def either(left: Bits, right: Bits) -> Bits:
    return left[0] | right[0], left[1] | right[1]


def without(left: Bits, right: Bits) -> Bits:
    return left[0] & ~right[0], left[1] & ~right[1]


def overlap(left: Bits, right: Bits) -> i64:
    """1 if the sets share a member, else 0."""
    return 1 if left[0] & right[0] | left[1] & right[1] else 0


def holds(bits: Bits, number: i64) -> i64:
    """1 if the number is a member, else 0."""
    high = (SEAM - 1 - number) >> 63
    return (bits[0] ^ (bits[0] ^ bits[1]) & high) >> (number - (SEAM & high)) & 1


def has_any(bits: Bits) -> bool:
    return bits[0] | bits[1] != 0


def size(bits: Bits) -> i64:
    return count_cells(bits[0]) + count_cells(bits[1])


def lowest(bits: Bits) -> i64:
    high = (bits[0] - 1) >> 63
    return lowest_cell(bits[0] | bits[1] & high) + (SEAM & high)
