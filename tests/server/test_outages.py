import time
from contextlib import contextmanager
from pathlib import Path

import psutil
import pytest

from tests.support.api import Api, ok, refusal
from tests.support.server import Server, eventually

pytestmark = pytest.mark.drill


@pytest.fixture
def outage(request, database_url):
    """Stops PostgreSQL, or lets SQLite's files grow no further."""

    @contextmanager
    def stopped(server):
        postgres = request.getfixturevalue("postgres")
        postgres.stop()
        try:
            yield
        finally:
            postgres.start()

    @contextmanager
    def full(server):
        process = psutil.Process(server.process.pid)
        limits = process.rlimit(psutil.RLIMIT_FSIZE)
        size = Path(database_url.removeprefix("sqlite:///") + "-wal").stat().st_size
        process.rlimit(psutil.RLIMIT_FSIZE, (size, limits[1]))
        try:
            yield
        finally:
            process.rlimit(psutil.RLIMIT_FSIZE, limits)

    if request.config.getoption("postgres"):
        return stopped
    if not hasattr(psutil, "RLIMIT_FSIZE"):
        pytest.skip("only Linux can limit another process's files")
    return full


@pytest.fixture(scope="module")
def postgres():
    """These tests stop it, so no shared server may be using it."""
    from tests.support.postgres import Postgres

    with Postgres() as cluster:
        yield cluster


@pytest.fixture
def database_url(request, tmp_path):
    if request.config.getoption("postgres"):
        return request.getfixturevalue("postgres").new_database()
    return f"sqlite:///{tmp_path}/tilehall.db"


def test_clients_get_503_and_then_play_and_waiting_resume(database_url, outage, threads):
    with (
        Server(database_url) as server,
        Server(database_url) as other,
        Api(server.url) as api,
        Api(other.url) as there,
    ):
        game = api.create()
        move = game.created["legal_moves"][0]
        waiters = [threads.submit(node.view, 1, wait=60) for node in (game, game.through(there))]
        eventually(lambda: server.metric("tilehall_waiters") + other.metric("tilehall_waiters") == 2)
        with outage(server):
            for response in (game.play(0, move, 0), game.resign(0), api.get("/readyz")):
                assert refusal(response) == (503, "database_unavailable")
                assert response.headers["Retry-After"] == "1"
            assert ok(api.get("/healthz"))
        assert ok(game.play(0, move, 0))["ply"] == 1
        assert [waiter.result(30)["ply"] for waiter in waiters] == [1, 1]
        assert ok(api.get("/readyz"))["status"] == "ready"
        assert game.finish()["score"]["final"]
        assert "The database is unavailable" in server.log()
        assert not any(secret in server.log() for secret in (*game.tokens, "unused", "Traceback"))


def test_a_deadline_that_passes_in_an_outage_costs_no_game(database_url, outage):
    with Server(database_url) as server, Api(server.url) as api:
        game = api.create(seconds_per_move=2)
        move = game.created["legal_moves"][0]
        with outage(server):
            assert game.play(0, move, 0).status_code == 503
            time.sleep(2.1)
        assert game.view()["status"] == "playing"
        assert ok(game.play(0, move, 0))["seats"][0]["forfeit"] is None
