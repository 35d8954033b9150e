"""`tilehall backup` and `tilehall restore`."""

import os
import re
import shutil
import sqlite3
import subprocess
import threading
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.api import Api, ok
from tests.support.operator import changing, every_row, pooled, succeed, tilehall
from tests.support.server import Server, eventually
from tests.support.server_thread import ServerThread
from tilehall.server.storage import backup
from tilehall.server.storage.errors import SetupError
from tilehall.server.storage.migrate import LATEST, migrate
from tilehall.server.storage.opening import open_database

ROOT = Path(__file__).parents[2]
RELEASES = sorted((ROOT / "tests/released").glob("schema-*"))
OWN_SCHEMA = "&options=-csearch_path%3Dtilehall"


@pytest.fixture
def file(tmp_path):
    return tmp_path / "tilehall.backup"


def restore(file, database_url):
    with backup.open_backup(file) as opened:
        backup.restore(open_database(database_url), opened)


def keep_playing(api, acknowledged, stop):
    while not stop.is_set():
        game = api.create("m")
        view = game.created
        while view["status"] == "playing" and not stop.is_set():
            view = game.view(view["to_move"])
            move, ply = view["legal_moves"][0], view["ply"]
            view = ok(game.play(view["you"], move, ply))
            acknowledged.append((game, ply, move))


@pytest.mark.slow
def test_a_backup_under_load_restores_every_move_acknowledged_before_it(database_url, file, threads):
    acknowledged, stop = [], threading.Event()
    file.write_text("the last one")
    with ServerThread(database_url) as server, Api(server.url) as api:
        ada = api.register()
        players = [threads.submit(keep_playing, api, acknowledged, stop) for _ in range(6)]
        try:
            eventually(lambda: len(acknowledged) > 60)
            before = list(acknowledged)
            succeed("backup", file, database_url=database_url)
        finally:
            stop.set()
        assert [player.result() for player in players] == [None] * 6 and len(acknowledged) > len(before)
        later = api.create()
        with pytest.raises(SetupError, match="stop it first"):
            restore(file, database_url)
    assert (file.stat().st_mode & 0o777, os.listdir(file.parent)) == (0o600, [file.name])

    rows = every_row(database_url)
    declined = tilehall("restore", file, database_url=database_url)
    assert declined.returncode == 1 and "games and 1 player" in declined.stdout
    assert every_row(database_url) == rows
    succeed("restore", file, answer="y\n", database_url=database_url)
    with Server(database_url) as server, Api(server.url) as api:
        moves = {game: game.through(api).moves() for game in {game for game, _, _ in before}}
        assert [(game, ply, moves[game][ply]) for game, ply, _ in before] == before
        assert all(game.through(api).step()["id"] for game in moves)
        assert later.through(api).get().status_code == 404
        assert ada.through(api).create({})["id"]


@pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
def test_any_releases_data_is_restored_as_an_upgrade_leaves_it(request, new_database, file, release):
    """On PostgreSQL the rows go from there through a SQLite file and back."""
    original, restored = new_database(), new_database()
    if request.config.getoption("postgres"):
        request.getfixturevalue("postgres").run(
            "psql", original, input=(release / "postgres.sql").read_bytes()
        )
    else:
        shutil.copy(release / "sqlite.db", original.removeprefix("sqlite:///"))
    with changing(restored) as connection:
        connection.exec_driver_sql("CREATE TABLE theirs (name TEXT)")
    backup.back_up(open_database(original), file)
    restore(file, restored)
    migrate(open_database(original))
    expected, found = every_row(original) | {"theirs": []}, every_row(restored)
    assert found["tilehall_version"] == [(LATEST,)] and found["events"]
    # A migration may note the time at which it ran.
    assert {name: len(rows) for name, rows in found.items()} == {
        name: len(rows) for name, rows in expected.items()
    }
    assert found["events"] == expected["events"]
    backup.back_up(open_database(original), file)
    restore(file, restored)
    assert every_row(restored) == expected


def test_a_failure_changes_neither_the_last_backup_nor_the_database(database_url, new_database, file):
    restore(RELEASES[-1] / "sqlite.db", database_url)
    backup.back_up(open_database(database_url), file)
    rows, whole = every_row(database_url), file.read_bytes()
    with pytest.raises(SetupError, match="holds no games"):
        backup.back_up(open_database(new_database()), file)
    assert (file.read_bytes(), os.listdir(file.parent)) == (whole, [file.name])

    for content, words in [(whole[:-9000], "damaged"), (b"notes" * 99, "no backup"), (b"", "holds no games")]:
        file.write_bytes(content)
        with pytest.raises(SetupError, match=words):
            restore(file, database_url)
    for change, words in [
        ("UPDATE tilehall_version SET version_num = '9999'", "newer release"),
        ("UPDATE events SET game = game + 1000", "(?i)foreign key"),
    ]:
        file.write_bytes(whole)
        with closing(sqlite3.connect(file, isolation_level=None)) as connection:
            connection.execute(change)
        with pytest.raises(SetupError, match=words):
            restore(file, database_url)
    assert every_row(database_url) == rows


@pytest.mark.sqlite_only
@pytest.mark.skipif(getattr(os, "geteuid", lambda: 1)() != 0, reason="only root can give a file away")
def test_what_root_restores_belongs_to_the_folders_owner(tmp_path):
    os.chown(tmp_path, 10001, 10001)
    restore(RELEASES[-1] / "sqlite.db", f"sqlite:///{tmp_path}/tilehall.db")
    assert {path.stat().st_uid for path in tmp_path.iterdir()} == {10001}


@pytest.mark.postgres_only
def test_a_schema_of_its_own_and_a_pooler_need_no_other_program(postgres, new_database, file, monkeypatch):
    first, second, third = new_database() + OWN_SCHEMA, new_database() + OWN_SCHEMA, new_database()
    with pooled(postgres, third) as through_pooler:
        monkeypatch.setenv("PATH", "")
        succeed("seed", database_url=first)
        succeed("backup", file, database_url=first)
        for url in (second, through_pooler):
            succeed("restore", file, "--database-url", url)
    assert every_row(first) == every_row(second) == every_row(third)
    assert every_row(second.removesuffix(OWN_SCHEMA)) == {}


@pytest.mark.postgres_only
def test_an_archive_of_pg_dump_restores_as_the_refusal_says(new_database, file):
    original, restored = new_database() + OWN_SCHEMA, new_database() + OWN_SCHEMA
    succeed("seed", database_url=original)
    # This is how 0.2.0 made its backups.
    tables = [f"--table={table}" for table in every_row(original)]
    subprocess.run(
        ["pg_dump", "--format=custom", f"--file={file}", f"--dbname={original}", *tables], check=True
    )
    told = tilehall("restore", file, database_url=restored).stderr
    command = re.search(r"(pg_restore .*) \(.*CREATE SCHEMA", told)[1].split()
    subprocess.run(["psql", restored, "--command=CREATE SCHEMA tilehall"], check=True)
    subprocess.run([word.replace("=URL", f"={restored}") for word in command], check=True)
    assert every_row(restored) == every_row(original)
