import time

import pytest

from tests.spec.committed import OPERATIONS, examples
from tests.support.api import Api, RemotePlayer, bearer, ok, refusal
from tests.support.server import eventually
from tests.support.server_thread import ServerThread

OPEN = {"open": True}


@pytest.fixture
def ada(api):
    return api.register()


@pytest.fixture
def bo(api):
    return api.register()


def accept(player, game):
    return player.call("POST", f"/games/{game['id']}/join")


def ids(games):
    return [game["id"] for game in games]


def test_a_name_is_taken_in_every_letter_case_and_the_bots_have_theirs(api, ada):
    for name in (ada.name.upper(), "Greedy", "expert"):
        assert refusal(api.post("/v1/players", json={"name": name})) == (409, "name_taken")
    for name in ("a", "x" * 33, "two words", "ädä", "ada\n"):
        assert refusal(api.post("/v1/players", json={"name": name})) == (422, "invalid_request")
    me = ok(ada.call("GET", "/me"))
    assert (me["name"], me["bot"], me["ratings"]) == (ada.name, False, [])
    assert ok(api.get(f"/v1/players/{ada.name.upper()}")) == me
    assert ok(api.get("/v1/players/greedy"))["bot"]
    for name in ("nobody-at-all", "%00", "名"):
        assert refusal(api.get(f"/v1/players/{name}")) == (404, "player_not_found")


def test_a_replaced_key_fails_on_every_worker_within_a_second(second_api, ada):
    there = ada.through(second_api)
    ok(there.call("GET", "/me"))
    new = RemotePlayer(second_api, ada.name, ok(ada.call("POST", "/me/key"))["key"])
    assert refusal(ada.call("GET", "/me")) == (401, "invalid_token")
    time.sleep(1)
    assert refusal(there.call("GET", "/me")) == (401, "invalid_token")
    assert ok(new.call("GET", "/me"))["name"] == ada.name


def test_only_the_invited_key_takes_an_invitation(api, ada, bo):
    game = ada.create({"player": bo.name.upper()})
    assert [(seat["player"], seat["invited"]) for seat in game["seats"]] == [
        (ada.name, None),
        (None, bo.name),
    ]
    assert game["expires_at"] is not None
    for response in (
        api.post(f"/v1/games/{game['id']}/join", json={"name": bo.name}),
        accept(api.register(), game),
    ):
        assert refusal(response) == (409, "seat_taken")
    assert ok(bo.call("GET", f"/games/{game['id']}"))["state"]["hand"] == []
    (invitation,) = bo.turns()["invitations"]
    assert (invitation["id"], invitation["host"]) == (game["id"], ada.name)

    first, again = ok(accept(bo, game)), ok(accept(bo, game))
    assert (first["seat"], again["seat"], first["game"]["seats"][1]["player"]) == (1, 1, bo.name)
    assert ok(api.get(f"/v1/games/{game['id']}", headers=bearer(first["token"])))["you"] == 1
    assert bo.turns()["invitations"] == []


def test_declining_cancels_the_game_and_tells_the_host(ada, bo):
    cursor, game = ada.turns()["cursor"], ada.create(bo.seat)
    assert ok(bo.call("POST", f"/games/{game['id']}/leave"))["score"]["reason"] == "cancelled"
    assert ids(ada.turns(cursor=cursor)["finished"]) == [game["id"]]
    assert ok(ada.call("GET", f"/players/{ada.name}/games"))["games"] == []


def test_nobody_is_seated_without_a_key_or_twice(api, ada, bo):
    def create(*seats, player=ada, **fields):
        body = {"rules": {"game": "m"}, "seats": seats, **fields}
        return api.post("/v1/games", json=body, headers=bearer(player and player.key))

    assert refusal(create(ada.seat, {}, player=None)) == (401, "token_required")
    for seats in ([ada.seat, ada.seat], [ada.seat, {"player": "nobody-at-all"}], [{**ada.seat, **OPEN}, {}]):
        assert refusal(create(*seats)) == (422, "invalid_request")
    game = ada.create(OPEN, OPEN)
    assert ok(accept(ada, game))["seat"] == 0
    assert refusal(ada.call("POST", f"/games/{game['id']}/join", {"seat": 1})) == (409, "seat_taken")

    game = ada.create({"bot": "random"})
    ada.call("POST", f"/games/{game['id']}/resign")
    record = ok(api.get(f"/v1/games/{game['id']}/record"))
    assert record["seats"][0]["player"] == ada.name
    copies = [
        api.post("/v1/records", json=record),
        api.post(
            "/v1/games",
            json={field: record[field] for field in ("rules", "seats", "deal", "moves", "forfeits")},
        ),
    ]
    assert [ok(copy)["game"]["seats"][0]["player"] for copy in copies] == [None, None]


def test_a_bot_in_many_games_is_one_loop_and_misses_nothing(api, second_api, ada, bo, threads):
    games = [ada.create(bo.seat, game=name) for name in ("blockers", "m", "blockers")]

    def bot(player, nodes):
        cursor, finished = "", []
        while len(finished) < len(games):
            nodes.reverse()
            found = player.through(nodes[0]).turns(wait=30, cursor=cursor)
            cursor, finished = found["cursor"], finished + ids(found["finished"])
            assert found["turns"] or found["invitations"] or found["finished"]
            for invitation in found["invitations"]:
                ok(accept(player, invitation))
            items = [
                {
                    "game_id": view["id"],
                    "tokens": [player.key],
                    "move": view["legal_moves"][0],
                    "ply": view["ply"],
                }
                for view in found["turns"]
            ]
            results = ok(nodes[1].post("/v1/batch/moves", json={"items": items}))["results"]
            assert not any(result["error"] for result in results)
        return finished

    for finished in threads.map(bot, [ada, bo], [[api, second_api], [second_api, api]]):
        assert sorted(finished) == sorted(ids(games))


def test_with_a_cursor_only_something_new_ends_the_wait(ada, bo, second_api, server, threads):
    old = ada.create({"bot": "random"})
    found = ada.turns()
    assert ids(found["turns"]) == [old["id"]]
    assert ada.turns(cursor=found["cursor"], wait=0.05)["turns"] == []
    waiter = threads.submit(ada.turns, cursor=found["cursor"], wait=60)
    eventually(lambda: server.metric("tilehall_waiters"))
    new = bo.through(second_api).create(ada.seat)
    assert (waiter.result(20)["turns"], ids(waiter.result()["invitations"])) == ([], [new["id"]])
    assert ids(ada.turns(cursor="999999")["turns"]) == [old["id"]]


def test_a_rematch_reaches_a_player_as_an_invitation(ada, bo):
    game = ada.create(bo.seat)
    accept(bo, game)
    ada.call("POST", f"/games/{game['id']}/resign")
    again = ok(ada.call("POST", f"/games/{game['id']}/rematch"))["game"]
    assert (ids(bo.turns()["invitations"]), ada.turns()["invitations"]) == ([again["id"]], [])
    assert ok(accept(bo, again))["game"]["legal_moves"]


def test_private_games_are_listed_and_exported_only_to_their_player(api, ada, bo):
    games = [ada.create({"bot": "random"}, public=number % 2 == 1) for number in range(5)]
    for game in games[:2]:
        ada.call("POST", f"/games/{game['id']}/resign")

    def walk(asker, route="games", **params):
        found, cursor = [], ""
        while cursor is not None:
            page = ok(
                api.get(
                    f"/v1/players/{ada.name}/{route}",
                    params={"limit": 2, "cursor": cursor, **params},
                    headers=bearer(asker and asker.key),
                )
            )
            found, cursor = found + ids(page[route]), page["next_cursor"]
        return found

    assert walk(ada) == ids(games)[::-1]
    assert walk(bo) == walk(None) == [games[3]["id"], games[1]["id"]]
    assert walk(ada, status="finished") == walk(ada, "records") == [games[1]["id"], games[0]["id"]]
    assert walk(bo, "records") == [games[1]["id"]]


def test_no_route_gives_a_wrong_credential_a_hand_a_seat_or_a_private_game(api, ada, bo):
    """Walks every operation in the spec."""
    playing = ada.create({"bot": "random"}, game="m", seed=5)
    inviting = ada.create(bo.seat, game="m", seed=5)
    terms = {
        "name": "cup",
        "rules": {"game": "m"},
        "seats": 2,
        "games_each": 1,
        "invited": [bo.name],
        "bots": ["random", "greedy"],
    }
    cup = ok(ada.call("POST", "/tournaments", terms))
    hands = [*playing["state"]["hand"], *api.create("m", seed=5).view(1)["state"]["hand"]]

    def standing():
        games = [ok(ada.call("GET", f"/games/{game['id']}")) for game in (playing, inviting)]
        return games, ok(api.get(f"/v1/tournaments/{cup['id']}"))

    before, walked = standing(), set()
    for wrong in ("stranger", api.create().tokens[0], "thk_" + "0" * 48, None):
        for game in (playing, inviting):
            token = api.register().key if wrong == "stranger" else wrong
            move = {"move": playing["legal_moves"][0], "ply": 0}
            bodies = {
                "play_move": move,
                "play_moves": {
                    "items": [{"game_id": game["id"], "tokens": [token], **sent} for sent in ({}, move)]
                },
                "create_game": {"rules": {"game": "blockers"}, "seats": [ada.seat, bo.seat]},
            }
            for name, operation in sorted(OPERATIONS.items(), key=lambda entry: entry[0] == "rotate_key"):
                path = operation["path"].format(game_id=game["id"], name=ada.name, tournament_id=cup["id"])
                body = bodies.get(
                    name, examples(operation["requestBody"])[0] if "requestBody" in operation else None
                )
                if name in ("stream_events", "seek"):
                    # The first would never end, and the second would start games on the shared server.
                    response = api.request(
                        "HEAD" if body is None else "PUT", path, json=body and {}, headers=bearer(token)
                    )
                else:
                    response = api.request(operation["method"], path, json=body, headers=bearer(token))
                walked.add(name)
                if name not in ("list_games", "list_rulesets"):
                    assert not any(f'"{tile}' in response.text for tile in hands), name
                if "{game_id}" not in operation["path"] and name != "play_moves":
                    assert game["id"] not in response.text, name
                if name == "create_game" and response.is_success:
                    assert [seat["player"] for seat in response.json()["game"]["seats"]] == [None, None]
    assert walked == OPERATIONS.keys()
    assert standing() == before


def test_past_a_limit_the_answer_names_it(database_url):
    limits = {"max_registrations_an_hour": 2, "max_open_games": 3, "max_invitations": 1, "max_tournaments": 1}
    with ServerThread(database_url, **limits) as server, Api(server.url) as api:

        def assert_limit(response, words):
            assert refusal(response) == (429, "limit_reached")
            assert words in response.json()["detail"]

        ada, bo = api.register(), api.register()
        assert_limit(api.post("/v1/players", json={"name": "third"}), "2 registrations")
        ok(api.post("/v1/players", json={"name": "third"}, headers={"X-Forwarded-For": "192.0.2.1"}))
        invited = ada.create(bo.seat)
        assert_limit(
            ada.call("POST", "/games", {"rules": {"game": "m"}, "seats": [ada.seat, bo.seat]}),
            "1 unanswered invitations",
        )
        batch = {"games": [{"rules": {"game": "m"}, "seats": [ada.seat, {}]}] * 4}
        results = ok(ada.call("POST", "/batch/games", batch))["results"]
        assert [result["error"] and result["error"]["code"] for result in results] == [
            None,
            None,
            "limit_reached",
            "limit_reached",
        ]
        other = api.create(seats=[{}, OPEN])
        assert_limit(accept(ada, other.created), "3 open games")
        ada.call("POST", f"/games/{invited['id']}/cancel")
        ok(accept(ada, other.created))
        terms = {"name": "cup", "rules": {"game": "m"}, "seats": 2, "games_each": 1}
        ok(ada.call("POST", "/tournaments", terms))
        assert_limit(ada.call("POST", "/tournaments", terms), "1 unfinished tournaments")
