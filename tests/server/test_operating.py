"""Limits, the create key, several workers, metrics and stopping."""

import pytest

from tests.support.api import THINKER, Api, bearer, ok, refusal
from tests.support.server import Server, eventually
from tests.support.server_thread import ServerThread

pytestmark = pytest.mark.drill

GAME = {"rules": {"game": "m"}, "seats": [{}, {}]}


def test_past_the_waiter_limit_a_wait_is_refused_but_a_move_stands(database_url, threads):
    with Server(database_url, max_waiters=1) as server, Api(server.url) as api:
        game = api.create(seats=3)
        waiter = threads.submit(game.view, 2, wait=60)
        eventually(lambda: server.metric("tilehall_waiters"))
        for response in (game.get(seat=1, wait=60), game.get("/events")):
            assert refusal(response) == (503, "overloaded")
            assert "limit of 1 waiters" in response.json()["detail"]
        assert ok(game.play(0, game.created["legal_moves"][0], 0, wait=60))["ply"] == 1
        game.step()
        assert waiter.result()["to_move"] == 2


def test_past_the_write_limit_nothing_is_written(database_url):
    with Server(database_url, max_queued_writes=3) as server, Api(server.url) as api:
        results = ok(api.post("/v1/batch/games", json={"games": [GAME] * 5}))["results"]
        assert [result["error"] and result["error"]["detail"] for result in results] == [
            *[None] * 3,
            *["The limit of 3 queued writes is reached."] * 2,
        ]
        assert server.metric("tilehall_games_created_total") == 3


def test_past_the_bot_limit_a_move_stands_and_its_replies_come_later(database_url, threads):
    with ServerThread(database_url, max_queued_bots=1) as server, Api(server.url) as api:
        games = [api.create(seats=[{}, {"bot": THINKER}]) for _ in range(4)]
        answers = threads.map(lambda game: ok(game.play(0, game.created["legal_moves"][0], 0)), games)
        assert {answer["ply"] for answer in answers} == {1, 2}
        assert [game.view(0, wait=60)["ply"] for game in games] == [2] * 4


def test_games_play_on_when_the_cache_is_too_small_for_them(database_url, threads):
    with Server(database_url, max_cached_games=2) as server, Api(server.url) as api:
        games = [api.create() for _ in range(5)]
        waiter = threads.submit(games[0].view, 1, wait=60)
        eventually(lambda: server.metric("tilehall_waiters"))
        assert [game.step()["ply"] for game in reversed(games)] == [1] * 5
        assert waiter.result()["ply"] == 1
        assert server.metric("tilehall_cached_games") == 2


def test_the_create_key_guards_creation_only(database_url):
    with ServerThread(database_url, create_key="sesame\n") as server, Api(server.url) as api:
        for path, body in (
            ("/v1/games", GAME),
            ("/v1/batch/games", {"games": [GAME]}),
            ("/v1/players", {"name": "ada"}),
        ):
            assert refusal(api.post(path, json=body)) == (401, "token_required")
            assert refusal(api.post(path, json=body, headers={"X-Create-Key": "barley"})) == (
                401,
                "invalid_token",
            )
            assert refusal(api.post(path, json=body, headers=bearer("sesame"))) == (401, "token_required")
        api.headers["X-Create-Key"] = "sesame"
        ada = api.register()
        game = api.create(seats=[{}, {"open": True}])
        del api.headers["X-Create-Key"]
        ok(game.join())
        assert game.step(2)["ply"] == 2

        ok(ada.call("POST", "/games", GAME))
        assert ok(ada.call("POST", "/batch/games", {"games": [GAME]}))["results"][0]["error"] is None
        ok(
            ada.call(
                "POST", "/tournaments", {"name": "Cup", "rules": {"game": "m"}, "seats": 2, "games_each": 2}
            )
        )
        assert refusal(ada.call("POST", "/players", {"name": "friend"})) == (401, "token_required")
        assert refusal(api.post("/v1/games", json=GAME, headers=bearer("thk_x"))) == (401, "invalid_token")


def test_proxies_are_trusted_as_operators_write_them_and_an_unknown_variable_is_named(database_url):
    settings = {"trusted_proxies": "[::1] 127.0.0.9/8,", "colour": "red", "service_host": "10.0.0.1"}
    with Server(database_url, max_registrations_an_hour=1, **settings) as server, Api(server.url) as api:
        for client in ("192.0.2.1", "192.0.2.2"):
            api.headers["X-Forwarded-For"] = client
            assert api.register().key
        assert "TILEHALL_COLOUR is no setting" in server.log() and "SERVICE" not in server.log()


@pytest.mark.slow
def test_metrics_add_up_over_workers_and_forget_a_dead_ones_waiters(database_url, threads):
    with Server(database_url, workers=2) as server, Api(server.url) as api:
        api.headers["Connection"] = "close"
        games = list(threads.map(lambda _: api.create(), range(16)))
        list(threads.map(lambda game: game.step(2), games))
        for game in games:
            threads.submit(game.view, 1, wait=60)
        eventually(lambda: server.metric("tilehall_waiters") == 16)
        assert (server.metric("tilehall_games_created_total"), server.metric("tilehall_moves_total")) == (
            16,
            32,
        )
        assert (
            'tilehall_request_seconds_count{operation="play_move",status="200"} 32.0'
            in api.get("/metrics").text
        )

        for worker in server.descendants():
            if "spawn_main" in " ".join(worker.cmdline()):
                worker.kill()
        eventually(lambda: server.metric("tilehall_waiters") == 0)
        assert server.metric("tilehall_moves_total") == 32


@pytest.mark.parametrize("workers", [1, 2])
def test_sigterm_answers_waiters_closes_streams_and_exits_cleanly(database_url, threads, workers):
    with Server(database_url, workers=workers, log_level="debug") as server, Api(server.url) as api:
        game = api.create(seats=[{"bot": "search"}, {}, {}])
        waiter, stream = threads.submit(game.view, 2, wait=60), threads.submit(list, game.events())
        eventually(lambda: server.metric("tilehall_waiters") == 2)
        assert server.stop() == 0
        assert (waiter.result()["ply"], len(stream.result())) == (1, 1)
        log = server.log()
        assert "create_game 201" in log
        assert not any(word in log for word in ("ERROR", "Traceback", "Warning", game.id, *game.tokens[1:]))


def test_servers_that_start_together_migrate_once(database_url):
    servers = [Server(database_url).launch() for _ in range(4)]
    with servers[0], servers[1], servers[2], servers[3]:
        for server in servers:
            server.until_ready()
        with Api(servers[0].url) as first, Api(servers[3].url) as last:
            assert first.create().through(last).step()["ply"] == 1
