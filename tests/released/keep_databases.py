"""Keeps what this release writes, once for each schema: `python -m tests.released.keep_databases`.

The files in the schema folders never change afterwards. Every later release must open them whole.
"""

import json
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.support.api import Api, RemoteGame, RemotePlayer, ok
from tests.support.competitor import compete
from tests.support.postgres import Postgres
from tests.support.server import Server, eventually
from tilehall.server.storage.migrate import LATEST


def play_games(api):
    finished = api.create(
        {"game": "blockers", "two_colours": True}, [{"name": "先手"}, {"bot": "greedy"}], public=True
    )
    finished.finish()
    forfeited = api.create({"game": "m", "passing": "exchange"}, [{}, {"open": True}, {}, {"bot": "random"}])
    forfeited.join(name="ضيف")
    forfeited.step(5)
    forfeited.resign(2)
    forfeited.finish()
    timed_out = api.create("blockers", seconds_per_move=0.01)
    time.sleep(0.05)
    cancelled = api.create("m", [{}, {"open": True}], public=True)
    cancelled.resign(0)
    playing = api.create("m", [{}, {"bot": "search"}, {}], seed=1, public=True)
    playing.step(7)
    waiting = api.create("blockers", [{"name": "host"}, {"open": True}, {"open": True}])
    waiting.join(name="guest")
    waiting.post("/leave", waiting.tokens[1])
    waiting.join(name="another guest")
    timed_out.post("/rematch", timed_out.tokens[0])
    banked = api.create(seats=3, seconds_per_move=0.01, bank_seconds=60, increment_seconds=2, public=True)
    time.sleep(0.05)
    banked.finish()
    declined = ok(banked.post("/rematch", banked.tokens[0]))["game"]["id"]
    declined = RemoteGame(api, declined, [banked.tokens[-1], *banked.tokens[:-1]])
    declined.post("/leave", banked.tokens[1])
    return [finished, forfeited, timed_out, cancelled, playing, waiting, banked, declined]


def compete_for_a_while(api):
    """Leaves a rated game and a finished tournament. Gives the players' keys."""
    ada, bo = players = [api.register(name) for name in ("ada", "Bo")]
    terms = {"name": "春", "rules": {"game": "m"}, "seats": 2, "games_each": 2, "bots": ["greedy"]}
    cup = f"/tournaments/{ok(ada.call('POST', '/tournaments', terms))['id']}"
    for player in players:
        player.call("PUT", "/me/seek", {"game": "blockers"})
        player.call("POST", f"{cup}/entry")
    ada.turns(wait=1), bo.turns(wait=1)
    for player in players:
        player.call("DELETE", "/me/seek")
    ada.call("POST", f"{cup}/start")
    with ThreadPoolExecutor() as threads:
        list(threads.map(lambda player: compete(player, [api], 3), players))
    eventually(lambda: ok(api.get(f"/v1{cup}"))["status"] == "finished")
    return {player.name: player.key for player in players}


def players_served(api, keys):
    def served(player):
        routes = ["/me", *(f"/players/{player.name}/{route}" for route in ("ratings", "records"))]
        return [ok(player.call("GET", route)) for route in routes]

    cups = ok(api.get("/v1/tournaments"))["tournaments"]
    return {
        "keys": keys,
        "players": [served(RemotePlayer(api, name, key)) for name, key in keys.items()],
        "tournaments": [ok(api.get(f"/v1/tournaments/{cup['id']}")) for cup in cups],
    }


def everything_served(api, games):
    def served(game):
        seats = [None, *(seat for seat, token in enumerate(game.tokens) if token)]
        shown = {"id": game.id, "tokens": game.tokens, "views": [game.view(seat) for seat in seats]}
        shown["moves"] = ok(game.get("/moves"))
        if shown["views"][0]["status"] == "finished":
            shown |= {"record": ok(game.get("/record")), "events": [list(event) for event in game.events()]}
        return shown

    return {"games": [served(game) for game in games], "listed": ok(api.get("/v1/games"))["games"]}


def fill(database_url, answers):
    with Server(database_url) as server, Api(server.url) as api:
        keys = compete_for_a_while(api)
        served = everything_served(api, play_games(api))
        answers.write_text(json.dumps({**served, "competitions": players_served(api, keys)}) + "\n")
        (answers.parent / "record.json").write_text(json.dumps(served["games"][1]["record"]) + "\n")


if __name__ == "__main__":
    folder = Path(__file__).parent / f"schema-{LATEST}"
    folder.mkdir()
    with tempfile.TemporaryDirectory() as scratch:
        fill(f"sqlite:///{scratch}/tilehall.db", folder / "sqlite.json")
        (folder / "sqlite.db").write_bytes(Path(scratch, "tilehall.db").read_bytes())
    with Postgres() as postgres:
        url = postgres.new_database()
        fill(url, folder / "postgres.json")
        (folder / "postgres.sql").write_bytes(postgres.run("pg_dump", "--no-owner", url))
