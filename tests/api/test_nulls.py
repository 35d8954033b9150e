"""In a request, null for an optional field is the same as leaving it out."""

import pytest

from tests.support.api import ok, refusal
from tests.support.cup import Cup
from tilehall.server.schemas import game_requests, players, tournaments
from tilehall_engine.shapes import Record


def nulls(model):
    return {name: None for name, field in model.model_fields.items() if not field.is_required()}


@pytest.mark.parametrize("rules", [{"game": "m", "trigger": None}, {"game": "blockers", "two_colours": None}])
def test_a_game(api, rules):
    seats = [nulls(game_requests.SeatSetup), {"open": True}]
    plain = api.create(rules["game"], [{}, {"open": True}], seed=1)
    game = api.create(rules, seats, **nulls(game_requests.CreateGame) | {"seed": 1})
    differing = {name for name, value in game.created.items() if plain.created[name] != value}
    assert differing <= {"id", "created_at", "deal_hash"}
    assert ok(game.join(**nulls(game_requests.JoinGame)))["seat"] == 1


def test_a_seek_and_a_tournament(api):
    ada = api.register()
    assert ok(ada.call("PUT", "/me/seek", {"game": "m", **nulls(players.SeekGames)}))["seats"] == 2
    ada.call("DELETE", "/me/seek")
    cup = Cup(ada, **nulls(tournaments.CreateTournament))
    assert (cup.created["concurrent"], cup.created["invited"]) == (1, None)
    assert ok(cup.update(**nulls(tournaments.UpdateTournament))) == cup.created


def test_a_record_and_its_forfeits(api):
    game = api.create()
    game.resign(0)
    record = ok(game.get("/record"))
    saved = record | dict.fromkeys(Record.__optional_keys__)
    saved["seats"] = [seat | {"open": None, "player": None} for seat in record["seats"]]
    saved["forfeits"] = [forfeit | {"seconds": None} for forfeit in record["forfeits"]]
    saved["score"] = record["score"] | {"cancellation": None}
    assert ok(api.post("/v1/records", json=saved))["game"]["score"] == record["score"]
    assert api.create(deal=record["deal"], forfeits=saved["forfeits"]).created["score"] == record["score"]


@pytest.mark.parametrize("field", ["seats", "no_such_field"])
def test_a_field_that_is_not_optional_is_refused(api, field):
    answer = api.post("/v1/games", json={"rules": {"game": "m"}, "seats": [{}, {}], field: None})
    assert (refusal(answer), answer.json()["errors"][0]["path"]) == ((422, "invalid_request"), field)
