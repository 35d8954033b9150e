"""Redeal all that a viewer cannot see, and every response to that viewer must stay the same."""

import random
from contextlib import closing
from itertools import islice

import pytest

from tests.support.api import ok
from tilehall_engine import Game, Refusal
from tilehall_engine.m.notation import TILE_NAMES
from tilehall_engine.table import Player, open_table

VARYING = {"id", "deal_hash", "created_at", "at"}
VIEWER = 0


def position(rules, seats, deal, moves):
    game = Game(seats=seats, deal=deal, **rules)
    for move in moves:
        game.play(move)
    return game


def redealt(rules, seats, deal, moves, chooser):
    """Another deal in which the same moves were legal and the viewer saw the same tiles."""

    def seen(candidate):
        game = Game(seats=seats, deal=candidate, **rules)
        hands = []
        for move in moves:
            hands.append(game.view(VIEWER)["state"]["hand"])
            game.play(move)
        return hands, game.view(VIEWER)["state"]["hand"]

    truth = seen(deal)
    for _ in range(400):
        candidate = [list(tiles) for tiles in deal]
        tiles = chooser.choice(candidate)
        first, second = chooser.sample(range(5 if rules["game"] == "m" else 0, len(tiles)), 2)
        tiles[first], tiles[second] = tiles[second], tiles[first]
        if rules["game"] == "m" and chooser.random() < 0.3:
            tiles[first] = chooser.choice([name for name in TILE_NAMES if name not in tiles])
        try:
            if seen(candidate) == truth:
                deal = candidate
        except Refusal:
            pass
    return deal


def without_varying(value):
    if isinstance(value, dict):
        return {key: without_varying(inner) for key, inner in value.items() if key not in VARYING}
    return [without_varying(inner) for inner in value] if isinstance(value, list | tuple) else value


def everything_shown(game, refused_moves):
    ply = game.created["ply"]
    routes = ["", "/legal-moves", "/score", "/moves", "/record", "/replay", "/hint", "/analysis"]
    routes += [f"?ply={earlier}" for earlier in (0, ply // 2, ply, ply + 1)]
    responses = [game.get(route, seat) for route in routes for seat in (VIEWER, None)]
    responses += [game.play(VIEWER, move, ply) for move in refused_moves]
    responses += [game.post(route, game.tokens[VIEWER]) for route in ("/leave", "/cancel", "/rematch")]
    item = {"game_id": game.id, "tokens": [game.tokens[VIEWER]]}
    responses.append(game.api.post("/v1/batch/moves", json={"items": [item]}))
    with closing(game.events()) as events:
        shown = list(islice(events, ply))
    pictures = [
        game.get("/picture", seat, format=format, ply=earlier).raise_for_status().content
        for format, earlier in [("svg", ply), ("svg", ply // 2), ("text", ply), ("png", ply)]
        for seat in (VIEWER, None)
    ]
    return without_varying([game.created, shown, pictures, *(response.json() for response in responses)])


@pytest.mark.parametrize("plies", [12, 17])
@pytest.mark.parametrize(
    ("rules", "seats"),
    [
        ({"game": "blockers"}, 3),
        ({"game": "blockers", "two_colours": True}, 2),
        ({"game": "m"}, 2),
        ({"game": "m", "passing": "exchange"}, 3),
    ],
)
def test_no_response_depends_on_a_hidden_tile(api, rules, seats, plies):
    chooser = random.Random(plies)
    deal = open_table(rules, [Player()] * seats, seed=plies).header.deal
    local, moves = Game(seats=seats, deal=deal, **rules), []
    while len(moves) < plies or (plies == 12 and local.to_move != VIEWER):
        moves.append(local.play(chooser.choice(local.legal_moves())))
    other_deal = redealt(rules, seats, deal, moves, chooser)
    other = position(rules, seats, other_deal, moves)
    assert other.view(1)["state"]["hand"] != local.view(1)["state"]["hand"]

    # Moves with tiles that another seat holds in just one of the two deals, and moves that cannot be made.
    cell = "E5" if rules["game"] == "blockers" else "0,-1"
    tiles = {
        tile for game in (local, other) for seat in range(seats) for tile in game.view(seat)["state"]["hand"]
    }
    attempts = [form.format(tile) for tile in sorted(tiles) for form in (f"{{}}@{cell}", "discard:{}")]
    refused = [move for move in attempts if move not in local.view(VIEWER)["legal_moves"]]

    games = [api.create(rules, seats, deal=tiles, moves=moves) for tiles in (deal, other_deal)]
    assert everything_shown(games[0], refused) == everything_shown(games[1], refused)
    assert ok(games[0].get())["ply"] == len(moves)
