import os
import socket
import subprocess

import pytest
import sqlalchemy as sa

from tests.support.api import Api, ok, refusal
from tests.support.server import TILEHALL, environment
from tests.support.server_thread import ServerThread
from tilehall import __version__
from tilehall.common.files.records import read_record
from tilehall.server.service.games.seeding import seed_files
from tilehall.server.storage.migrate import LATEST
from tilehall.server.storage.opening import open_database
from tilehall.server.storage.schema import games

DAY = 86_400_000


@pytest.fixture
def tilehall(tmp_path):
    def run(*arguments, answer="", **settings):
        command, env = [*TILEHALL, *map(str, arguments)], environment(**settings)
        return subprocess.run(
            command, cwd=tmp_path, env=env, input=answer, capture_output=True, text=True, timeout=60
        )

    return run


def one_line_error(result):
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1), result.stderr
    return result.stderr


@pytest.mark.sqlite_only
def test_version_and_help(tilehall):
    assert tilehall("--version").stdout == f"tilehall {__version__}\n"
    assert all(name in tilehall("--help").stdout for name in ("serve", "migrate", "seed", "prune", "match"))


@pytest.mark.sqlite_only
def test_the_default_database_is_a_private_file_in_the_working_directory(tilehall, tmp_path):
    assert tilehall("migrate").stdout == f"{tmp_path}/tilehall.db now has schema {LATEST}\n"
    assert "already has" in tilehall("migrate").stdout
    assert (tmp_path / "tilehall.db").stat().st_mode & 0o777 == 0o600


@pytest.mark.sqlite_only
def test_a_taken_port_is_one_line(tilehall):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "already in use" in one_line_error(tilehall("serve", port=taken.getsockname()[1]))


@pytest.mark.sqlite_only
@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"database_url": "sqlite:///missing/tilehall.db"}, "cannot create the database"),
        ({"database_url": "sqlite:///notes.txt"}, "file is not a database"),
        ({"database_url": "sqlite://"}, "name a file"),
        ({"database_url": "mysql://user:secret@localhost/x"}, "a database URL looks like"),
        ({"database_url": "tilehall.db"}, "a database URL looks like"),
        ({"database_url": "sqlite:///tilehall.db?timeout=5"}, "takes no options"),
        ({"database_url": "sqlite://host/tilehall.db"}, "three slashes"),
        ({"database_url": "postgres://u:secret@127.0.0.1/db?port=abc"}, "port"),
        ({"database_url": "postgres://u:secret@127.0.0.1/db?colour=red"}, "invalid URI query parameter"),
        ({"database_url": "postgres://u:secret%zz@127.0.0.1/db"}, "percent-encoded"),
        ({"database_url": "postgres://u:secret@[::1/db"}, "cannot be read"),
        ({"workers": "many"}, "TILEHALL_WORKERS"),
        ({"bot_processes": 9999999999}, "TILEHALL_BOT_PROCESSES"),
        ({"batch_bot_seconds": "nan"}, "TILEHALL_BATCH_BOT_SECONDS"),
        ({"create_key": " \n"}, "TILEHALL_CREATE_KEY"),
        ({"create_key": "secret\nmore"}, "TILEHALL_CREATE_KEY: It should be one line"),
        ({"createkey": "secret"}, "did you mean TILEHALL_CREATE_KEY"),
        ({"trusted_proxies": "10.0.0.1,nginx"}, "TILEHALL_TRUSTED_PROXIES: 'nginx' is no IP address"),
    ],
)
def test_a_bad_setting_is_one_line(tilehall, tmp_path, settings, words):
    (tmp_path / "notes.txt").write_text("Not a database, and it must stay as it is.\n" * 10)
    message = one_line_error(tilehall("serve", "--port", 0, **settings))
    assert words in message
    assert "secret" not in message
    assert (tmp_path / "notes.txt").read_text().count("stay") == 10


@pytest.mark.sqlite_only
def test_an_unwritable_folder_is_one_line(tilehall, tmp_path):
    # Root may write anywhere but here.
    folder = "/proc" if os.geteuid() == 0 else tmp_path / "locked"
    (tmp_path / "locked").mkdir(0o500)
    assert "cannot create" in one_line_error(
        tilehall("serve", port=0, database_url=f"sqlite:///{folder}/t.db")
    )


@pytest.mark.postgres_only
def test_a_missing_postgres_database_is_one_line_without_the_password(tilehall, postgres):
    url = f"postgresql://postgres:secret@127.0.0.1:{postgres.port}/missing"
    message = one_line_error(tilehall("serve", port=0, database_url=url))
    assert "does not exist" in message
    assert "secret" not in message


def test_a_database_from_a_newer_release_is_one_line(tilehall, database_url):
    tilehall("migrate", "--database-url", database_url)
    with open_database(database_url).connect() as connection:
        connection.exec_driver_sql("UPDATE tilehall_version SET version_num = '9999'")
        connection.commit()
    assert "newer release" in one_line_error(tilehall("serve", port=0, database_url=database_url))


def test_seeding_twice_adds_nothing_and_serves_the_records_whole(tilehall, database_url):
    records = [read_record(file) for file in seed_files()]
    assert {record["rules"]["game"] for record in records} == {"blockers", "m"}
    for word in ("added", "present"):
        assert tilehall("seed", database_url=database_url).stdout.count(word) == len(records)
    with ServerThread(database_url) as server, Api(server.url) as api:
        listed = ok(api.get("/v1/games?status=finished"))["games"]
        served = [ok(api.get(f"/v1/games/{game['id']}/record")) for game in reversed(listed)]
    for record, whole in zip(records, served, strict=True):
        assert all(
            whole[field] == record[field]
            for field in ("rules", "seats", "deal", "moves", "forfeits", "deal_hash")
        )
        assert whole["score"]["seats"] == record["score"]["seats"]


def test_prune_shows_and_asks_before_it_deletes(tilehall, database_url):
    with ServerThread(database_url) as server, Api(server.url) as api:
        old, recent = api.create("m"), api.create()
        old.resign(0)
        with open_database(database_url).connect() as connection:
            earlier = games.c.created_at - sa.literal(91 * DAY, sa.BigInteger)
            connection.execute(games.update().where(games.c.id == old.id).values(created_at=earlier))
            connection.commit()
        for answer in ("", "n\n"):
            declined = tilehall("prune", "--older-than", "90d", answer=answer, database_url=database_url)
            assert "1 m, finished" in declined.stdout
            assert old.id in declined.stdout
            assert old.view()
        assert (
            "Deleted: 1"
            in tilehall("prune", "--older-than", "90d", answer="y\n", database_url=database_url).stdout
        )
        assert refusal(old.get()) == (404, "game_not_found")
        assert recent.step()["ply"] == 1
    assert "like 90d" in tilehall("prune", "--older-than", "90").stderr
