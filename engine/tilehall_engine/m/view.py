"""From a position of M to what a seat sees, and back."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from tilehall_engine.m.notation import (
    COLOUR_NAMES,
    COPIES,
    TILE_NAMES,
    TILES_BY_NAME,
    left_in_box,
    parse_spot,
    spot_name,
)
from tilehall_engine.m.rules import (
    CHIP_POINTS,
    COLOURS,
    HAND,
    NO_SPOT,
    PLACE,
    TAKE,
    M,
    make_spot,
    x_of,
    y_of,
)
from tilehall_engine.m.shapes import (
    MBreakdown,
    MColourTotal,
    MPhase,
    MSeat,
    MState,
    MTile,
    ScoringLine,
)

PHASES: Final[list[MPhase]] = ["place", "mark", "take"]


def spots_in(state: M, cells: i64) -> vec[i64]:
    spots = vec[i64]()
    while cells:
        spots = append(spots, state.first_spot(cells))
        cells &= cells - 1
    return spots


def cell_names(state: M, cells: i64) -> list[str]:
    return [spot_name(spot) for spot in spots_in(state, cells)]


def _lines(state: M, row: i64, column: i64) -> list[ScoringLine]:
    lines: list[ScoringLine] = []
    if row:
        lines.append({"direction": "row", "cells": cell_names(state, row)})
    if column:
        lines.append({"direction": "column", "cells": cell_names(state, column)})
    return lines


def _names(tiles: vec[i64]) -> list[str]:
    return [TILE_NAMES[tile] for tile in tiles]


def _names_for(seat: i64, entries: vec[i64]) -> list[str]:
    return [TILE_NAMES[entry & 255] for entry in entries if entry >> 8 == seat]


def view(state: M, viewer: i64) -> MState:
    tiles: list[MTile] = [
        {"tile": TILE_NAMES[state.tile_at(spot)], "x": x_of(spot), "y": y_of(spot)}
        for spot in spots_in(state, state.layout)
    ]
    seats: list[MSeat] = [
        {
            "chips": state.chips[seat],
            "hand_size": state.hand_sizes[seat],
            "taken": _names_for(seat, state.taken),
            "known_hand": _names_for(seat, state.known),
        }
        for seat in range(state.seats)
    ]
    start = viewer * HAND
    return {
        "game": "m",
        "phase": PHASES[state.phase],
        "tiles": tiles,
        "hand": _names(state.hands[start : start + state.hand_sizes[viewer]]) if viewer >= 0 else [],
        "placer": state.placer,
        "last_placed": None if state.last_placed == NO_SPOT else spot_name(state.last_placed),
        "scoring_lines": _lines(state, state.scoring_row, state.scoring_column),
        "marked": cell_names(state, state.marked),
        "seats": seats,
        "discarded": _names(state.discarded),
        "pile_size": len(state.pile) - state.drawn,
        "pile_bottom": _names(state.pile[max(state.drawn, state.first_shown) :]),
        "exchanges_in_a_row": state.exchanges,
    }


def _cells(state: M, names: list[str]) -> i64:
    cells: i64 = 0
    for name in names:
        cells |= state.bit(parse_spot(name))
    return cells


def _from_box(copies: list[int], name: str) -> i64:
    tile = TILES_BY_NAME[name]
    copies[tile] -= 1
    return tile


def _restore_layout(state: M, seen: MState, copies: list[int]) -> None:
    spots = [make_spot(lying["x"], lying["y"]) for lying in seen["tiles"]]
    # The frame must also hold the cells of a scoring line whose tiles are gone.
    spots += [parse_spot(name) for line in seen["scoring_lines"] for name in line["cells"]]
    state.corner = make_spot(min([x_of(spot) for spot in spots]) - 1, min([y_of(spot) for spot in spots]) - 1)
    for lying in seen["tiles"]:
        state.put(_from_box(copies, lying["tile"]), make_spot(lying["x"], lying["y"]))
    for line in seen["scoring_lines"]:
        if line["direction"] == "row":
            state.scoring_row = _cells(state, line["cells"])
        else:
            state.scoring_column = _cells(state, line["cells"])
    if seen["last_placed"] is not None:
        state.last_placed = parse_spot(seen["last_placed"])


def _restore_tiles(state: M, seen: MState, viewer: i64, copies: list[int]) -> None:
    state.discarded = vec[i64]([_from_box(copies, name) for name in seen["discarded"]])
    bottom = [_from_box(copies, name) for name in seen["pile_bottom"]]
    hands: list[list[i64]] = []
    for seat, public in enumerate(seen["seats"]):
        state.chips[seat] = public["chips"]
        state.hand_sizes[seat] = public["hand_size"]
        for name in public["taken"]:
            state.keep_taken(seat, _from_box(copies, name))
        for name in public["known_hand"]:
            state.known = append(state.known, seat << 8 | TILES_BY_NAME[name])
        hands.append(
            [_from_box(copies, name) for name in (seen["hand"] if seat == viewer else public["known_hand"])]
        )
    hidden = list(left_in_box(copies))
    for seat, hand in enumerate(hands):
        for index in range(state.hand_sizes[seat]):
            state.hands[seat * HAND + index] = hand[index] if index < len(hand) else hidden.pop()
    state.first_shown = seen["pile_size"] - len(bottom)
    state.pile = vec[i64](hidden[: state.first_shown] + bottom)
    state.unused = vec[i64](hidden[state.first_shown :])


def restore(state: M, seen: MState, viewer: i64) -> None:
    """Fill a new state from a view. The placer is to move."""
    copies = COPIES.copy()
    _restore_layout(state, seen, copies)
    _restore_tiles(state, seen, viewer, copies)
    state.placer = state.to_move = seen["placer"]
    state.exchanges = seen["exchanges_in_a_row"]
    state.phase = PHASES.index(seen["phase"])
    if state.phase == TAKE:
        state.mark(_cells(state, seen["marked"]))
    elif state.phase == PLACE:
        state.check_end()


def breakdown(state: M, seat: i64) -> MBreakdown:
    totals = state.totals[seat * COLOURS : (seat + 1) * COLOURS]
    colours: list[MColourTotal] = []
    while True:
        highest: i64 = 0
        for colour in range(i64(COLOURS)):
            if totals[colour] > totals[highest]:
                highest = colour
        if totals[highest] == 0:
            return {"game": "m", "colours": colours, "chip_points": CHIP_POINTS * state.chips[seat]}
        points = totals[highest] if len(colours) < 2 else -totals[highest]
        colours.append({"colour": COLOUR_NAMES[highest], "points": points})
        totals[highest] = 0
