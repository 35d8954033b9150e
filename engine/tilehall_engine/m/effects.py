"""What a move of M does, and why. It is read from the positions before and after the move."""

from typing import Final

from mypy_extensions import i64

from tilehall_engine.grid import beside, count_cells
from tilehall_engine.m.notation import DIRECTIONS, KIND_NAMES, TILE_NAMES, spot_name
from tilehall_engine.m.rules import (
    COLUMN,
    EXCHANGE,
    MARK,
    NO_SPOT,
    PLACE,
    ROW,
    SCORING_LENGTH,
    STRIDE,
    TAKE,
    M,
    kind_of,
    make_move,
    spot_of,
    tile_of,
)
from tilehall_engine.m.shapes import (
    LineReason,
    MEffects,
    MFeature,
    ScoredLine,
    TakeOption,
    TakingEnd,
    TileMatch,
)
from tilehall_engine.m.view import cell_names, spots_in

# In the order of a tile's name, which for a zero has no third part.
FEATURE_NAMES: Final[list[MFeature]] = ["colour", "value", "shape"]


def effects(state: M, move: i64, after: M) -> MEffects:
    kind, spot = kind_of(move), spot_of(move)
    tile = state.tile_at(spot) if kind == TAKE else tile_of(move)
    done: MEffects = {
        "game": "m",
        "kind": KIND_NAMES[kind],
        "tile": None if kind == MARK else TILE_NAMES[tile],
        "cell": None if spot == NO_SPOT else spot_name(spot),
        "taken": TILE_NAMES[tile] if kind == TAKE else None,
        "lines": [],
        "marked": [],
        "must_choose": after.phase == MARK,
        "must_take": [],
        "taking_ended": None,
        "untaken": [],
        "touched": [],
        "chips": [],
        "chips_owed": 0,
        "chips_unpaid": 0,
        "passed_over": [],
    }
    if kind == PLACE:
        done["touched"] = [spot_name(near) for near in state.neighbours(spot)]
        _collect_chips(done, state, after)
        done["lines"] = [_line(after, direction) for direction in (ROW, COLUMN) if _run(after, direction)]
    elif kind == MARK:
        done["lines"] = [_line(after, tile)]
    elif kind == EXCHANGE:
        done["chips_owed"] = done["chips_unpaid"] = 1
        if state.chips[state.to_move]:
            _pay(done, state.to_move, state.right_of(state.to_move), 1)
    elif kind == TAKE and after.phase != TAKE:
        done["untaken"] = cell_names(state, state.marked & ~state.bit(spot))
        done["taking_ended"] = _taking_end(done["untaken"], after)
    if done["lines"]:
        done["marked"] = cell_names(after, after.marked)
        done["must_take"] = _first_takes(after)
    return done


def _pay(done: MEffects, payer: i64, payee: i64, count: i64) -> None:
    done["chips"].append(
        {
            "from_seat": payer,
            "to_seat": payee,
            "count": count,
            "reason": "touch" if done["touched"] else "exchange",
            "owed": done["chips_unpaid"],
        }
    )
    done["chips_unpaid"] -= count


def _collect_chips(done: MEffects, state: M, after: M) -> None:
    done["chips_owed"] = done["chips_unpaid"] = len(done["touched"]) - 1
    payer = state.right_of(state.to_move)
    while done["chips_unpaid"] and payer != state.to_move:
        if state.chips[payer]:
            _pay(done, payer, state.to_move, state.chips[payer] - after.chips[payer])
        else:
            done["passed_over"].append(payer)
        payer = state.right_of(payer)


def _run(after: M, direction: i64) -> i64:
    return after.scoring_row if direction == ROW else after.scoring_column


def _line(after: M, direction: i64) -> ScoredLine:
    run, placed = _run(after, direction), after.tile_at(after.last_placed)
    twins = after.matching(placed)[1] & beside(after.bit(after.last_placed), STRIDE)
    matches = [
        _match(after, placed, spot) for spot in spots_in(after, twins if after.needs_both else twins & run)
    ]
    reason: LineReason = "match"
    if count_cells(run) >= SCORING_LENGTH:
        reason = "length_and_match" if matches else "length"
    cells = cell_names(after, run)
    return {"direction": DIRECTIONS[direction], "cells": cells, "reason": reason, "matches": matches}


def _match(after: M, placed: i64, spot: i64) -> TileMatch:
    name = TILE_NAMES[after.tile_at(spot)]
    parts = zip(FEATURE_NAMES, name.split("-"), TILE_NAMES[placed].split("-"), strict=False)
    shared = [feature for feature, theirs, own in parts if theirs == own]
    return {"cell": spot_name(spot), "tile": name, "features": shared}


def _first_takes(after: M) -> list[TakeOption]:
    taking = after.copy()
    if after.phase == MARK:
        taking.mark(after.scoring_row | after.scoring_column)
    options: list[TakeOption] = []
    for spot in spots_in(taking, taking.takeable):
        taken = taking.copy()
        taken.apply(make_move(TAKE, 0, spot))
        points = taken.points(after.to_move) - after.points(after.to_move)
        options.append({"cell": spot_name(spot), "tile": TILE_NAMES[after.tile_at(spot)], "points": points})
    return options


def _taking_end(untaken: list[str], after: M) -> TakingEnd:
    if not untaken:
        return "all_taken"
    return "last_tile" if count_cells(after.layout) == 1 else "would_split"
