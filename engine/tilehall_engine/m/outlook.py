"""The table of M as everybody sees it: the facts that its features are made of."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tilehall_engine.bitset import SEAM, Bits, both, either, nothing, only, size, without
from tilehall_engine.grid import beside, count_cells, lowest_cell
from tilehall_engine.m.rules import COLOURS, FIRST_COLUMN, FRAME, KINDS, STRIDE, M, colour_of, value_of

TILES: Final = COLOURS * KINDS
MOST_SEATS: Final = 6
# How far a colour leads the best that would otherwise count as second, in tens, falls into nine ranks.
RANK_OF_LEAD: Final = vec[i64]([0, 1, 1, 1, 1, 2, 2, 3, 3, 4, 5, 5, 6, 6, 7, 7, 7, 7, 8])
# Worth is in eighths of ten points.
WORTH_SCALE: Final = 8


def _partners() -> vec[i64]:
    """For each tile, the two words of the tiles that match it, then of those that match it twice."""
    words = vec[i64]([0] * (4 * TILES))
    table = M(2, False, 1, False)
    # The rules compare a tile with a layout, so the tiles are laid out a word's worth at a time.
    for word in range(2):
        laid = [other for other in range(TILES) if (other >= SEAM) == (word == 1)]
        for other in laid:
            table.toggle(other, 1 << (other - word * SEAM))
        for tile in range(TILES):
            words[4 * tile + word], words[4 * tile + 2 + word] = table.matching(tile)
        for other in laid:
            table.toggle(other, 1 << (other - word * SEAM))
    return words


PARTNERS: Final = _partners()
EVERY_LOW: Final[i64] = sum([only(tile)[0] for tile in range(TILES)])
EVERY_HIGH: Final[i64] = sum([only(tile)[1] for tile in range(TILES)])


def matches(tile: i64) -> Bits:
    return PARTNERS[4 * tile], PARTNERS[4 * tile + 1]


def twins(tile: i64) -> Bits:
    """The tiles that match this one in two features."""
    return PARTNERS[4 * tile + 2], PARTNERS[4 * tile + 3]


def tens(tile: i64) -> i64:
    return value_of(tile) // 10


def corners(layout: i64) -> i64:
    """The empty cells beside two or more tiles, where a placement earns chips."""
    across = layout << 1 | layout >> 1
    down = layout << STRIDE | layout >> STRIDE
    between = layout << 1 & layout >> 1 | layout << STRIDE & layout >> STRIDE
    return (across & down | between) & ~layout & FRAME


def mirror_cells(layout: i64) -> i64:
    """The cells beside a straight layout that only mirror others. The layout must be snug in its frame."""
    cells: i64 = 0 if layout >> 2 * STRIDE else layout >> STRIDE
    if not layout & ~(FIRST_COLUMN << 1):
        cells |= layout >> 1
    return cells if layout & (layout - 1) else cells | layout << STRIDE


def unmirrored(layout: i64, bit: i64) -> i64:
    """The cell that this one mirrors, or else itself."""
    if not bit & mirror_cells(layout):
        return bit
    if not layout & (layout - 1):
        return layout << 1
    return bit << 2 if layout >> 2 * STRIDE else bit << 2 * STRIDE


def turns_left(state: M) -> i64:
    """For all seats together, if nobody exchanges."""
    turns = len(state.pile) - state.drawn
    for seat in range(state.seats):
        turns += state.hand_sizes[seat]
    return turns


def phase_of(turns: i64) -> i64:
    """From 0, for a seat's last turn, to 3."""
    return 0 if turns < 2 else 1 if turns < 5 else 2 if turns < 10 else 3


class Outlook:
    def __init__(self) -> None:
        self.tiles: Final = vec[i64]([0] * 64)
        # A zero counts as seen once either of the two is.
        self.unseen = nothing()
        self.unseen_count: i64 = 1
        self.leads: Final = vec[i64]([0] * (MOST_SEATS * COLOURS))
        self.doubt: i64 = 0

    def survey(self, state: M) -> None:
        seen = nothing()
        cells = state.layout
        while cells:
            tile = state.tile_at(state.first_spot(cells))
            self.tiles[lowest_cell(cells)] = tile
            seen = either(seen, only(tile))
            cells &= cells - 1
        for entry in state.taken:
            seen = either(seen, only(entry & 255))
        for tile in state.discarded:
            seen = either(seen, only(tile))
        self.unseen = without((EVERY_LOW, EVERY_HIGH), seen)
        self.unseen_count = max(size(self.unseen), i64(1))
        self.doubt = 2 + (len(state.pile) - state.drawn) * 2 // (5 * state.seats)
        for seat in range(state.seats):
            self._note_leads(state, seat)

    def _note_leads(self, state: M, seat: i64) -> None:
        first: i64 = 0
        second: i64 = 0
        third: i64 = 0
        for index in range(seat * COLOURS, (seat + 1) * COLOURS):
            total = state.totals[index]
            third = max(third, min(second, total))
            second = max(second, min(first, total))
            first = max(first, total)
        for index in range(seat * COLOURS, (seat + 1) * COLOURS):
            total = state.totals[index]
            self.leads[index] = (total - (third if total >= second else second)) // 10

    def rank(self, seat: i64, colour: i64) -> i64:
        """From 0 to 8: how safely a colour is among the seat's top two."""
        return RANK_OF_LEAD[max(i64(-9), min(self.leads[seat * COLOURS + colour], i64(9))) + 9]

    def worth(self, seat: i64, tile: i64) -> i64:
        """What taking a tile would gain, from minus its value to plus it. Early on, ranks may yet change."""
        value = tens(tile)
        doubt = value + self.doubt
        lead = 2 * self.leads[seat * COLOURS + colour_of(tile)] + value
        return WORTH_SCALE * value * max(-doubt, min(lead, doubt)) // doubt

    def fitting(self, neighbours: i64) -> Bits:
        """The unseen tiles that match the tiles on all these cells."""
        tiles = self.unseen
        while neighbours:
            tiles = both(tiles, matches(self.tiles[lowest_cell(neighbours)]))
            neighbours &= neighbours - 1
        return tiles

    def chips_on_offer(self, layout: i64) -> i64:
        """From 0 to 11: how likely the next placer is to earn chips on this layout."""
        cells = corners(layout)
        offer: i64 = 0
        earning = nothing()
        while cells:
            neighbours = beside(cells & -cells, STRIDE) & layout
            fitting = self.fitting(neighbours)
            earning = either(earning, fitting)
            offer += size(fitting) * (count_cells(neighbours) - 2)
            cells &= cells - 1
        offer += size(earning)
        return min((16 * offer + self.unseen_count - 1) // self.unseen_count, i64(11))
