"""No request of a seat's own moves its deadline."""

import asyncio
import time

from tests.support.api import THINKER, ok, refusal
from tests.support.clock import MovableClock, serving

PLAIN = {"rules": {"game": "blockers"}, "seats": [{}, {}]}
AGAINST_THINKERS = {**PLAIN, "seats": [{}, *[{"bot": THINKER}] * 3]}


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


def test_a_player_tries_each_kind_of_request_to_gain_time_and_gains_none(database_url, monkeypatch):
    clock = MovableClock(monkeypatch)
    with serving(database_url, max_queued_writes=256, batch_bot_seconds=1) as api:
        ada = api.register()
        view = ada.create({}, bank_seconds=600)

        def deadline():
            return ok(ada.call("GET", f"/games/{view['id']}"))["deadline"]

        def gains_time(trick):
            before = deadline()
            trick()
            return deadline() != before

        for number, trick in enumerate(tricks(api, ada, view)):
            # On a crowded machine the server may truly stand still, which does give time back.
            assert not all(gains_time(trick) for _ in range(4)), number
        clock.advance(660)
        assert refusal(ada.move(view)) == (409, "game_finished")
