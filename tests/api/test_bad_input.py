"""No input gives a 500. The client also holds each error to its declared shape."""

import pytest

from tests.support.api import bearer, ok, refusal

JSON = {"Content-Type": "application/json"}
ROUTES = [
    "/v1/games",
    "{game}/moves",
    "{game}/join",
    "/v1/batch/games",
    "/v1/batch/moves",
    "/v1/records",
    "/v1/players",
]
BODIES = [
    b"{",
    b"null",
    b"[]",
    b"\xff\xfe{\0}\0",
    b"[" * 100_000,
    b'{"rules":' * 5000 + b"1" + b"}" * 5000,
    b'{"\\ud800": 1}',
    b'{"\\u0000": 1}',
    b'{"name": "\\udfff"}',
    b'{"name": "\xed\xa0\x80"}',
    b'{"move": "\\ud800", "ply": 0}',
    b'{"move": "A@A1", "ply": ' + b"9" * 5000 + b"}",
    b'{"move": "A@A1", "ply": 1e999}',
    b'{"move": "A@A1", "ply": -1}',
    b'{"seat": 99999999999999999999}',
    b'{"rules": {"game": ["m"]}, "seats": [{}, {}]}',
    b'{"rules": {"game": "m"}, "seats": [{}, {}], "seconds_per_move": NaN}',
    b'{"rules": {"game": "m"}, "seats": [{}, {}], "seconds_per_move": Infinity}',
    b'{"rules": {"game": "m"}, "seats": [{"name": "\\ud83d"}, {}]}',
]


@pytest.mark.parametrize("route", ROUTES)
def test_broken_bodies_are_invalid_requests(api, route):
    game = api.create()
    for body in BODIES:
        response = api.post(route.format(game=game.path), content=body, headers=JSON | bearer(game.tokens[0]))
        assert refusal(response) == (422, "invalid_request"), body[:60]
        assert len(response.content) < 2000


@pytest.mark.parametrize("name", ["blockers", "m"])
@pytest.mark.parametrize(
    "move", ["", "\0", "@", "A@\0", "take@" + "9" * 200 + ",0", "red-0@١,٢x", "discard:", "💥@💥"]
)
def test_nonsense_moves_are_malformed(api, name, move):
    assert refusal(api.create(name).play(0, move, 0)) == (422, "malformed_move")


@pytest.mark.parametrize("game_id", ["%00", "%ED%A0%80", "%FF", "a" * 5000, "名", "'%20OR%201=1", "%0A"])
def test_odd_ids_are_not_found(api, game_id):
    assert refusal(api.get(f"/v1/games/{game_id}/score")) == (404, "game_not_found")


@pytest.mark.parametrize(
    "query",
    ["?wait=61", "?wait=-1", "?wait=nan", "?wait=%00", "/moves?from_ply=" + "9" * 5000, "/events?after=-1"],
)
def test_bad_parameters_are_invalid_requests(api, query):
    assert refusal(api.get(api.create().path + query)) == (422, "invalid_request")


@pytest.mark.parametrize(
    "query", ["status=over", "game=%00", "limit=0", "limit=101", "cursor=x", "cursor=" + "9" * 19]
)
def test_bad_filters_are_invalid_requests(api, query):
    assert refusal(api.get(f"/v1/games?{query}")) == (422, "invalid_request")


def test_the_frameworks_own_errors_are_problems(api):
    assert refusal(api.get("/v1/nothing")) == refusal(api.get("/v1/games/")) == (404, "not_found")
    response = api.delete("/v1/games")
    assert (refusal(response), response.headers["Allow"]) == ((405, "method_not_allowed"), "GET, HEAD, POST")


def test_a_form_body_is_told_which_header_to_send(api):
    assert "Content-Type: application/json" in api.post("/v1/games", data={"a": "b"}).json()["detail"]


def test_a_chunked_body_is_held_to_the_limit_too(api):
    response = api.post("/v1/games", content=(b" " * 65_536 for _ in range(17)), headers=JSON)
    assert refusal(response) == (413, "body_too_large")
    assert "1 MiB" in response.json()["detail"]


def test_a_body_of_exactly_the_limit_saved_by_notepad_is_read(api):
    body = b'\xef\xbb\xbf{"rules": {"game": "m"},\r\n"seats": [{}, {}]}'.ljust(2**20)
    headers = {"Content-Type": "Application/JSON; charset=utf-8"}
    assert ok(api.post("/v1/games", content=body, headers=headers))["game"]["ply"] == 0


def test_any_origin_may_call_without_cookies(api):
    origin = {"Origin": "https://example.org"}
    asks = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "authorization"}
    preflight = api.options("/v1/games", headers=origin | asks)
    assert (preflight.status_code, preflight.headers["Access-Control-Allow-Headers"]) == (
        200,
        "authorization",
    )
    for response in (
        api.get("/v1/rulesets", headers=origin),
        api.get("/v1/nothing", headers=origin),
        api.post("/v1/games", content=b" " * 2**21, headers=origin),
    ):
        assert response.headers["Access-Control-Allow-Origin"] == "*"
        assert response.headers["Access-Control-Expose-Headers"] == "Location, Retry-After, Date"
        assert "Access-Control-Allow-Credentials" not in response.headers


@pytest.mark.parametrize("chunked", [False, True])
def test_an_offer_of_http2_as_java_makes_it_is_declined_without_losing_the_body(api, chunked):
    offer = {"Connection": "Upgrade, HTTP2-Settings", "Upgrade": "h2c", "HTTP2-Settings": "AAEAAEAA"}
    body = b'{"rules": {"game": "m"}, "seats": [{}, {}]}'
    for _ in range(2):
        created = ok(api.post("/v1/games", content=iter([body]) if chunked else body, headers=JSON | offer))
        assert ok(api.get(f"/v1/games/{created['game']['id']}", headers=offer))["ply"] == 0


def test_a_long_list_of_faults_is_cut_at_the_first(api):
    response = api.post("/v1/games", json={"rules": {"game": "m"}, "seats": [{}, {}], "moves": [0] * 100_000})
    assert [error["path"] for error in response.json()["errors"]] == ["moves.0"]


def test_a_parameter_with_no_value_is_left_out(api):
    game = api.create()
    for path in (
        "/v1/games?status=&game=&limit=&cursor=",
        f"{game.path}?wait=&ply=&after=",
        "/v1/leaderboard?game=&seats=",
    ):
        assert api.get(path).status_code == 200
    assert ok(game.play(0, game.created["legal_moves"][0], 0, wait=""))["ply"] == 1


def test_a_body_with_countless_faults_is_refused_without_listing_them(api):
    unknown = {str(number): 0 for number in range(50_000)}
    assert "64 fields" in api.post("/v1/batch/games", json={"games": [{"seats": [unknown]}]}).json()["detail"]
    assert "too long" in api.post("/v1/records", json={"moves": [0] * 100_000}).json()["detail"]
    assert len(api.post("/v1/batch/moves", json={"items": [{}] * 512}).json()["errors"]) == 2
