"""Why a move of M did what it did, against what the oracle's positions say."""

from collections import Counter
from copy import deepcopy

from tests.engine.oracles import MOracle, around
from tests.engine.positions import after, described, m
from tests.engine.samples import SETUPS, sample


def name(cell):
    return "{},{}".format(*cell)


def names(cells):
    return [name(cell) for cell in sorted(cells, key=lambda cell: cell[::-1])]


def played(oracle, option):
    later = deepcopy(oracle)
    later.play(option)
    return later


def shared(one, other):
    pairs = zip(["colour", "value", "shape"], one.split("-"), other.split("-"), strict=False)
    return [feature for feature, first, second in pairs if first == second]


def expected_line(later, placed, direction):
    cells = later.lines[direction]
    counted = [
        near for near in around(placed) if near in (later.layout if later.trigger == "both" else cells)
    ]
    matches = [
        {"cell": name(near), "tile": later.layout[near], "features": features}
        for near in sorted(counted, key=lambda cell: cell[::-1])
        if len(features := shared(later.layout[near], later.layout[placed])) >= 2
    ]
    reason = "_and_".join(["length"] * (len(cells) >= 5) + ["match"] * bool(matches))
    return {"direction": direction, "cells": names(cells), "reason": reason, "matches": matches}


def expected_takes(later):
    takings = [played(later, mark) for mark in later.options().values()] if later.phase == "mark" else [later]
    seat = later.to_move
    return {
        name(cell): (later.layout[cell], played(taking, ("take", cell)).points(seat) - later.points(seat))
        for taking in takings
        for cell in taking.takeable()
    }


def check_chips(effects, oracle, later, owed):
    mover, reason = oracle.to_move, "touch" if effects["kind"] == "place" else "exchange"
    assert effects["chips_owed"] == owed
    assert effects["chips_unpaid"] == owed - abs(later.chips[mover] - oracle.chips[mover])
    for payment in effects["chips"]:
        payer = payment["from_seat"]
        assert (payment["reason"], payment["owed"]) == (reason, owed)
        assert payment["count"] == oracle.chips[payer] - later.chips[payer] > 0
        owed -= payment["count"]
    assert owed == effects["chips_unpaid"]
    rightwards = [(mover - distance) % oracle.seats for distance in range(1, oracle.seats)]
    asked = [
        seat
        for index, seat in enumerate(rightwards)
        if reason == "touch"
        and sum(oracle.chips[each] for each in rightwards[:index]) < effects["chips_owed"]
    ]
    assert effects["passed_over"] == [seat for seat in asked if not oracle.chips[seat]]


def check(effects, oracle, option, later, placed):
    kind = option[0]
    touched = [near for near in around(placed) if near in oracle.layout] if kind == "place" else []
    assert effects["touched"] == names(touched)
    check_chips(effects, oracle, later, len(touched) - 1 if touched else int(kind == "exchange"))
    directions = {"place": list(later.lines), "mark": option[1:]}.get(kind, [])
    assert effects["lines"] == [expected_line(later, placed, direction) for direction in directions]
    assert effects["must_choose"] == (later.phase == "mark")
    assert bool(effects["marked"]) == (later.phase == "take" and kind != "take")
    takes = {take["cell"]: (take["tile"], take["points"]) for take in effects["must_take"]}
    assert takes == (
        expected_takes(later) if later.phase != "place" and later.to_move == oracle.to_move else {}
    )
    ended = kind == "take" and later.phase == "place"
    left = [cell for cell in oracle.marked if ended and cell in later.layout]
    why = "all_taken" if not left else "last_tile" if len(later.layout) == 1 else "would_split"
    assert (effects["taking_ended"], effects["untaken"]) == (why if ended else None, names(left))


def checked_effects():
    found = []
    for number in [number for number, setup in enumerate(SETUPS) if setup[0] == "m"][::3]:
        game, placed = sample(number), None
        oracle = MOracle(game.seats, game.deal, **game.options)
        for position, move in zip(game.positions(), game.moves, strict=False):
            option = oracle.options()[move]
            placed = option[2] if option[0] == "place" else placed
            found.append(described(position, move)["effects"])
            later = played(oracle, option)
            check(found[-1], oracle, option, later, placed)
            oracle = later
    return found


def test_every_reason_agrees_with_the_oracle_and_comes_up():
    seen = Counter()
    for effects in checked_effects():
        seen.update(part["reason"] for part in effects["lines"] + effects["chips"])
        seen.update([effects["taking_ended"], *(field for field, value in effects.items() if value)])
    wanted = "length match length_and_match touch exchange all_taken would_split must_choose passed_over"
    assert set(wanted.split()) <= seen.keys()


def test_a_payment_passes_over_a_seat_and_falls_short():
    game = m("r10o g10# b10^ \n r20# . r30^", "r10x", seats=4, chips=[23, 0, 1, 0])
    effects = described(game, "red-10-cross@1,1")["effects"]
    assert effects["touched"] == ["1,0", "0,1", "2,1"]
    assert effects["chips"] == [{"from_seat": 2, "to_seat": 0, "count": 1, "reason": "touch", "owed": 2}]
    assert (effects["chips_owed"], effects["chips_unpaid"], effects["passed_over"]) == (2, 1, [3, 1])


def test_a_placement_tells_of_the_one_take_that_it_forces():
    game = m("b10^ \n r30o \n g20#", "r30x", taken=["g40x y40x", ""])
    move = described(game, "red-30-cross@1,1")
    assert move["points"] == 0
    assert move["effects"]["must_take"] == [{"cell": "1,1", "tile": "red-30-cross", "points": -30}]
    assert after(game, "red-30-cross@1,1").legal_moves() == ["take@1,1"]


def test_a_taking_ends_at_the_last_tile_and_two_zeros_share_no_shape():
    game = m("r0", "r0")
    [line] = described(game, "red-0@1,0")["effects"]["lines"]
    assert line["matches"] == [{"cell": "0,0", "tile": "red-0", "features": ["colour", "value"]}]
    effects = described(after(game, "red-0@1,0"), "take@0,0")["effects"]
    assert (effects["taking_ended"], effects["untaken"]) == ("last_tile", ["1,0"])
