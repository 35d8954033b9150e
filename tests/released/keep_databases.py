"""Keeps what this release writes, once for each schema: `python -m tests.released.keep_databases`.

The files in the schema folders never change afterwards. Every later release must open them whole.
"""

import json
import tempfile
import time
from pathlib import Path

from tests.support.api import Api, ok
from tests.support.postgres import Postgres
from tests.support.server import Server
from tilehall.storage.migrate import LATEST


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
    waiting = api.create("blockers", [{"name": "host"}, {"open": True}, {"open": True}], public=True)
    waiting.join(name="guest")
    return [finished, forfeited, timed_out, cancelled, playing, waiting]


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
        answers.write_text(json.dumps(everything_served(api, play_games(api))) + "\n")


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
