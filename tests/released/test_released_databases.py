import json
import shutil
from pathlib import Path

import pytest

from tests.released.keep_databases import everything_served, players_served
from tests.support.api import Api, RemoteGame, ok
from tests.support.server import Server
from tilehall.common.files.records import parse_record
from tilehall.server.storage.migrate import LATEST
from tilehall_engine import COMPILED

FOLDERS = sorted(Path(__file__).parent.glob("schema-*"))


def as_in(old, new):
    """`new` without the fields that were added after `old`."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {key: as_in(old[key], value) for key, value in new.items() if key in old}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [as_in(*pair) for pair in zip(old, new, strict=True)]
    return new


def rate_again(competitions):
    """What the present model makes of the one rated game, which was the first for both players."""
    for me, history, _ in competitions["players"]:
        for estimate in me["ratings"] + history["ratings"]:
            estimate |= {"rating": 1363.8 if estimate["rating"] > 1200 else 1036.2, "deviation": 294.6}


def test_the_latest_schema_has_been_kept():
    assert FOLDERS[-1].name == f"schema-{LATEST}"


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_a_released_database_opens_whole_and_plays_on(request, database_url, folder):
    if request.config.getoption("postgres"):
        load = ["--set=ON_ERROR_STOP=1", "--single-transaction", database_url]
        request.getfixturevalue("postgres").run("psql", *load, input=(folder / "postgres.sql").read_bytes())
        answers = json.loads((folder / "postgres.json").read_text())
    else:
        shutil.copy(folder / "sqlite.db", database_url.removeprefix("sqlite:///"))
        answers = json.loads((folder / "sqlite.json").read_text())

    with Server(database_url) as server, Api(server.url) as api:
        games = [RemoteGame(api, game["id"], list(game["tokens"])) for game in answers["games"]]
        if competitions := answers.pop("competitions", None):
            served = as_in(competitions, players_served(api, competitions["keys"]))
            if folder.name == "schema-0002":
                rate_again(competitions)
            assert served == competitions
        # Lists leave out cancelled games.
        cancelled = [
            game["id"]
            for game in answers["games"]
            if game.get("record", {}).get("score", {}).get("winners") == []
        ]
        answers["listed"] = [game for game in answers["listed"] if game["id"] not in cancelled]
        assert as_in(answers, everything_served(api, games)) == answers
        for game in games:
            game.join()
            # Uncompiled, finishing the game against search would take minutes.
            before, after = game.view(), game.finish() if COMPILED else game.step()
            assert after["score"]["final"] or (not COMPILED and after["ply"] > before["ply"])
        for file in folder.glob("record.json"):
            imported = api.post(
                "/v1/records", content=file.read_bytes(), headers={"Content-Type": "application/json"}
            )
            assert (
                as_in(score := json.loads(file.read_text())["score"], ok(imported)["game"]["score"]) == score
            )
        assert api.create().step()["ply"] == 1

    records = [game["record"] for game in answers["games"] if "record" in game]
    assert [as_in(record, parse_record(json.dumps(record).encode())) for record in records] == records


@pytest.mark.sqlite_only
def test_the_first_schemas_games_are_indexed_for_lists_and_expiry(database_url):
    shutil.copy(FOLDERS[0] / "sqlite.db", database_url.removeprefix("sqlite:///"))
    with Server(database_url) as server, Api(server.url) as api:
        waiting, playing, finished = ok(api.get("/v1/games"))["games"]
        score = ok(api.get(f"/v1/games/{finished['id']}/score"))
        assert (finished["points"], finished["winners"]) == (
            [seat["points"] for seat in score["seats"]],
            score["winners"],
        )
        assert (playing["preset_deal"], playing["source"], playing["points"]) == (True, "created", None)
        assert ok(api.get(f"/v1/games/{waiting['id']}"))["expires_at"] is not None
