"""Creations that come again with the same `Idempotency-Key`."""

import secrets
from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa

from tests.support.api import Api, bearer, ok, refusal
from tests.support.clock import MovableClock
from tests.support.operator import succeed
from tests.support.server import Server
from tests.support.server_thread import ServerThread, serving
from tilehall.server.storage.opening import open_database
from tilehall.server.storage.schema import metadata

GAME = {"rules": {"game": "m"}, "seats": [{}, {"bot": "greedy"}, {}], "public": True}
CUP = {"name": "Cup", "rules": {"game": "m"}, "seats": 2, "games_each": 2}


def of_game(made):
    return [made["game"]["id"], made["game"]["deal_hash"], *made["tokens"], made["host_token"]]


def creations(api):
    """For each operation its path, body and key, and what identifies the thing that it made."""
    finished = api.create()
    finished.resign(0)
    return {
        "create_game": ("/games", GAME, None, of_game),
        "create_games": (
            "/batch/games",
            {"games": [GAME] * 3},
            None,
            lambda made: [part for result in made["results"] for part in of_game(result)],
        ),
        "import_record": (
            "/records?public=true",
            ok(finished.get("/record")),
            None,
            lambda made: [made["game"]["id"]],
        ),
        "create_player": (
            "/players",
            {"name": f"p{secrets.token_hex(6)}"},
            None,
            lambda made: [made["key"], made["player"]],
        ),
        "rotate_key": ("/me/key", None, api.register().key, lambda made: [made["key"]]),
        "create_tournament": ("/tournaments", CUP, api.register().key, lambda made: [made["id"]]),
    }


def send(api, path, body, key, idempotency_key):
    return api.post(f"/v1{path}", json=body, headers={"Idempotency-Key": idempotency_key, **bearer(key)})


def stored_rows(database_url):
    with open_database(database_url).connect() as connection:
        return {name: connection.execute(sa.select(table)).all() for name, table in metadata.tables.items()}


@pytest.mark.drill
def test_each_creation_has_one_outcome_in_a_race_on_two_workers_and_after_a_kill(database_url):
    with (
        Server(database_url) as one,
        ServerThread(database_url) as two,
        Api(one.url) as first,
        Api(two.url) as second,
        ThreadPoolExecutor(6) as threads,
    ):
        requests = {
            name: (*creation, secrets.token_urlsafe(32)) for name, creation in creations(first).items()
        }
        outcomes = {}
        for name, (path, body, key, identity, secret) in requests.items():
            race = [threads.submit(send, api, path, body, key, secret) for api in (first, second) * 3]
            outcomes[name], *others = [identity(ok(answer.result())) for answer in race]
            assert others == [outcomes[name]] * 5, name
        one.restart()
        for name, (path, body, key, identity, secret) in requests.items():
            assert identity(ok(send(first, path, body, key, secret))) == outcomes[name], name

        assert len(ok(first.get("/v1/games"))["games"]) == 5
        assert len(ok(first.get("/v1/tournaments"))["tournaments"]) == 1
        assert len(set(outcomes["create_games"]) - {None}) == 15
        for name in ("create_player", "rotate_key"):
            assert first.get("/v1/me", headers=bearer(outcomes[name][0])).is_success
        everything = str(stored_rows(database_url))
        kept_secret = [*outcomes["create_game"][2:], outcomes["create_player"][0], outcomes["rotate_key"][0]]
        kept_secret += [request[-1] for request in requests.values()]
        assert [secret for secret in kept_secret if secret and secret in everything] == []


def test_a_key_that_comes_with_another_request_is_refused(api):
    requests = list(creations(api).values())
    for (path, body, key, _), (other_path, other_body, other_key, _) in zip(
        requests, requests[1:] + requests[:1], strict=True
    ):
        secret = secrets.token_hex(16)
        ok(send(api, path, body, key, secret))
        other = (other_path, other_body, api.register().key if other_key else None)
        assert refusal(send(api, *other, secret)) == (422, "idempotency_key_reused")
    secret = secrets.token_hex(16)
    made = of_game(ok(send(api, "/games", GAME, None, secret)))
    assert of_game(ok(send(api, "/games", dict(reversed(GAME.items())), None, secret))) == made
    assert refusal(send(api, "/games", {**GAME, "public": False}, None, secret)) == (
        422,
        "idempotency_key_reused",
    )


@pytest.mark.parametrize("secret", ["x" * 31, "x" * 256])
def test_a_key_of_the_wrong_length_is_refused(api, secret):
    answer = send(api, "/games", GAME, None, secret)
    assert (refusal(answer), answer.json()["errors"][0]["path"]) == (
        (422, "invalid_request"),
        "Idempotency-Key",
    )


def test_an_old_key_repeats_its_own_rotation_and_makes_no_other(api):
    player = api.register()
    ok(send(api, "/me/key", None, player.key, secrets.token_hex(16)))
    assert refusal(send(api, "/me/key", None, player.key, secrets.token_hex(16))) == (401, "invalid_token")


def test_a_repeat_passes_the_limit_that_its_first_try_filled_and_the_deal_owes_nothing_to_the_key(
    new_database,
):
    secret, deals = secrets.token_hex(16), set()
    for _ in range(2):
        with serving(new_database(), max_open_games=1, max_registrations_an_hour=1) as api:
            ada = ok(send(api, "/players", {"name": "ada"}, None, secret[::-1]))
            assert ok(send(api, "/players", {"name": "ada"}, None, secret[::-1])) == ada
            body = {**GAME, "seats": [{"player": "ada"}, {}]}
            made = ok(send(api, "/games", body, ada["key"], secret))
            assert of_game(ok(send(api, "/games", body, ada["key"], secret))) == of_game(made)
            for full in (
                api.post("/v1/games", json=body, headers=bearer(ada["key"])),
                api.post("/v1/players", json={"name": "bob"}),
            ):
                assert (
                    refusal(full) == (429, "limit_reached") and 0 < int(full.headers["Retry-After"]) <= 3600
                )
            ok(api.post(f"/v1/games/{made['game']['id']}/resign", headers=bearer(ada["key"])))
            deals.add(str(ok(api.get(f"/v1/games/{made['game']['id']}/record"))["deal"]))
    assert len(deals) == 2


def test_a_key_lasts_a_day_on_a_quiet_server(database_url, monkeypatch):
    clock, secret = MovableClock(monkeypatch), secrets.token_hex(16)
    with serving(database_url) as api:
        made = ok(send(api, "/players", {"name": "ada"}, None, secret))
        clock.advance(23.9 * 3600)
        assert ok(send(api, "/players", {"name": "ada"}, None, secret)) == made
        clock.advance(0.2 * 3600)
        assert refusal(send(api, "/players", {"name": "ada"}, None, secret)) == (409, "name_taken")
        assert ok(send(api, "/players", {"name": "bob"}, None, secret))["key"] != made["key"]


def test_a_key_is_the_same_in_quotes(api):
    secret = secrets.token_hex(16)
    assert of_game(ok(send(api, "/games", GAME, None, f'"{secret}"'))) == of_game(
        ok(send(api, "/games", GAME, None, secret))
    )
    assert refusal(send(api, "/games", GAME, None, f'"{secret[:31]}"')) == (422, "invalid_request")


def test_a_refused_request_does_not_use_its_key_up(api):
    good = creations(api)
    mistakes = {
        "create_game": {"seats": [{}]},
        "import_record": {"salt": "another"},
        "create_player": {"name": "greedy"},
        "create_tournament": {"seats": 60},
    }
    for name, mistake in mistakes.items():
        (path, body, key, identity), secret = good[name], secrets.token_hex(16)
        assert send(api, path, body | mistake, key, secret).status_code in (409, 422)
        made = identity(ok(send(api, path, body, key, secret)))
        assert identity(ok(send(api, path, body, key, secret))) == made
        assert refusal(send(api, path, body | mistake, key, secret)) == (422, "idempotency_key_reused")


def test_a_repeat_gives_out_no_key_or_token_that_has_been_ended(api, server):
    name, (registering, rotating, creating, batch) = (
        f"p{secrets.token_hex(6)}",
        [secrets.token_hex(16) for _ in range(4)],
    )
    first = ok(send(api, "/players", {"name": name}, None, registering))["key"]
    second = ok(send(api, "/me/key", None, first, rotating))["key"]
    assert refusal(send(api, "/players", {"name": name}, None, registering)) == (401, "invalid_token")
    ok(send(api, "/games", GAME, second, creating))
    ok(send(api, "/batch/games", {"games": [GAME]}, second, batch))
    for undo in ([], ["--undo"]):
        succeed("players", "disable", name, *undo, database_url=server.database_url)
    assert refusal(send(api, "/games", GAME, second, creating)) == (401, "invalid_token")
    (result,) = ok(send(api, "/batch/games", {"games": [GAME]}, second, batch))["results"]
    assert (result["error"]["code"], result["tokens"]) == ("invalid_token", None)
    ok(api.post("/v1/me/key", headers=bearer(second)))
    assert refusal(send(api, "/me/key", None, first, rotating)) == (401, "invalid_token")
