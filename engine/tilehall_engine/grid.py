"""Sets of cells as bits, row after row, and the connectivity question that both games ask.

Each row ends in a spare column that stays empty, so a shift sideways never wraps onto a tile.
A set takes two words, `low` and `high`; a grid small enough for one leaves `high` at 0.
"""

from mypy_extensions import i64


def lowest_cell(cells: i64) -> i64:
    # The mask shows the C compiler that no big integer can arise.
    return i64(int(cells & -cells & 0x0FFFFFFFFFFFFFFF).bit_length()) - 1


def count_cells(cells: i64) -> i64:
    """Adds up pairs of bits, then fours, then bytes. A loop's branches would cost more."""
    cells -= cells >> 1 & 0x0555555555555555
    cells = (cells & 0x0333333333333333) + (cells >> 2 & 0x0333333333333333)
    return ((cells + (cells >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56 & 127


def without_spare_column(cells: i64, stride: i64, rows: i64) -> i64:
    """One word's cells with the rows closed up."""
    width = stride - 1
    closed_up: i64 = 0
    for row in range(rows):
        closed_up |= cells >> row & ((i64(1) << width) - 1) << row * width
    return closed_up


def beside(cells: i64, stride: i64) -> i64:
    """The neighbours of one word's cells. Bits may fall off the grid: mask the result."""
    return cells << 1 | cells >> 1 | cells << stride | cells >> stride


def beside_both(low: i64, high: i64, stride: i64, seam: i64) -> tuple[i64, i64]:
    """`beside` for a set whose `high` word starts at cell `seam`."""
    last_row = seam - stride
    return beside(low, stride) | high << last_row, beside(high, stride) | low >> last_row


def _twice_beside(cells: i64, above: i64, below: i64) -> i64:
    left = cells << 1
    right = cells >> 1
    return cells & ((left | right) & (above | below) | left & right | above & below)


def crowded(low: i64, high: i64, stride: i64, seam: i64) -> tuple[i64, i64]:
    """The cells of a set that have two or more neighbours in it."""
    last_row = seam - stride
    return (
        _twice_beside(low, low << stride, low >> stride | high << last_row),
        _twice_beside(high, high << stride | low >> last_row, high >> stride),
    )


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
