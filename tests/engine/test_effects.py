"""A client that only adds up effects arrives at every position."""

import random
from itertools import product

import pytest

from tilehall_engine.registry import RULESETS, option_values
from tilehall_engine.table import Player, open_table, views

VARIANTS = [
    ({"game": game, **dict(zip(option_values(game), values, strict=True))}, seats)
    for game, ruleset in RULESETS.items()
    for values in product(*option_values(game).values())
    for seats in (2, ruleset.info["max_seats"])
    if seats == 2 or True not in values
]


def apply_blockers(known, seat, effects):
    if effects["captured"]:
        assert known["board"][effects["cell"]] == (
            effects["captured_from"],
            effects["captured"].partition("-")[2],
        )
        known["captured"][seat].append(effects["captured"])
    if effects["kind"] == "place":
        assert (effects["cell"] in known["board"]) == bool(effects["captured"])
        known["board"][effects["cell"]] = (seat, effects["tile"].rpartition("-")[2])


def see_blockers(state):
    owners = {supply["colour"][0]: supply["seat"] for supply in state["colours"]}
    board = {
        cell: (owners[state["board"]["ABCDEFGHI".index(cell[0])][int(cell[1]) - 1]], face)
        for cell, face in state["faces"].items()
    }
    return {"board": board, "captured": state["captured"]}


def apply_m(known, seat, effects):
    for payment in effects["chips"]:
        assert payment["count"] > 0 and seat in (payment["from_seat"], payment["to_seat"])
        known["chips"][payment["from_seat"]] -= payment["count"]
        known["chips"][payment["to_seat"]] += payment["count"]
    if effects["kind"] == "place":
        known["board"][effects["cell"]] = effects["tile"]
        assert all(effects["cell"] in line["cells"] for line in effects["lines"])
    assert set(effects["marked"]) <= known["board"].keys()
    if effects["taken"]:
        assert known["board"].pop(effects["cell"]) == effects["taken"]
        known["taken"][seat].append(effects["taken"])


def see_m(state):
    return {
        "board": {f"{tile['x']},{tile['y']}": tile["tile"] for tile in state["tiles"]},
        "chips": [seat["chips"] for seat in state["seats"]],
        "taken": [seat["taken"] for seat in state["seats"]],
    }


@pytest.mark.parametrize(("rules", "seats"), VARIANTS, ids=str)
@pytest.mark.parametrize("seed", [1, 2])
def test_effects_add_up_to_the_next_position(rules, seats, seed):
    apply, see = (apply_m, see_m) if rules["game"] == "m" else (apply_blockers, see_blockers)
    chooser, table = random.Random(seed), open_table(rules, [Player()] * seats, seed=seed)
    seen, offered = [views.game_view(table, None)], []
    while table.to_move is not None:
        offered.append(chooser.choice(views.describe_moves(table, table.to_move)))
        table.advance(offered[-1]["move"], 0)
        seen.append(views.game_view(table, None))

    known, logged = see(seen[0]["state"]), views.logged_moves(table)
    for move, offer, after in zip(logged, offered, seen[1:], strict=True):
        effects = move["effects"]
        apply(known, move["seat"], effects)
        assert known == see(after["state"])
        assert move["points"] == [seat["points"] for seat in after["score"]["seats"]]
        assert move["next"] == after["to_move"]
        assert effects == offer["effects"]
        assert all(effects[field] == offer[field] for field in ("kind", "tile", "cell"))
        assert (effects.get("lines", []), effects.get("captured")) == (offer["lines"], offer["captures"])
        if effects["kind"] != "take" and after["state"].get("phase") == "take":
            assert effects["marked"] == after["state"]["marked"]
    assert views.logged_moves(table, 7) == logged[7:]
    assert seen[-1]["score"]["reason"] == (
        "exchanges" if any(seat["hand_size"] for seat in seen[-1]["state"].get("seats", [])) else "played_out"
    )


def test_each_move_says_who_chose_it():
    players = [Player(), Player(bot="random"), Player()]
    first = views.game_view(open_table({"game": "blockers"}, players, seed=1), 0)["legal_moves"][0]
    table = open_table({"game": "blockers"}, players, seed=1, moves=[first])
    for ply in range(1, 6):
        if ply == 5:
            table.resign(2, ply)
        table.advance(views.position_view(table, table.to_move)["legal_moves"][0], ply)
    assert [move["by"] for move in views.logged_moves(table)] == [
        "import",
        "bot",
        "player",
        "player",
        "bot",
        "stand_in",
    ]
