"""What the next turn of M is likely to bring, over every hand that its placer may hold."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tilehall_engine.bitset import Bits, both, either, has_any, lowest, nothing, only, without
from tilehall_engine.grid import beside, count_cells, lowest_cell
from tilehall_engine.m.foresight import TAKE_BITS, Foresight, last_taken, last_taker
from tilehall_engine.m.outlook import MOST_SEATS, TILES, Outlook, corners, mirror_cells, tens, twins
from tilehall_engine.m.rules import COLOURS, SCORING_LENGTH, STRIDE, M, colour_of

# Chances are in these parts.
SURE: Final = 4096
# A placement's appeal is in the units of `Outlook.worth`, against that of one that neither scores nor earns.
CHIP_APPEAL: Final = 13
CORNER_COST: Final = 3
LEVELS: Final = 24
LEVEL_STEP: Final = 3
# Below this level a placer may well prefer another tile, the more so the lower it is.
WILLING_LEVEL: Final = 6
NO_APPEAL: Final = -1000
# One tile, two, more in a row, and a layout with corners.
SHAPES: Final = 4


def shape_of(layout: i64) -> i64:
    return 3 if corners(layout) else min(count_cells(layout), i64(3)) - 1


class Forecast:
    """Each unseen tile is tried at its best cell, and a hand plays its most appealing tile.

    The totals are weighted by chances in `SURE`ths.
    """

    def __init__(self, outlook: Outlook) -> None:
        self.outlook: Final = outlook
        self.turn: Final = Foresight(outlook)
        # By tile: its best placement. Level 0 is for a tile that has none worth making.
        self.levels: Final = vec[i64]([0] * TILES)
        self.takes: Final = vec[i64]([0] * TILES)
        self.layouts: Final = vec[i64]([0] * TILES)
        self.earnings: Final = vec[i64]([0] * TILES)
        self.tiles_by_level: Final = vec[i64]([0] * LEVELS)
        self.chance_by_level: Final = vec[i64]([0] * LEVELS)

        self.scoring: i64 = 0
        self.chips: i64 = 0
        self.gains: Final = vec[i64]([0] * MOST_SEATS)
        self.tens_taken: Final = vec[i64]([0] * (MOST_SEATS * COLOURS))
        self.cells_taken: Final = vec[i64]([0] * 64)
        self.shapes: Final = vec[i64]([0] * SHAPES)

    def survey(self, state: M) -> None:
        cells = beside(state.layout, STRIDE) & ~state.layout & state.window() & ~mirror_cells(state.layout)
        rich = self._rich_cells(state, cells)
        tiles = self._promising_tiles(state, rich)
        for level in range(i64(LEVELS)):
            self.tiles_by_level[level] = 0
        left = tiles
        while has_any(left):
            tile = lowest(left)
            left = without(left, only(tile))
            self._try_tile(state, tile, cells & (rich | beside(state.matching(tile)[1], STRIDE)))
            self.tiles_by_level[self.levels[tile]] += 1
        self._weigh_levels(state.hand_sizes[state.placer])
        self._clear(state)
        while has_any(tiles):
            tile = lowest(tiles)
            tiles = without(tiles, only(tile))
            if self.levels[tile]:
                self._add_outcome(state, tile, self.chance_by_level[self.levels[tile]])

    def _rich_cells(self, state: M, cells: i64) -> i64:
        """Where any tile that fits earns chips or makes a long line."""
        rich = cells & corners(state.layout)
        if count_cells(state.layout) >= SCORING_LENGTH - 1:
            while cells:
                bit = cells & -cells
                row, column = state.run_through(bit, 1), state.run_through(bit, STRIDE)
                rich |= bit if max(count_cells(row), count_cells(column)) >= SCORING_LENGTH else 0
                cells ^= bit
        return rich

    def _promising_tiles(self, state: M, rich: i64) -> Bits:
        outlook = self.outlook
        tiles = nothing()
        cells: i64 = 0 if state.needs_both else state.layout
        while cells:
            tiles = either(tiles, twins(outlook.tiles[lowest_cell(cells)]))
            cells &= cells - 1
        while rich:
            tiles = either(tiles, outlook.fitting(beside(rich & -rich, STRIDE) & state.layout))
            rich &= rich - 1
        return both(tiles, outlook.unseen)

    def _try_tile(self, state: M, tile: i64, cells: i64) -> None:
        turn = self.turn
        cells &= state.fitting_cells(tile)
        best: i64 = NO_APPEAL
        while cells:
            turn.place(state, tile, cells & -cells)
            cells &= cells - 1
            appeal = turn.own_gain - 3 * turn.rivals_gain // (4 * state.seats - 4) + CHIP_APPEAL * turn.chips
            appeal -= CORNER_COST * count_cells(corners(turn.layout))
            if appeal > best:
                best = appeal
                self.takes[tile] = turn.takes
                self.layouts[tile] = turn.layout
                self.earnings[tile] = turn.chips
        # A plain placement would leave the old corners and most often a new one, and spend a cheaper tile.
        best += CORNER_COST * (1 + count_cells(corners(state.layout)))
        best -= self.outlook.worth(state.placer, tile) // 3
        self.levels[tile] = max(i64(0), min(best // LEVEL_STEP + WILLING_LEVEL // 2, i64(LEVELS - 1)))

    def _weigh_levels(self, hand_size: i64) -> None:
        """For each level, the chance that a given tile of it is the one played."""
        unseen = WILLING_LEVEL * self.outlook.unseen_count
        below = unseen
        none_above: i64 = SURE
        for level in range(i64(LEVELS - 1), 0, -1):
            tiles = self.tiles_by_level[level]
            if tiles:
                below -= tiles * min(level, i64(WILLING_LEVEL))
                share = SURE * below // unseen
                none_here: i64 = SURE
                for _ in range(hand_size):
                    none_here = none_here * share // SURE
                self.chance_by_level[level] = (none_above - none_here) // tiles
                none_above = none_here

    def _clear(self, state: M) -> None:
        self.scoring = self.chips = 0
        for seat in range(state.seats):
            self.gains[seat] = 0
        for index in range(state.seats * COLOURS):
            self.tens_taken[index] = 0
        for shape in range(i64(SHAPES)):
            self.shapes[shape] = 0
        cells = state.layout
        while cells:
            self.cells_taken[lowest_cell(cells)] = 0
            cells &= cells - 1

    def _add_outcome(self, state: M, tile: i64, chance: i64) -> None:
        takes = self.takes[tile]
        self.scoring += chance if takes else 0
        self.chips += chance * self.earnings[tile]
        self.shapes[shape_of(self.layouts[tile])] += chance
        while takes:
            seat = last_taker(takes)
            taken = last_taken(takes)
            self.gains[seat] += chance * self.outlook.worth(seat, taken)
            self.tens_taken[seat * COLOURS + colour_of(taken)] += chance * tens(taken)
            takes >>= TAKE_BITS
        cells = state.layout & ~self.layouts[tile]
        while cells:
            self.cells_taken[lowest_cell(cells)] += chance
            cells &= cells - 1
