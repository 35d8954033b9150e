"""A registered bot's whole loop, which outlasts a server's death."""

import random
import time

import httpx

from tests.support.api import ok
from tilehall_engine import bots


def persistently(request, seconds=60):
    give_up = time.monotonic() + seconds
    while True:
        try:
            if (response := request()).status_code != 503:
                return response
        except httpx.TransportError:
            pass
        assert time.monotonic() < give_up
        time.sleep(0.05)


def compete(player, nodes, games, bot="random", others=None):
    """Plays whatever awaits the player until that many games have ended. Gives their summaries.

    With `others`, a count of ended games by player, it plays on until all of them have that many.
    """
    chooser, cursor, finished = random.Random(player.name), "0", {}

    def call(*arguments, **params):
        return persistently(lambda: player.through(chooser.choice(nodes)).call(*arguments, **params))

    counts, give_up = others or {player: 0}, time.monotonic() + 200
    while min(counts.values()) < games:
        assert time.monotonic() < give_up
        found = ok(call("GET", "/me/turns", wait=0.5, cursor=cursor))
        cursor = found["cursor"]
        finished |= {game["id"]: game for game in found["finished"]}
        counts[player] = len(finished)
        for view in found["turns"]:
            move = {"move": bots.choose(bot, view), "ply": view["ply"]}
            assert call("POST", f"/games/{view['id']}/moves", move).status_code in (200, 409)
    return list(finished.values())
