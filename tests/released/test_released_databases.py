import json
import re
import shutil
from pathlib import Path

import pytest

from tests.released.keep_databases import everything_served, players_served
from tests.support.api import RemoteGame, bearer, ok
from tests.support.operator import changing, every_row, tilehall
from tests.support.server_thread import serving
from tilehall.common.files.records import parse_record
from tilehall.server.storage.migrate import LATEST, MIGRATIONS, migrate
from tilehall.server.storage.opening import open_database
from tilehall_engine import COMPILED

FOLDERS = sorted(Path(__file__).parent.glob("schema-*"))
# Written by 0.3.0: players who were renamed, erased, disabled and registered again, guests with their names,
# and invited names that nobody has.
WITH_NAMES = Path(__file__).parent / "players-0003"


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


def load(request, database_url, folder):
    """Gives the answers that were kept with the database."""
    if request.config.getoption("postgres"):
        options = ["--set=ON_ERROR_STOP=1", "--single-transaction", database_url]
        request.getfixturevalue("postgres").run(
            "psql", *options, input=(folder / "postgres.sql").read_bytes()
        )
        return json.loads((folder / "postgres.json").read_bytes())
    shutil.copy(folder / "sqlite.db", database_url.removeprefix("sqlite:///"))
    return json.loads((folder / "sqlite.json").read_bytes())


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_a_released_database_opens_whole_and_plays_on(request, database_url, folder):
    answers = load(request, database_url, folder)
    with serving(database_url) as api:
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
    with serving(database_url) as api:
        waiting, playing, finished = ok(api.get("/v1/games"))["games"]
        score = ok(api.get(f"/v1/games/{finished['id']}/score"))
        assert (finished["points"], finished["winners"]) == (
            [seat["points"] for seat in score["seats"]],
            score["winners"],
        )
        assert (playing["preset_deal"], playing["source"], playing["points"]) == (True, "created", None)
        assert ok(api.get(f"/v1/games/{waiting['id']}"))["expires_at"] is not None


def without(fields, answer):
    if isinstance(answer, dict):
        return {name: without(fields, value) for name, value in answer.items() if name not in fields}
    return [without(fields, value) for value in answer] if isinstance(answer, list) else answer


def test_players_keep_their_games_names_and_invitations_when_they_get_ids(request, database_url):
    kept = load(request, database_url, WITH_NAMES)
    assert "Upgraded 12 of 12 games" in tilehall("migrate", database_url=database_url).stderr
    with serving(database_url) as api:

        def get(path, token=None):
            return api.get(f"/v1{path}", headers=bearer(token))

        for path, token, answer in kept["answers"]:
            # The built-in bots' ratings are those of the present release, and ranks follow them.
            moved = ["rank"] if path in ("/me", "/leaderboard") else []
            served = ok(get(path, token))
            if path == "/leaderboard":
                answer, served = (
                    [line for line in each["players"] if not line["bot"]] for each in (answer, served)
                )
            assert without(moved, as_in(answer, served)) == without(moved, answer), path
        items = [{"game_id": result["game_id"], "after": 0} for result in kept["events"]["results"]]
        assert (
            as_in(kept["events"], ok(api.post("/v1/batch/events", json={"items": items}))) == kept["events"]
        )
        assert ok(get(f"/players/{kept['deleted']}"))["deleted"]
        assert {table for table, rows in every_row(database_url).items() if "Augusta" in repr(rows)} == {
            "players",
            "invitations",
        }

        assert all(get(f"/games/{game}", token).is_success for game, token in kept["tokens_of_augusta"])
        ok(api.post("/v1/me/key", headers=bearer(kept["keys"]["Augusta"])))
        for game, token in [*kept["tokens_of_augusta"], kept["token_of_disabled"]]:
            assert get(f"/games/{game}", token).status_code == 401
        assert len(api.register("nobody.yet").turns()["tournament_invitations"]) == 1


def test_an_upgrade_that_fails_at_its_end_changes_nothing(request, database_url, monkeypatch):
    load(request, database_url, WITH_NAMES)
    before = every_row(database_url)
    monkeypatch.setattr("tilehall.server.service.ladder.ratings.rebuild", None)
    with pytest.raises(TypeError):
        migrate(open_database(database_url))
    assert every_row(database_url) == before


def test_a_placeholder_that_an_unfinished_erasing_left_becomes_a_deleted_player(request, database_url):
    kept = load(request, database_url, WITH_NAMES)
    with changing(database_url) as connection:
        connection.exec_driver_sql(
            f"UPDATE games SET setup = replace(setup, '{kept['deleted']}', 'deleted-00000000'),"
            f" summary = replace(summary, '{kept['deleted']}', 'deleted-00000000')"
        )
    with serving(database_url) as api:
        assert ok(api.get("/v1/players/deleted-00000000"))["deleted"]
        assert "deleted-00000000" in api.get("/v1/games").text


def test_no_migration_uses_the_code_of_its_day():
    for file in Path(str(MIGRATIONS / "versions")).glob("0*.py"):
        assert not re.search(r"^\s*(from|import) tilehall", file.read_text(encoding="utf-8"), re.MULTILINE)
