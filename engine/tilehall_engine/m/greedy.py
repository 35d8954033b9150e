"""The best move of M one ply ahead."""

from mypy_extensions import i64

from tilehall_engine.grid import beside, count_cells
from tilehall_engine.m.rules import (
    CHIP_POINTS,
    COLOURS,
    MARK,
    PLACE,
    ROW,
    STRIDE,
    TAKE,
    M,
    colour_of,
    kind_of,
    spot_of,
    tile_of,
    value_of,
)
from tilehall_engine.rng import Rng


def _gain(state: M, tile: i64) -> i64:
    index = state.to_move * COLOURS + colour_of(tile)
    before = state.points(state.to_move)
    state.totals[index] += value_of(tile)
    after = state.points(state.to_move)
    state.totals[index] -= value_of(tile)
    return after - before


def _best_take(state: M, layout: i64, cells: i64, best: i64) -> i64:
    while cells:
        gain = _gain(state, state.tile_at(state.first_spot(cells)))
        if gain > best and state.removable(layout, cells & -cells):
            best = gain
        cells &= cells - 1
    return best


def _value(state: M, move: i64) -> i64:
    kind = kind_of(move)
    tile = tile_of(move)
    if kind == TAKE:
        return _gain(state, state.tile_at(spot_of(move)))
    if kind == MARK:
        return _best_take(
            state, state.layout, state.scoring_row if tile == ROW else state.scoring_column, -99
        )
    if kind != PLACE:
        return -CHIP_POINTS
    bit = state.bit(spot_of(move))
    value = CHIP_POINTS * (count_cells(beside(bit, STRIDE) & state.layout) - 1)
    lines = state.scoring_line(tile, bit, 1) | state.scoring_line(tile, bit, STRIDE)
    if lines:
        value += _best_take(state, state.layout | bit, lines & ~bit, _gain(state, tile))
    return value


def greedy_move(state: M, rng: Rng) -> i64:
    best_move: i64 = -1
    best_value: i64 = -1_000_000
    for move in state.legal():
        value = 16 * _value(state, move) + rng.below(16)
        if value > best_value:
            best_move = move
            best_value = value
    return best_move
