"""Kills a loaded server again and again, then checks that nothing was lost."""

import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import httpx
import sqlalchemy as sa

from tests.support.api import Api, ok
from tests.support.server import Server, eventually
from tilehall.server.storage.opening import open_database
from tilehall.server.storage.schema import events
from tilehall_engine import COMPILED

# Uncompiled, whole games against search would take minutes.
RIVAL = {"bot": "search" if COMPILED else "random"}
SEATINGS = [[{}, {}], [{}, {"bot": "greedy"}, {}], [{}, RIVAL, RIVAL]]


@dataclass
class Tally:
    games: int = 0
    acknowledged: int = 0
    repeated: int = 0


def _play_games(url, number, stop, tally):
    chooser = random.Random(number)
    played = []

    def persistently(request):
        give_up = time.monotonic() + 120
        while True:
            try:
                return request()
            except httpx.TransportError:
                assert time.monotonic() < give_up
                tally.repeated += 1
                time.sleep(0.1)

    with Api(url) as api:
        while not stop.is_set():
            game = persistently(lambda: api.create(chooser.choice(["blockers", "m"]), SEATINGS[number % 3]))
            view, acknowledged = game.created, {}
            while view["status"] == "playing":
                if not view["legal_moves"]:
                    view = persistently(lambda game=game, seat=view["to_move"]: game.view(seat))
                    continue
                move = (view["you"], chooser.choice(view["legal_moves"]), view["ply"])
                view = ok(persistently(lambda game=game, move=move: game.play(*move)))
                acknowledged[move[2]] = move[1]
                tally.acknowledged += 1
            played.append((game, acknowledged))
    return played


def crash_drill(database_url, kills, clients=9, workers=1):
    tally, stop, chooser = Tally(), threading.Event(), random.Random(kills)
    with Server(database_url, workers=workers) as server, ThreadPoolExecutor(clients) as threads:
        players = [threads.submit(_play_games, server.url, number, stop, tally) for number in range(clients)]
        try:
            for _ in range(kills):
                goal = tally.acknowledged + chooser.randint(20, 200)
                eventually(lambda goal=goal: tally.acknowledged >= goal)
                server.restart()
        finally:
            stop.set()
        played = [entry for player in players for entry in player.result()]
        server.restart()
        with Api(server.url) as api:
            for game, acknowledged in played:
                moves = ok(game.through(api).get("/record"))["moves"]
                assert {ply: moves[ply] for ply in acknowledged} == acknowledged
    with open_database(database_url).connect() as connection:
        gaps = (
            sa.select(events.c.game)
            .group_by(events.c.game)
            .having(sa.func.count() != sa.func.max(events.c.seq))
        )
        assert connection.execute(gaps).all() == []
    tally.games = len(played)
    return tally
