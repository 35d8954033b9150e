"""Sets of cells as bits, row after row, and the connectivity question that both games ask.

Each row ends in a spare column that stays empty, so a shift sideways never wraps onto a tile.
A set takes two words, `low` and `high`; a grid small enough for one leaves `high` at 0.
"""

from mypy_extensions import i64


def lowest_cell(cells: i64) -> i64:
    return int(cells & -cells).bit_length() - 1


def count_cells(cells: i64) -> i64:
    count: i64 = 0
    while cells:
        cells &= cells - 1
        count += 1
    return count


def beside(cells: i64, stride: i64) -> i64:
    """The neighbours of one word's cells. Bits may fall off the grid: mask the result."""
    return cells << 1 | cells >> 1 | cells << stride | cells >> stride


def beside_both(low: i64, high: i64, stride: i64, seam: i64) -> tuple[i64, i64]:
    """`beside` for a set whose `high` word starts at cell `seam`."""
    last_row = seam - stride
    return beside(low, stride) | high << last_row, beside(high, stride) | low >> last_row


def count_groups(low: i64, high: i64, from_low: i64, from_high: i64, stride: i64, seam: i64) -> i64:
    """How many connected groups of the set `low, high` hold a cell of the set `from_low, from_high`."""
    from_low &= low
    from_high &= high
    groups: i64 = 0
    while from_low | from_high:
        groups += 1
        group_low = from_low & -from_low
        group_high: i64 = 0 if from_low else from_high & -from_high
        while True:
            from_low &= ~group_low
            from_high &= ~group_high
            if not from_low | from_high:
                return groups
            new_low, new_high = beside_both(group_low, group_high, stride, seam)
            new_low &= low & ~group_low
            new_high &= high & ~group_high
            if not new_low | new_high:
                break
            group_low |= new_low
            group_high |= new_high
    return groups
