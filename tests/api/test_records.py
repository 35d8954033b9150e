import copy
import json

import pytest

from tests.support.api import RemoteGame, ok, refusal
from tilehall.common.files.records import movers_view
from tilehall_engine import Game
from tilehall_engine.table import open_record, views
from tilehall_engine.table.log import milliseconds

OPEN = {"open": True}
ADDED_LATER = [
    "id",
    "created_at",
    "seconds_per_move",
    "move_times",
    "preset_deal",
    "source",
    "imported_plies",
    "public",
    "tournament_id",
    "seating",
]


def imported(api, record):
    response = api.post("/v1/records", json=record)
    game = ok(response)["game"]
    assert response.headers["Location"] == f"/v1/games/{game['id']}"
    return game


def record_of(api, rules, seats=2, resigning=None):
    game = api.create(rules, seats, seed=3, seconds_per_move=60)
    game.step(8)
    if resigning is not None:
        game.resign(resigning)
    game.finish()
    return ok(game.get("/record"))


def test_a_record_goes_back_in_as_it_was_saved_and_says_that_it_did(api):
    record = record_of(api, "m", [{"name": "ada"}, {"bot": "greedy"}, {}], resigning=2)
    assert (record["source"], record["imported_plies"], record["preset_deal"]) == ("created", 0, True)
    assert record["created_at"] <= record["move_times"][0] and len(record["move_times"]) == len(
        record["moves"]
    )
    saved = b"\xef\xbb\xbf" + json.dumps(record, indent=2).replace("\n", "\r\n").encode()
    game = ok(api.post("/v1/records", content=saved, headers={"Content-Type": "application/json"}))["game"]
    assert (game["score"], game["deal_hash"]) == (record["score"], record["deal_hash"])
    assert (game["source"], game["imported_plies"]) == ("imported", len(record["moves"]))
    assert {move["by"] for move in ok(RemoteGame(api, game["id"], []).get("/moves"))["moves"]} == {"import"}

    oldest = {field: value for field, value in copy.deepcopy(record).items() if field not in ADDED_LATER}
    del oldest["score"]["reason"]
    assert imported(api, oldest)["score"] == record["score"]


def with_another_last_move(record):
    game = Game(seats=len(record["seats"]), deal=record["deal"], **record["rules"])
    for move in record["moves"][:-1]:
        game.play(move)
    played = next(each for each in game.describe_moves() if each["move"] == record["moves"][-1])
    record["moves"][-1] = next(
        each["move"] for each in game.describe_moves() if each["points"] != played["points"]
    )


@pytest.mark.parametrize(
    ("game", "damage"),
    [
        ("blockers", lambda record: record.update(forfeits=[])),
        ("blockers", lambda record: record["rules"].update(scoring="uptown")),
        ("m", lambda record: record["rules"].update(take_order="left")),
        ("blockers", with_another_last_move),
        ("blockers", lambda record: record["moves"].pop()),
        ("m", lambda record: record.update(salt="other")),
        ("m", lambda record: record["score"].update(winners=[])),
        ("m", lambda record: record["score"].update(reason="exchanges")),
    ],
)
def test_a_damaged_record_is_refused_and_nothing_is_stored(api, server, game, damage):
    record = record_of(api, game, 3, resigning=1)
    damage(record)
    before = server.metric("tilehall_games_created_total")
    assert refusal(api.post("/v1/records", json=record)) == (422, "record_mismatch")
    assert server.metric("tilehall_games_created_total") == before


@pytest.mark.parametrize(
    "change",
    [
        {"format": 2},
        {"seconds_per_move": 1e300},
        {"created_at": "soon"},
        {"seats": [{"name": "\0", "bot": None}] * 2},
        {"moves": 3},
    ],
)
def test_a_record_is_held_to_the_limits_of_a_new_game(api, change):
    assert refusal(api.post("/v1/records", json={**record_of(api, "m"), **change})) == (
        422,
        "invalid_request",
    )


def test_a_win_against_expert_that_nobody_played_is_marked_everywhere(api):
    moves = record_of(api, "blockers")["moves"]
    forged = api.create(seats=[{"name": "cheat"}, {"bot": "expert"}], seed=3, moves=moves, public=True)
    summary = next(game for game in ok(api.get("/v1/games"))["games"] if game["id"] == forged.id)
    record = ok(forged.get("/record"))
    disguised = imported(api, {**record, "source": "ladder", "imported_plies": 0, "preset_deal": False})
    for shown in (forged.created, summary, record, disguised):
        assert (shown["source"], shown["imported_plies"], shown["preset_deal"]) == (
            "imported",
            len(moves),
            True,
        )


@pytest.mark.parametrize("own_moves", [0, 3])
def test_a_fork_says_where_it_began_after_an_import_too(api, own_moves):
    whole = record_of(api, "blockers")
    fork = api.create(seed=3, moves=whole["moves"][:4], public=True)
    fork.step(own_moves)
    ok(fork.resign(0))
    record = ok(fork.get("/record"))
    summary = next(game for game in ok(api.get("/v1/games"))["games"] if game["id"] == fork.id)
    assert [shown["forked_at"] for shown in (fork.created, summary, record, imported(api, record))] == [4] * 4
    assert imported(api, whole)["forked_at"] is None
    assert refusal(api.post("/v1/records", json={**record, "forked_at": 99})) == (422, "invalid_request")

    # As 0.2.0 saved it.
    del record["forked_at"]
    assert imported(api, record)["forked_at"] == (4 if own_moves else None)


def test_a_resignation_at_a_forks_last_ply_cancels_nothing(api):
    moves = record_of(api, "blockers", 3)["moves"][:4]
    forfeits = [{"seat": 0, "ply": 4, "reason": "resigned"}]
    fork = api.create(seats=[{}, {}, OPEN], seed=3, moves=moves, forfeits=forfeits)
    assert (fork.created["status"], ok(fork.join())["game"]["status"]) == ("waiting", "playing")

    won = api.create(seats=[{}, OPEN], seed=3, moves=moves[:2], forfeits=[{**forfeits[0], "ply": 2}])
    assert imported(api, ok(won.get("/record")))["score"]["winners"] == won.created["score"]["winners"] == [1]


def test_every_way_of_not_starting_imports_to_the_same_result(api):
    moves = record_of(api, "blockers")["moves"][:2]
    games = [
        api.create(seats=[{}, OPEN], seed=3, moves=moves, **fields)
        for fields in ({}, {}, {"seconds_to_join": 0.001})
    ]
    games[0].resign(0)
    games[1].post("/cancel", games[1].host_token)
    for game in games:
        score = game.view(wait=60)["score"]
        assert imported(api, ok(game.get("/record")))["score"] == score
        assert score["winners"] == []


@pytest.mark.parametrize("imported_plies", [0, 2])
def test_a_record_gives_back_each_view_that_a_mover_had(api, imported_plies):
    local = Game("m", 3, seed=5)
    moves = [local.play(local.legal_moves()[0]) for _ in range(imported_plies)]
    game = api.create("m", [{}, OPEN, OPEN], seed=5, moves=moves, public=True, seconds_per_move=600)
    ok(game.post("/leave", ok(game.join(name="passer-by"))["token"]))
    ok(game.join(name="ada"))
    ok(game.join(name="bo"))
    given = []
    for _ in range(5):
        given.append(view := game.view(game.view()["to_move"]))
        ok(game.play(view["you"], view["legal_moves"][0], view["ply"]))
    ok(game.resign(0))
    ok(game.resign(1))

    record = ok(game.get("/record"))
    table = open_record(record)
    assert views.record(table) == record
    for view in given:
        replayed = movers_view(table, view["ply"])
        # A loaded test machine may have made the server add time for its own delays.
        assert record["seating"]["ended_at"] < replayed["deadline"] <= view["deadline"]
        assert {**replayed, "deadline": None} == {**view, "deadline": None}
    first = movers_view(table, imported_plies)["deadline"]
    assert milliseconds(first) == milliseconds(record["seating"]["ended_at"]) + 600_000
