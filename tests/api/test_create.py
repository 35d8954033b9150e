import hashlib
import json

import pytest

from tests.support.api import ok, refusal
from tilehall_engine import Game
from tilehall_engine.blockers.notation import FACE_NAMES as FACES

VARIANTS = [
    ({"game": "blockers"}, 5),
    ({"game": "blockers", "two_colours": True, "scoring": "uptown"}, 2),
    ({"game": "m"}, 2),
    ({"game": "m", "trigger": "both", "take_order": "left", "passing": "exchange"}, 6),
]
RECORD_FIELDS = ["rules", "seats", "deal", "moves", "forfeits"]


def create(api, **fields):
    return api.post("/v1/games", json={"rules": {"game": "blockers"}, "seats": [{}, {}], **fields})


def import_record(api, record, **changes):
    return ok(api.post("/v1/games", json={**{name: record[name] for name in RECORD_FIELDS}, **changes}))


def test_rulesets_give_seat_ranges_options_and_bots(api):
    blockers, m = ok(api.get("/v1/rulesets"))["rulesets"]
    assert (blockers["min_seats"], blockers["max_seats"], m["min_seats"], m["max_seats"]) == (2, 5, 2, 6)
    assert {option["name"]: (option["default"], option["values"]) for option in blockers["options"]} == {
        "scoring": ("blockers", ["blockers", "uptown"]),
        "two_colours": (False, [False, True]),
    }
    assert m["bots"] == ["random", "greedy", "search", "expert"]


def test_the_creator_gets_tokens_for_its_own_seats_only(api):
    response = create(api, seats=[{"bot": "greedy"}, {"open": True}, {"name": "first"}, {}])
    created = ok(response)
    assert response.headers["Location"] == f"/v1/games/{created['game']['id']}"
    assert [token is not None for token in created["tokens"]] == [False, False, True, True]
    assert (created["game"]["you"], created["game"]["status"], created["game"]["to_move"]) == (
        2,
        "waiting",
        None,
    )
    assert created["game"]["rules"] == {"game": "blockers", "scoring": "blockers", "two_colours": False}


def test_a_creator_without_a_seat_is_a_spectator(api):
    view = api.create(seats=[{"open": True}, {"bot": "random"}]).created
    assert (view["you"], view["state"]["hand"], view["preset_deal"]) == (None, [], False)


@pytest.mark.parametrize(("rules", "seats"), VARIANTS)
def test_a_whole_game_agrees_with_the_engine_and_its_record_imports(api, rules, seats):
    game = api.create(rules, seats, seed=seats)
    last = game.finish()
    record = ok(game.get("/record"))
    local = Game(seats=seats, seed=seats, **rules)
    for move in record["moves"]:
        local.play(move)
    assert local.score() == last["score"] == record["score"] == ok(game.get("/score"))
    assert last["score"]["final"]
    assert import_record(api, record)["game"]["score"] == record["score"]


def test_the_record_proves_the_deal_hash_and_each_game_has_its_own_salt(api):
    game, twin = api.create(seed=1), api.create(seed=1)
    assert refusal(game.get("/record")) == (409, "game_not_finished")
    game.resign(0)
    record = ok(game.get("/record"))
    text = f"{record['salt']}:{json.dumps(record['deal'], separators=(',', ':'))}"
    assert hashlib.sha256(text.encode()).hexdigest() == game.created["deal_hash"] != twin.created["deal_hash"]


@pytest.mark.parametrize("name", ["blockers", "m"])
def test_a_seed_repeats_the_bots_moves_on_another_server(api, second_api, name):
    seats = [{"bot": "search"}, {}, {"bot": "random"}, {"bot": "greedy"}]
    games = [client.create(name, seats, seed=5) for client in (api, second_api)]
    for game in games:
        game.step(2)
    assert games[0].moves() == games[1].moves()
    assert len(games[0].moves()) > 4


def test_a_fork_plays_on_with_bots_after_its_moves(api):
    original = api.create(seed=3)
    original.finish()
    record = ok(original.get("/record"))
    fork = import_record(api, record, moves=record["moves"][:11], seats=[{}, {"bot": "greedy"}])["game"]
    assert (fork["ply"], fork["to_move"], fork["preset_deal"]) == (12, 0, True)
    only_bots = import_record(api, record, seats=[{"bot": "expert"}] * 2)
    assert (only_bots["game"]["score"], only_bots["tokens"]) == (record["score"], [None, None])


def test_records_with_forfeits_import_to_the_same_result(api):
    played_on, cancelled = api.create("m", 4), api.create(seats=[{}, {}, {"open": True}])
    played_on.step(9)
    played_on.resign(2)
    played_on.step(9)
    played_on.resign(0)
    played_on.finish()
    cancelled.resign(1)
    for game in (played_on, cancelled):
        record = ok(game.get("/record"))
        assert record["forfeits"]
        copy = import_record(api, record)["game"]
        assert copy["score"] == record["score"]
        assert ok(api.get(f"/v1/games/{copy['id']}/record"))["forfeits"] == record["forfeits"]


def test_a_replay_shows_each_view_again_with_every_hand(api):
    game = api.create("m", 3)
    game.step(20)
    views = [game.view(seat) for seat in range(3)]
    assert refusal(game.get("/replay", ply=3)) == (409, "game_not_finished")
    end = game.finish()["ply"]
    for seat, view in enumerate(views):
        replay = ok(game.get(f"/replay?ply=20&seat={seat}"))
        assert replay == {"game": view, "hands": [seen["state"]["hand"] for seen in views]}
    assert ok(game.get("/replay"))["game"] == game.view()
    assert (
        refusal(game.get("/replay", ply=end + 1))
        == refusal(game.get("/replay?seat=3"))
        == (422, "invalid_request")
    )


@pytest.mark.parametrize(
    ("fields", "path", "words"),
    [
        ({"rules": {"game": "chess"}}, "rules", "blockers"),
        ({"rules": {"game": "blockers", "scorring": "uptown"}}, "rules.scorring", "no such field"),
        ({"rules": {"game": "m", "two_colours": True}}, "rules.two_colours", "no such field"),
        (
            {"rules": {"game": "blockers", "two_colours": True}, "seats": [{}] * 3},
            "rules.two_colours",
            "two seats",
        ),
        ({"seats": [{}]}, "seats", "2 to 5"),
        ({"seats": [{}] * 6}, "seats", "2 to 5"),
        ({"seats": [{"bot": "random"}] * 2}, "seats", "not be a bot"),
        ({"seats": [{}, {"bot": "random", "open": True}]}, "seats.1", "open seat"),
        ({"seats": [{}, {"name": "x" * 65}]}, "seats.1.name", "64"),
        ({"seats": [{}, {"name": "a\0b"}]}, "seats.1.name", "control"),
        ({"seats": [{}, {"name": "line\n"}]}, "seats.1.name", "control"),
        ({"seed": 2**53}, "seed", "9007199254740991"),
        ({"seed": True}, "seed", "integer"),
        ({"seed": 1, "deal": [FACES, FACES]}, "seed", "not both"),
        ({"deal": [FACES]}, "deal", "2 lists"),
        ({"deal": [FACES, FACES[1:]]}, "deal.1", "lacks the tiles A"),
        ({"deal": [FACES, [*FACES[:27], "A"]]}, "deal.1.27", "A twice"),
        ({"deal": [["\0", *FACES[1:]], FACES]}, "deal.0.0", "no tile"),
        ({"moves": ["A@A1"]}, "moves", "deal or a seed"),
        ({"seed": 1, "forfeits": [{"seat": 2, "ply": 0, "reason": "timeout"}]}, "forfeits.0", "seats are"),
        ({"seed": 1, "forfeits": [{"seat": 0, "ply": 10**30, "reason": "timeout"}]}, "forfeits.0", ""),
        ({"seed": 1, "forfeits": [{"seat": -(10**30), "ply": 0, "reason": "timeout"}]}, "forfeits.0", ""),
        (
            {"seed": 1, "forfeits": [{"seat": 0, "ply": 0, "reason": "timeout", "x": 1}]},
            "forfeits.0.x",
            "no such",
        ),
        ({"seconds_per_move": 0}, "seconds_per_move", "greater than 0"),
    ],
)
def test_a_bad_request_names_its_field_and_cause(api, fields, path, words):
    response = create(api, **fields)
    assert refusal(response) == (422, "invalid_request")
    (error,) = response.json()["errors"]
    assert error["path"].startswith(path)
    assert words in error["message"]


def test_a_bad_imported_move_is_named_by_its_index(api):
    problem = create(api, deal=[FACES, FACES], moves=["A@A1", "joker@A2"]).json()
    assert (problem["code"], problem["reason"]) == ("illegal_move", "tile_not_in_hand")
    assert problem["detail"] == "In move 2, joker is not in your hand."
    assert problem["errors"] == [{"path": "moves.1", "message": "joker is not in your hand"}]


@pytest.mark.parametrize(
    ("body", "detail"),
    [
        ({"seats": [{}, {}]}, "The field rules is missing."),
        (
            {"rules": {"game": "chess"}, "seats": [{}, {}]},
            "The field rules should name blockers or m as the game.",
        ),
        (
            {"rules": {"game": "m"}, "seats": [{}, {"name": "a\0"}]},
            "The name of player 2 may not hold control characters.",
        ),
        ({"rules": {"game": "m"}, "seats": [{}]}, "M takes 2 to 6 seats, not 1."),
        (
            {"rules": {"game": "m"}, "seats": [{}, {}], "seconds_per_move": 0},
            "The field seconds_per_move should be greater than 0.",
        ),
        ([], "The request's body should be a JSON object."),
    ],
)
def test_a_refusals_detail_is_a_sentence_for_a_person(api, body, detail):
    assert api.post("/v1/games", json=body).json()["detail"] == detail


def test_a_refusal_calls_a_seat_by_its_name_or_counts_from_one(api):
    for seats, words in (([{"name": "ada"}, {}], "ada's turn"), ([{}, {}], "player 1's turn")):
        assert words in api.create(seats=seats).play(1, "A@A1", 0).json()["detail"]


@pytest.mark.parametrize(
    "name", ["名前", "اسم\u200f", "👩‍👩‍👧" * 12, "e\u0301 ", "<b>'; --\"\\u0000", "\u2028", ""]
)
def test_names_come_back_as_sent(api, second_api, name):
    game = api.create(seats=[{"name": name}, {"open": True}], public=True)
    game.join(name=name)
    game.resign(0)
    stored = game.through(second_api)
    listed = next(summary for summary in ok(api.get("/v1/games"))["games"] if summary["id"] == game.id)
    for seats in (stored.view()["seats"], listed["seats"], ok(stored.get("/record"))["seats"]):
        assert [seat["name"] for seat in seats] == [name, name]
    assert next(stored.events())[1]["name"] == name
