"""No request of a seat's own moves its deadline."""

import asyncio
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from types import SimpleNamespace

import pytest
from uvicorn.protocols.http.httptools_impl import RequestResponseCycle

from tests.support.api import THINKER, ok, refusal
from tests.support.clock import MovableClock
from tests.support.server import eventually
from tests.support.server_thread import serving
from tilehall.server.service.clocks.delays import Delays
from tilehall_engine.table import Player, open_table

ONCE = {"Idempotency-Key": "k" * 32}
PLAIN = {"rules": {"game": "blockers"}, "seats": [{}, {}]}
AGAINST_THINKERS = {**PLAIN, "seats": [{}, *[{"bot": THINKER}] * 3]}


@pytest.fixture
def uncrowded(monkeypatch):
    """A process that waits for a core does stand still, and rightly gives time back.

    So that other programs decide nothing here, such waiting counts as work, as it would be on a free core.
    """
    waited, worked = {}, time.process_time

    def worked_or_waited():
        for thread in Path("/proc/self/task").glob("*/schedstat"):
            with suppress(OSError):
                waited[thread] = int(thread.read_bytes().split()[1]) / 1e9
        return worked() + sum(waited.values())

    clock = SimpleNamespace(monotonic=time.monotonic, process_time=worked_or_waited)
    monkeypatch.setattr("tilehall.server.service.clocks.delays.time", clock)


def first_moves(api, request, count):
    made = ok(api.post("/v1/batch/games", json={"games": [request] * count}))["results"]
    return [
        {
            "game_id": each["game"]["id"],
            "tokens": each["tokens"],
            "move": each["game"]["legal_moves"][0],
            "ply": 0,
        }
        for each in made
    ]


def tricks(api, player, view):
    """Each makes the server slow for this player, or for everybody, while the player is to move."""
    path, look = f"/games/{view['id']}", {"game_id": view["id"], "tokens": [player.key]}
    thinkers_first = {**PLAIN, "seats": [{"bot": THINKER}] * 3 + [{}], "seconds_per_move": 600}
    wrong_move = {**look, "move": "nonsense", "ply": 0}
    cup = {
        "name": "Cup",
        "rules": {"game": "m"},
        "seats": 2,
        "games_each": 1000,
        "bots": ["random", "greedy"],
    }

    def batch(*items):
        return player.call("POST", "/batch/moves", {"items": items})

    def tournament():
        made = f"/tournaments/{ok(player.call('POST', '/tournaments', cup))['id']}"
        return [player.call("POST", f"{made}/{action}") for action in ("start", "cancel")]

    async def keep_the_loop_busy():
        until = time.process_time() + 0.4
        while time.process_time() < until:
            pass

    yield lambda: batch(look, *first_moves(api, AGAINST_THINKERS, 20))
    yield lambda: batch(wrong_move, *first_moves(api, {**AGAINST_THINKERS, "seconds_per_move": 600}, 3))
    yield lambda: batch(look, *first_moves(api, PLAIN, 200))
    yield lambda: player.call("POST", "/batch/games", {"games": [thinkers_first] * 2})
    yield lambda: player.call("GET", path, wait=0.4, after=10)
    yield lambda: player.call(
        "POST", "/batch/events", {"items": [{"game_id": view["id"], "after": 10}]}, wait=0.4
    )
    yield lambda: player.call("GET", f"{path}/hint")
    yield lambda: player.call("POST", f"{path}/join")
    yield lambda: player.call("POST", f"{path}/moves", {"move": "nonsense", "ply": 0})
    yield tournament
    # Stands for any flood of requests that makes one pass of the event loop long.
    yield lambda: asyncio.run_coroutine_threadsafe(keep_the_loop_busy(), api.services.loop).result()


@pytest.mark.drill
def test_a_player_tries_each_kind_of_request_to_gain_time_and_gains_none(
    database_url, monkeypatch, uncrowded
):
    clock = MovableClock(monkeypatch)
    with serving(database_url, max_queued_writes=256, batch_bot_seconds=1) as api:
        ada = api.register()
        view = ada.create({}, bank_seconds=600)

        for number, trick in enumerate(tricks(api, ada, view)):
            before = ok(ada.call("GET", f"/games/{view['id']}"))["deadline"]
            trick()
            assert ok(ada.call("GET", f"/games/{view['id']}"))["deadline"] == before, number
        clock.advance(660)
        assert refusal(ada.move(view)) == (409, "game_finished")


def test_a_repeated_batch_shows_every_game_that_it_made_and_holds_none_of_their_clocks(
    database_url, uncrowded
):
    thinkers_first = {**PLAIN, "seats": [{"bot": THINKER}] * 3 + [{}]}
    body = {"games": [{**PLAIN, "seconds_per_move": 600}, *[thinkers_first] * 30]}
    with serving(database_url, batch_bot_seconds=0.3) as api:

        def create():
            results = ok(api.post("/v1/batch/games", json=body, headers=ONCE))["results"]
            ids = [result["game"] and result["game"]["id"] for result in results]
            return ids, ok(api.get(f"/v1/games/{ids[0]}"))

        (first, timed), (again, timed_again) = create(), create()
    made = first.index(None)
    assert made > 1 and again[:made] == first[:made] and again[made] is not None
    # The first answer's wait for the bots is given back, because only that answer held the tokens.
    allowed = datetime.fromisoformat(timed["deadline"]) - datetime.fromisoformat(timed["created_at"])
    assert allowed.total_seconds() > 600.25 and timed_again["deadline"] == timed["deadline"]


def test_a_refusal_that_its_client_does_not_read_puts_off_no_timeout(database_url, monkeypatch):
    clock, send, is_stuck = MovableClock(monkeypatch), RequestResponseCycle.send, threading.Event()

    async def send_to_a_full_socket(cycle, message):
        if message.get("status") == 404:
            is_stuck.set()
            while is_stuck.is_set():
                await asyncio.sleep(0.01)
        await send(cycle, message)

    monkeypatch.setattr(RequestResponseCycle, "send", send_to_a_full_socket)
    with serving(database_url) as api, ThreadPoolExecutor() as threads:
        game_id = ok(api.post("/v1/games", json={**PLAIN, "seconds_per_move": 60}))["game"]["id"]
        threads.submit(api.post, f"/v1/games/{'0' * 32}/moves", json={"move": "C@C1", "ply": 0})
        try:
            assert is_stuck.wait(10)
            clock.advance(120)
            eventually(lambda: ok(api.get(f"/v1/games/{game_id}"))["status"] == "finished")
        finally:
            is_stuck.clear()


@pytest.mark.parametrize(("worked", "given_back"), [(0.2, 2500), (1.5, 0)])
def test_a_stall_counts_although_others_had_a_little_work_done_meanwhile(monkeypatch, worked, given_back):
    now, used = 0, 0
    monkeypatch.setattr(time, "process_time", lambda: used)
    delays = Delays(SimpleNamespace(now=lambda: now))
    delays.note(0)
    now, used = 2500, worked
    delays.note(0)
    assert delays.extra_time(open_table({"game": "m"}, [Player()] * 2, seconds_per_move=60)) == given_back
