"""The pattern of the eight cells round each of a colour's liberties in Blockers."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tilehall_engine.bitset import Bits, both, has_any, lowest, only, overlap, without
from tilehall_engine.blockers.outlook import Outlook
from tilehall_engine.features import FeatureSpace, RowList

# A pattern has a digit in base 3 for each cell, clockwise from the top left. These are the digits' places,
# for the cells in reading order.
PLACES: Final = (0, 1, 2, 7, 3, 6, 5, 4)
DIGITS: Final = vec[i64](
    [sum([3 ** PLACES[cell] for cell in range(8) if cells >> cell & 1]) for cells in range(256)]
)


def _mirrored(pattern: i64) -> i64:
    """Flipped about the diagonal through the first cell."""
    image: i64 = 0
    rest = pattern // 3
    for _ in range(7):
        image = 3 * image + rest % 3
        rest //= 3
    return 3 * image + pattern % 3


def _number_patterns() -> vec[i64]:
    """Patterns that are turns or mirror images of each other get one number, so they learn together."""
    numbers = vec[i64]([-1] * 3**8)
    count: i64 = 0
    for pattern in range(len(numbers)):
        if numbers[pattern] < 0:
            turned = pattern
            for _ in range(4):
                numbers[turned] = numbers[_mirrored(turned)] = count
                turned = turned // 9 + turned % 9 * 729
            count += 1
    return numbers


NUMBERS: Final = _number_patterns()
SPACE: Final[FeatureSpace] = FeatureSpace()
PATTERN: Final = SPACE.feature(pattern=max(list(NUMBERS)) + 1, access=3, broad_phase=3)


def _digits_round(cell: i64, cells: Bits) -> i64:
    """The pattern that has a 1 for each of these cells that is next to `cell`, diagonals included."""
    # The cell's top left neighbour moves to bit 0. From the fifth row down, the rows span both words.
    rows = cells[0] << 11 >> cell if cell < 40 else (cells[0] >> 29 | cells[1] << 21) >> (cell - 40)
    return DIGITS[rows & 7 | rows >> 7 & 8 | rows >> 8 & 16 | rows >> 15 & 224]


def describe(outlook: Outlook, rows: RowList) -> None:
    """A cell holds one of the colour's tiles, is empty and within its reach, or is neither."""
    room = both(outlook.empty, outlook.reach)
    phase = outlook.broad_phase()
    cells = outlook.liberties
    while has_any(cells):
        cell = lowest(cells)
        cells = without(cells, only(cell))
        pattern = _digits_round(cell, outlook.own.tiles) + 2 * _digits_round(cell, room)
        access = overlap(only(cell), outlook.reach) + overlap(only(cell), outlook.hand_reach)
        rows.add(PATTERN.row(NUMBERS[pattern], access, phase))
