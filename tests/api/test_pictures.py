import pytest

from tests.support.api import bearer, ok, refusal
from tilehall_engine import picture
from tilehall_engine.table import Player, open_table, views

MEDIA_TYPES = {"svg": "image/svg+xml", "png": "image/png", "text": "text/plain; charset=utf-8"}


@pytest.mark.parametrize("format", MEDIA_TYPES)
def test_a_picture_is_the_engines_picture_of_the_callers_view(api, format):
    game = api.create("blockers", [{"name": "<Zoë> 王"}, {}], seed=1)
    game.step(4)
    for seat, params in [(None, {}), (0, {}), (1, {"ply": 1}), (None, {"ply": 0})]:
        response = game.get("/picture", seat, format=format, **params)
        assert response.headers["content-type"] == MEDIA_TYPES[format]
        drawn = picture(game.view(seat, **params), format)
        assert (response.content if format == "png" else response.text) == drawn


def test_an_svg_is_the_default_and_can_run_nothing_and_is_not_cached(api):
    headers = api.create().get("/picture", 0).headers
    assert headers["content-type"] == "image/svg+xml"
    assert headers["content-security-policy"] == "default-src 'none'; sandbox"
    assert (headers["x-content-type-options"], headers["cache-control"]) == ("nosniff", "no-store")


def test_a_seat_sees_its_own_last_move_too(api):
    game = api.create("m", [{"name": "Ada"}, {}], seed=1)
    game.step()
    assert f"Last move: {game.moves()[0]} by Ada\n" in game.get("/picture", 0, format="text").text


def test_a_guest_who_can_still_leave_sees_no_hand(api):
    game = api.create("m", [{}, {"open": True}, {"open": True}])
    game.join()
    assert ["Your hand" in game.get("/picture", seat, format="text").text for seat in (0, 1)] == [True, False]


def test_refusals(api):
    game = api.create()
    assert refusal(game.get("/picture", format="jpeg")) == (422, "invalid_request")
    assert "plies are 0 to 0, not 1" in game.get("/picture", ply=1).json()["detail"]
    assert refusal(api.get(f"{game.path}/picture", headers=bearer("wrong"))) == (401, "invalid_token")
    assert refusal(api.get(f"/v1/games/{'0' * 32}/picture")) == (404, "game_not_found")


@pytest.mark.parametrize(
    ("cause", "words"), [("error", "crashed"), ("illegal_move", "illegal move"), ("limit", "over a limit")]
)
def test_a_local_forfeit_keeps_its_cause_through_an_import(api, second_api, cause, words):
    table = open_table({"game": "m"}, [Player("Ada"), Player("Bob")], seed=1)
    table.forfeit(0, cause, 0)
    path = f"/v1/games/{ok(api.post('/v1/records', json=views.record(table)))['game']['id']}"
    assert ok(second_api.get(f"{path}/record"))["forfeits"] == [{"seat": 0, "ply": 0, "reason": cause}]
    assert f"{words}: Ada" in second_api.get(f"{path}/picture", params={"format": "text"}).text
