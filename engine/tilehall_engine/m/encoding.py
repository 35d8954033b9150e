"""M as numbers, for learning.

Cells are those of a 7×7 grid that starts one cell above and left of the layout, and tiles are played by
their place in the hand.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8

from tilehall_engine.encoding import NONE, Encoding, seat_from
from tilehall_engine.grid import lowest_cell
from tilehall_engine.m.rules import (
    COLOURS,
    DISCARD,
    EXCHANGE,
    HAND,
    KINDS,
    MARK,
    NO_SHAPE,
    NO_SPOT,
    PLACE,
    START_CHIPS,
    TAKE,
    TILE_FEATURES,
    M,
    kind_of,
    make_move,
    make_spot,
    spot_of,
    tile_of,
    x_of,
    y_of,
)

SIDE: Final = 7
CELLS: Final = SIDE * SIDE
TILES: Final = COLOURS * KINDS
# Five colours, five values and four shapes.
FEATURES: Final = NO_SHAPE
# The values of one colour add up to 400.
MOST_TENS: Final = 40

FIRST_TAKE: Final = HAND * CELLS
FIRST_MARK: Final = FIRST_TAKE + CELLS
FIRST_DISCARD: Final = FIRST_MARK + 2
FIRST_EXCHANGE: Final = FIRST_DISCARD + HAND


def _cell(corner: i64, spot: i64) -> i64:
    return (y_of(spot) - y_of(corner)) * SIDE + x_of(spot) - x_of(corner)


def _spot(corner: i64, cell: i64) -> i64:
    return make_spot(x_of(corner) + cell % SIDE, y_of(corner) + cell // SIDE)


def _show_tile(seen: vec[u8], start: i64, step: i64, tile: i64) -> None:
    features = TILE_FEATURES[tile]
    seen[start + step * (features & 15)] = 1
    seen[start + step * (features >> 4 & 15)] = 1
    if features >> 8 != NO_SHAPE:
        seen[start + step * (features >> 8)] = 1


def _frame_start(state: M) -> i64:
    """The grid's cell for the first of the frame. The two differ only in the middle of a turn."""
    return _cell(state.snug_corner(), state.corner)


def _first_in_frame(cells: i64) -> i64:
    # The grid's rows have no spare column.
    cell = lowest_cell(cells)
    return cell - (cell >> 3)


def _show_cells(seen: vec[u8], start: i64, cells: i64) -> None:
    while cells:
        seen[start + _first_in_frame(cells)] = 1
        cells &= cells - 1


def _from_hand(state: M, kind: i64, index: i64, spot: i64) -> i64:
    # The second of two equal zeros has no actions, just as it has no moves of its own.
    if index >= state.hand_sizes[state.to_move] or state.place_in_hand(state.held(index)) != index:
        return NONE
    return make_move(kind, state.held(index), spot)


class MEncoding(Encoding[M]):
    def __init__(self, state: M) -> None:
        super().__init__(FIRST_EXCHANGE + HAND)
        seats = state.seats
        self.layout = self.add_field("layout", (FEATURES, SIDE, SIDE), 1)
        self.lines = self.add_field("lines", (3, SIDE, SIDE), 1)
        self.hand = self.add_field("hand", (HAND, FEATURES), 1)
        self.gone = self.add_field("gone", (COLOURS, KINDS), 2)
        self.totals = self.add_field("totals", (seats, COLOURS), MOST_TENS)
        self.chips = self.add_field("chips", (seats,), seats * START_CHIPS)
        self.hand_sizes = self.add_field("hand_sizes", (seats,), HAND)
        self.pile_size = self.add_field("pile_size", (1,), TILES)
        self.phase = self.add_field("phase", (3,), 1)
        self.placer = self.add_field("placer", (seats,), 1)
        self.to_move = self.add_field("to_move", (seats,), 1)
        if state.exchanging:
            self.known_hands = self.add_field("known_hands", (seats, COLOURS, KINDS), 2)
            self.pile_bottom = self.add_field("pile_bottom", (COLOURS, KINDS), TILES)
            self.exchanges = self.add_field("exchanges", (1,), 2 * seats)

    def observe(self, state: M, viewer: i64, seen: vec[u8], at: i64) -> None:
        self.show_layout(seen, at + _frame_start(state), state)
        for index in range(state.hand_sizes[viewer]):
            _show_tile(seen, at + self.hand + index * FEATURES, 1, state.hands[viewer * HAND + index])
        gone = at + self.gone
        for entry in state.taken:
            seen[gone + (entry & 255)] += 1
        for tile in state.discarded:
            seen[gone + tile] += 1
        totals = state.totals
        for seat in range(state.seats):
            row = seat_from(viewer, seat, state.seats)
            tens = at + self.totals + row * COLOURS
            for colour in range(i64(COLOURS)):
                seen[tens + colour] = u8(totals[seat * COLOURS + colour] // 10)
            seen[at + self.chips + row] = u8(state.chips[seat])
            seen[at + self.hand_sizes + row] = u8(state.hand_sizes[seat])
        seen[at + self.pile_size] = u8(len(state.pile) - state.drawn)
        seen[at + self.phase + state.phase] = 1
        if not state.over:
            seen[at + self.placer + seat_from(viewer, state.placer, state.seats)] = 1
            seen[at + self.to_move + seat_from(viewer, state.to_move, state.seats)] = 1
        if state.exchanging:
            self.show_exchanges(seen, at, state, viewer)

    def show_layout(self, seen: vec[u8], at: i64, state: M) -> None:
        layout = at + self.layout
        cells = state.layout
        while cells:
            _show_tile(seen, layout + _first_in_frame(cells), CELLS, state.tile_at(state.first_spot(cells)))
            cells &= cells - 1
        _show_cells(seen, at + self.lines, state.scoring_row & state.layout)
        _show_cells(seen, at + self.lines + CELLS, state.scoring_column & state.layout)
        _show_cells(seen, at + self.lines + 2 * CELLS, state.marked)

    def show_exchanges(self, seen: vec[u8], at: i64, state: M, viewer: i64) -> None:
        for entry in state.known:
            holder = seat_from(viewer, entry >> 8, state.seats)
            seen[at + self.known_hands + holder * TILES + (entry & 255)] += 1
        for index in range(max(state.drawn, state.first_shown), len(state.pile)):
            if not seen[at + self.pile_bottom + state.pile[index]]:
                seen[at + self.pile_bottom + state.pile[index]] = u8(index - state.drawn + 1)
        seen[at + self.exchanges] = u8(state.exchanges)

    def action_of(self, state: M, move: i64) -> i64:
        kind = kind_of(move)
        if kind == TAKE:
            return FIRST_TAKE + _cell(state.snug_corner(), spot_of(move))
        if kind == MARK:
            return FIRST_MARK + tile_of(move)
        slot = state.place_in_hand(tile_of(move))
        if kind == PLACE:
            return slot * CELLS + _cell(state.snug_corner(), spot_of(move))
        return FIRST_DISCARD + slot if kind == DISCARD else FIRST_EXCHANGE + slot

    def mask(self, state: M, legal: vec[u8], at: i64) -> None:
        if state.phase == MARK:
            super().mask(state, legal, at)
        elif state.phase == TAKE:
            _show_cells(legal, at + FIRST_TAKE + _frame_start(state), state.takeable)
        else:
            anywhere: i64 = 0
            for slot in range(state.hand_sizes[state.to_move]):
                if state.place_in_hand(state.held(slot)) == slot:
                    cells = state.fitting_cells(state.held(slot))
                    _show_cells(legal, at + slot * CELLS, cells)
                    anywhere |= cells
            for move in state.with_passes(vec[i64](), anywhere != 0):
                legal[at + self.action_of(state, move)] = 1

    def move_of(self, state: M, action: i64) -> i64:
        if action < FIRST_TAKE:
            return _from_hand(state, PLACE, action // CELLS, _spot(state.snug_corner(), action % CELLS))
        if action < FIRST_MARK:
            return make_move(TAKE, 0, _spot(state.snug_corner(), action - FIRST_TAKE))
        if action < FIRST_DISCARD:
            return make_move(MARK, action - FIRST_MARK, NO_SPOT)
        if action < FIRST_EXCHANGE:
            return _from_hand(state, DISCARD, action - FIRST_DISCARD, NO_SPOT)
        return _from_hand(state, EXCHANGE, action - FIRST_EXCHANGE, NO_SPOT)
