"""Sets of cells on the board of Blockers, and the groups that a colour's tiles form."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tilehall_engine.bitset import SEAM, Bits, both, either, has_any, lowest, nothing, only, without
from tilehall_engine.blockers.rules import CELL_LIMIT, JOKER, STRIDE, TURNS, Blockers, zone
from tilehall_engine.grid import beside_both

BOARD_LOW: Final[i64] = zone(JOKER)[0]
BOARD_HIGH: Final[i64] = zone(JOKER)[1]


def around(cells: Bits) -> Bits:
    low, high = beside_both(cells[0], cells[1], STRIDE, SEAM)
    return low & BOARD_LOW, high & BOARD_HIGH


NEAR_LOW: Final = vec[i64]([around(only(cell))[0] for cell in range(CELL_LIMIT)])
NEAR_HIGH: Final = vec[i64]([around(only(cell))[1] for cell in range(CELL_LIMIT)])


def near(cell: i64) -> Bits:
    return NEAR_LOW[cell], NEAR_HIGH[cell]


def tiles_of(state: Blockers, colour: i64) -> Bits:
    return state.cells[2 * colour], state.cells[2 * colour + 1]


def empty_cells(state: Blockers) -> Bits:
    cells = zone(JOKER)
    for colour in range(state.colours):
        cells = without(cells, tiles_of(state, colour))
    return cells


class Groups:
    """One colour's groups. `update` does nothing while its tiles stay as they were."""

    def __init__(self) -> None:
        self.tiles = nothing()
        self.count: i64 = 0
        self.members: Final = vec[i64]([0] * (2 * TURNS))
        # The cells beside at least one, two and three of the groups.
        self.beside_one = nothing()
        self.beside_two = nothing()
        self.beside_three = nothing()
        self.knows_safe = True
        self.safe = nothing()

    def update(self, tiles: Bits) -> None:
        if tiles[0] == self.tiles[0] and tiles[1] == self.tiles[1]:
            return
        self.tiles = tiles
        self.count = 0
        self.knows_safe = False
        self.beside_one = self.beside_two = self.beside_three = nothing()
        left = tiles
        while has_any(left):
            group = fresh = only(lowest(left))
            while has_any(fresh):
                fresh = without(both(around(fresh), left), group)
                group = either(group, fresh)
            left = without(left, group)
            rim = without(around(group), group)
            self.beside_three = either(self.beside_three, both(self.beside_two, rim))
            self.beside_two = either(self.beside_two, both(self.beside_one, rim))
            self.beside_one = either(self.beside_one, rim)
            self.members[2 * self.count] = group[0]
            self.members[2 * self.count + 1] = group[1]
            self.count += 1

    def group(self, index: i64) -> Bits:
        return self.members[2 * index], self.members[2 * index + 1]

    def safe_tiles(self, state: Blockers, colour: i64) -> Bits:
        """The tiles that cannot be captured, because that would split their group."""
        if not self.knows_safe:
            self.knows_safe = True
            self.safe = nothing()
            left = self.tiles
            while has_any(left):
                cell = lowest(left)
                left = without(left, only(cell))
                if state.groups_beside(colour, cell) > 1:
                    self.safe = either(self.safe, only(cell))
        return self.safe
