"""Nobody loses on time through the delays of real processes. `test_banks.py` has what a moved clock shows."""

import os
import signal
import sys
import time
from contextlib import ExitStack, contextmanager
from datetime import datetime
from email.utils import parsedate_to_datetime

import pytest

from tests.support.api import THINKER, Api, ok, refusal
from tests.support.server import Server, eventually
from tilehall.server.storage.opening import open_database

pytestmark = pytest.mark.drill


@pytest.fixture
def start(database_url):
    """Starts a server on the test's database, and gives it with a client."""
    with ExitStack() as stack:

        def started(**settings):
            server = stack.enter_context(Server(database_url, **settings))
            api = stack.enter_context(Api(server.url))
            # The client's first check of each kind of answer is slow, and must not run on a clock.
            api.create().step()
            return server, api

        yield started


@pytest.fixture
def locked(request, database_url):
    """Inside, nothing can be written."""

    @contextmanager
    def lock():
        with open_database(database_url).connect() as blocker:
            on_postgres = request.config.getoption("postgres")
            blocker.exec_driver_sql(
                "LOCK TABLE events, workers IN SHARE MODE" if on_postgres else "BEGIN IMMEDIATE"
            )
            yield

    return lock


@contextmanager
def frozen(*pids):
    for pid in pids:
        os.kill(pid, signal.SIGSTOP)
    try:
        yield
    finally:
        for pid in pids:
            os.kill(pid, signal.SIGCONT)


def deadline(view):
    return datetime.fromisoformat(view["deadline"]).timestamp()


def sleep_until(moment):
    time.sleep(max(0, moment - time.time()))


def first_move(game, through=None):
    return game.through(through or game.api).play(0, game.created["legal_moves"][0], 0)


def assert_counted(response):
    view = ok(response)
    assert (view["ply"], view["seats"][0]["forfeit"]) == (1, None)


def finished(api):
    return [game["id"] for game in ok(api.get("/v1/games?status=finished"))["games"]]


@pytest.mark.slow
def test_a_bank_loses_little_to_a_crash_and_six_seconds_of_outage(start):
    server, api = start()
    game = api.create(bank_seconds=30)
    server.kill()
    time.sleep(6)
    server.start()
    assert 27.5 < ok(first_move(game))["seats"][0]["bank_left"] <= 30


@pytest.mark.parametrize("with_another_worker", [False, True])
def test_a_move_that_reached_a_paused_server_counts(start, threads, with_another_worker):
    server, api = start()
    watcher = start()[1] if with_another_worker else None
    game = api.create(seconds_per_move=3)
    with frozen(server.process.pid):
        move = threads.submit(first_move, game)
        time.sleep(4)
        assert watcher is None or game.through(watcher).view()["status"] == "playing"
    assert_counted(move.result())


@pytest.mark.slow
def test_a_move_refused_by_a_locked_database_counts_when_repeated_on_another_worker(start, locked):
    (_, api), (_, other) = start(), start()
    game = api.create(seconds_per_move=4)
    with locked():
        locked_at = time.time()
        assert first_move(game).status_code == 503
        sleep_until(locked_at + 6)
    time.sleep(1)
    eventually(lambda: game.through(other).view()["deadline"] == game.view()["deadline"])
    assert deadline(game.view()) > locked_at + 15.5
    assert_counted(first_move(game, other))


@pytest.mark.postgres_only
def test_a_read_that_waited_for_a_frozen_database_finds_no_timeout(start, postgres, database_url, threads):
    _, api = start()
    game = api.create(seconds_per_move=5)
    with frozen(*postgres.backends(database_url)):
        read = threads.submit(game.view, 0)
        time.sleep(7)
    assert (read.result()["status"], deadline(read.result()) > time.time() + 8) == ("playing", True)
    assert_counted(first_move(game))


def test_no_move_of_a_batch_waits_for_other_games_thinking_and_no_clock_for_its_answer(start):
    _, api = start(batch_bot_seconds=4, bot_processes=1)
    request = {"rules": {"game": "blockers"}, "seats": [{}, *[{"bot": THINKER}] * 3], "seconds_per_move": 3}
    made = ok(api.post("/v1/batch/games", json={"games": [{**request, "seats": [{}, {}]}]}))["results"]
    made += [ok(api.post("/v1/games", json=request)) for _ in range(63)]
    items = [
        {
            "game_id": each["game"]["id"],
            "tokens": each["tokens"],
            "move": each["game"]["legal_moves"][0],
            "ply": 0,
        }
        for each in made
    ]
    results = ok(api.post("/v1/batch/moves", json={"items": items}))["results"]
    answered_at = time.time()
    assert {result["error"]["code"] for result in results if result["error"]} <= {"overloaded"}
    for view in [result["game"] for result in results if result["game"]]:
        assert view["legal_moves"] and deadline(view) > answered_at + 2
    assert ok(api.get(f"/v1/games/{items[0]['game_id']}"))["status"] == "playing"
    assert all(ok(api.get(f"/v1/games/{item['game_id']}"))["ply"] for item in items)


def test_a_stalled_commit_does_not_use_up_the_next_seats_clock(start, locked, threads):
    (_, api), (_, other) = start(), start()
    game = api.create(seconds_per_move=3)
    with locked():
        move = threads.submit(first_move, game)
        time.sleep(2.5)
        released_at = time.time()
    assert deadline(ok(move.result())) > released_at + 2.9
    time.sleep(1)
    assert game.through(other).step()["ply"] == 2


@pytest.mark.slow
def test_a_commit_that_is_slow_now_and_then_does_not_switch_clocks_off(start, locked, threads):
    _, api = start()
    busy = api.create()
    game = api.create(seconds_per_move=1, public=True)
    for _ in range(2):
        with locked():
            move = threads.submit(busy.step)
            time.sleep(1.3)
        move.result()
        time.sleep(2)
    assert finished(api) == [game.id]


@pytest.mark.slow
def test_a_dead_worker_holds_up_no_timeout_and_an_idle_server_writes_nothing(start, request, database_url):
    (doomed, _), (_, api) = start(), start()
    doomed.kill()
    with open_database(database_url).connect() as connection:

        def read(query):
            connection.rollback()
            return connection.exec_driver_sql(query).all()

        eventually(lambda: len(read("SELECT * FROM workers")) == 1)
        game = api.create(seconds_per_move=0.1, public=True)
        eventually(lambda: finished(api) == [game.id], seconds=8)
        time.sleep(0.5)
        writes = (
            "SELECT xmin::text FROM workers"
            if request.config.getoption("postgres")
            else "PRAGMA data_version"
        )
        before = read(writes)
        time.sleep(1.5)
        assert read(writes) == before


@pytest.mark.postgres_only
@pytest.mark.parametrize("skew", [-5, 5])
def test_a_machine_whose_clock_is_wrong_costs_nobody_a_game(start, skew):
    skewed = (
        f"import time; real = time.time; time.time = lambda: real() + {skew};"
        "time.time_ns = lambda: int(time.time() * 1e9); from tilehall.cli import main; main()"
    )
    (_, api), (_, wrong) = start(), start(command=[sys.executable, "-c", skewed])
    for here, there in ((api, wrong), (wrong, api)):
        game = here.create(seconds_per_move=4)
        assert abs(deadline(game.created) - time.time() - 4) < 1
        time.sleep(0.5)
        response = first_move(game, there)
        assert_counted(response)
        assert abs(parsedate_to_datetime(response.headers["Date"]).timestamp() - time.time()) < 2


def test_a_stopping_server_answers_503_while_its_database_hangs(
    start, locked, threads, request, database_url
):
    server, api = start()
    game = api.create()
    on_postgres = request.config.getoption("postgres")
    with frozen(*request.getfixturevalue("postgres").backends(database_url)) if on_postgres else locked():
        move = threads.submit(first_move, game)
        time.sleep(0.5)
        assert server.stop() == 0
    assert (move.result().status_code, move.result().json()["code"]) == (503, "database_unavailable")


def test_a_stopping_server_answers_a_saved_move_whose_bot_still_thinks(start, threads):
    server, api = start(bot_processes=1)
    game = api.create(seats=[{}, {"bot": THINKER}])
    hinted = api.create(seats=[{}, {"bot": THINKER}])
    game.step()
    view = game.view(0)
    with frozen(*(process.pid for process in server.descendants())):
        move = threads.submit(game.play, 0, view["legal_moves"][0], 2)
        hint = threads.submit(hinted.get, "/hint", 0)
        eventually(lambda: server.metric("tilehall_queued_bots") == 2)
        server.process.terminate()
        assert (ok(move.result())["ply"], refusal(hint.result())) == (3, (503, "overloaded"))
    assert server.stop() == 0
