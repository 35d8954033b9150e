"""M judged without looking ahead. Values are in thirtieths of a point, and higher is better."""

from typing import Final

from mypy_extensions import i64

from tilehall_engine.grid import beside, count_cells
from tilehall_engine.m.outlook import corners
from tilehall_engine.m.rules import (
    CHIP_POINTS,
    COLOURS,
    EXCHANGE,
    MARK,
    NO_SPOT,
    PLACE,
    ROW,
    STRIDE,
    TAKE,
    M,
    colour_of,
    kind_of,
    make_move,
    spot_of,
    tile_of,
    value_of,
)
from tilehall_engine.rng import Rng

POINT: Final = 30
CHIP: Final = CHIP_POINTS * POINT
# Tuned by self-play. A corner is an empty cell beside two tiles: there the next seat takes the mover's chips.
TILE_POINT: Final = 18
SCORED_LINE: Final = 60
OPEN_CORNER: Final = 75
SPENT_TILE_POINT: Final = 4
# How far, in points, the ranking of a seat's colours may still shift, besides one for each tile in the pile.
LEAST_DOUBT: Final = 20
# Percentages of what a tile is worth to the seat that holds or takes it.
RIVALS_TAKE: Final = 75
SPENT_TILE: Final = 40
LEFT_ON_TABLE: Final = 30
TIE_NOISE: Final = 8
WORST: Final = -1_000_000


def _worth(state: M, seat: i64, tile: i64) -> i64:
    """What taking a tile would gain: its value if its colour is safely in the top two, down to minus that."""
    colour = colour_of(tile)
    first: i64 = 0
    second: i64 = 0
    for other in range(i64(COLOURS)):
        if other != colour:
            total = state.totals[seat * COLOURS + other]
            second = max(second, min(first, total))
            first = max(first, total)
    value = value_of(tile)
    lead = state.totals[seat * COLOURS + colour] - second
    doubt = value + LEAST_DOUBT + len(state.pile) - state.drawn
    return TILE_POINT * value * max(-doubt, min(doubt, 2 * lead + value)) // doubt


def _corners_cost(layout: i64) -> i64:
    return OPEN_CORNER * count_cells(corners(layout))


def _line_value(state: M, cells: i64, new_bit: i64, new_tile: i64) -> i64:
    """A marked line if each seat takes its best tile in turn. The tile on `new_bit` is not yet placed."""
    layout = state.layout | new_bit
    taker = state.to_move
    own: i64 = 0
    rivals: i64 = 0
    while True:
        best: i64 = WORST
        taken: i64 = 0
        left = cells & layout
        while left:
            bit = left & -left
            left ^= bit
            worth = _worth(state, taker, new_tile if bit == new_bit else state.tile_at(state.first_spot(bit)))
            if worth > best and state.removable(layout, bit):
                best = worth
                taken = bit
        if not taken:
            return own - RIVALS_TAKE * rivals // (100 * (state.seats - 1)) - _corners_cost(layout)
        if taker == state.to_move:
            own += best
        else:
            rivals += best
        layout ^= taken
        taker = (taker + state.take_step) % state.seats


def _tile_cost(tile: i64, worth: i64) -> i64:
    return SPENT_TILE * worth // 100 + SPENT_TILE_POINT * value_of(tile)


def _placement_value(state: M, tile: i64, worth: i64, bit: i64) -> i64:
    chips = CHIP * (count_cells(beside(bit, STRIDE) & state.layout) - 1)
    row = state.scoring_line(tile, bit, 1)
    column = state.scoring_line(tile, bit, STRIDE)
    if not row | column:
        return chips + LEFT_ON_TABLE * worth // 100 - _corners_cost(state.layout | bit)
    best: i64 = _line_value(state, row, bit, tile) if row else WORST
    if column:
        best = max(best, _line_value(state, column, bit, tile))
    return chips + SCORED_LINE + best


def _pass_value(state: M) -> i64:
    return -CHIP - _corners_cost(state.layout)


def _appeal(state: M, move: i64) -> i64:
    kind = kind_of(move)
    tile = tile_of(move)
    if kind == TAKE:
        return _worth(state, state.to_move, state.tile_at(spot_of(move)))
    if kind == MARK:
        return _line_value(state, state.scoring_row if tile == ROW else state.scoring_column, 0, 0)
    worth = _worth(state, state.to_move, tile)
    if kind == PLACE:
        return _placement_value(state, tile, worth, state.bit(spot_of(move))) - _tile_cost(tile, worth)
    return _pass_value(state) - _tile_cost(tile, worth)


def _best_placement(state: M, rng: Rng) -> i64:
    """The move of the highest appeal, found without listing the moves; -1 if no tile can be placed."""
    move: i64 = -1
    best: i64 = WORST
    may_exchange = state.pass_refusal(EXCHANGE, True) is None
    for index in range(state.hand_sizes[state.to_move]):
        tile = state.held(index)
        worth = _worth(state, state.to_move, tile)
        cost = _tile_cost(tile, worth)
        cells = state.fitting_cells(tile)
        while cells:
            value = _placement_value(state, tile, worth, cells & -cells) - cost + rng.below(TIE_NOISE)
            if value > best:
                move = make_move(PLACE, tile, state.first_spot(cells))
                best = value
            cells &= cells - 1
        if may_exchange and _pass_value(state) - cost > best:
            move = make_move(EXCHANGE, tile, NO_SPOT)
            best = _pass_value(state) - cost
    return move


def greedy_move(state: M, rng: Rng) -> i64:
    move: i64 = _best_placement(state, rng) if state.phase == PLACE else -1
    if move < 0:
        best: i64 = WORST
        for candidate in state.legal():
            value = _appeal(state, candidate) + rng.below(TIE_NOISE)
            if value > best:
                move = candidate
                best = value
    return move
