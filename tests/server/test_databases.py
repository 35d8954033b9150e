"""Databases as operators have them: shared, pooled, damaged."""

import os
import socket
import sqlite3
import threading

import pytest
import sqlalchemy as sa

from tests.support.api import Api, ok, refusal
from tests.support.competitor import compete
from tests.support.operator import changing, pooled, tilehall
from tests.support.server import Server
from tests.support.server_thread import ServerThread
from tilehall.server.storage.errors import SetupError
from tilehall.server.storage.migrate import migrate
from tilehall.server.storage.opening import open_database
from tilehall.server.storage.schema import events, games


@pytest.mark.sqlite_only
def test_a_command_with_a_mistyped_path_makes_no_database_and_a_backup_spares_the_database(tmp_path):
    url = f"sqlite:///{tmp_path}/typo.db"
    for command in (["prune", "--older-than", "1d"], ["backup", tmp_path / "copy"], ["players", "list"]):
        assert "there is no database" in tilehall(*command, database_url=url).stderr
    assert os.listdir(tmp_path) == []
    assert tilehall("migrate", database_url=url, port="tcp://10.0.0.1:8000").returncode == 0
    for target in ("typo.db", "typo.db-wal", ".", "missing/copy"):
        refused = tilehall("backup", tmp_path / target, database_url=url)
        assert (refused.returncode, refused.stderr.count("\n")) == (1, 1)


@pytest.mark.parametrize("theirs", ["0001", "ab12"])
def test_another_programs_alembic_version_is_left_alone(database_url, theirs):
    with changing(database_url) as connection:
        connection.exec_driver_sql("CREATE TABLE alembic_version (version_num VARCHAR(32))")
        connection.exec_driver_sql(f"INSERT INTO alembic_version VALUES ('{theirs}')")
    assert migrate(open_database(database_url))
    with changing(database_url) as connection:
        assert connection.execute(sa.select(games)).all() == []
        assert connection.exec_driver_sql("SELECT * FROM alembic_version").all() == [(theirs,)]


@pytest.mark.sqlite_only
def test_too_old_a_sqlite_is_refused(database_url, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(SetupError, match=r"needs 3\.35"):
        migrate(open_database(database_url))


@pytest.mark.sqlite_only
def test_no_write_begins_before_another_processes_commit_and_its_checkpoint_are_over(database_url, threads):
    with ServerThread(database_url) as server, Api(server.url) as api:
        game, committed = api.create(), threading.Event()
        with changing(database_url) as connection:
            # SQLite's own lock is free again after this, as it is during a checkpoint.
            connection.commit()
            move = threads.submit(lambda: (game.step(), committed.set()))
            assert not committed.wait(0.7)
        move.result()


@pytest.mark.postgres_only
def test_any_address_that_psql_takes_works(postgres, database_url, monkeypatch):
    name = sa.make_url(database_url).database
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        hosts = f"127.0.0.1:{closed.getsockname()[1]},127.0.0.1:{postgres.port}"
        monkeypatch.setenv("PGUSER", "postgres")
        for address in (
            f"postgres://postgres:p%40ss@{hosts}/{name}?target_session_attrs=read-write",
            f"host=127.0.0.1 port={postgres.port} dbname={name} password='p@ss'",
            f"postgresql:///{name}?host={postgres.folder}&port={postgres.port}",
            f"postgresql+psycopg://127.0.0.1:{postgres.port}/{name}",
        ):
            database = open_database(address)
            migrate(database)
            assert name in database.location and "p@ss" not in database.location


@pytest.mark.postgres_only
def test_planner_settings_for_moves_reach_no_other_connection(database_url):
    with open_database(database_url).connect() as connection:
        assert connection.exec_driver_sql("SHOW enable_seqscan").scalar() == "on"


@pytest.mark.postgres_only
def test_everything_works_through_pgbouncer_in_transaction_mode(postgres, database_url, threads, tmp_path):
    with (
        pooled(postgres, database_url) as url,
        Server(url) as one,
        Server(url) as other,
        Api(one.url) as api,
        Api(other.url) as there,
    ):
        assert all(view["ply"] == 4 for view in threads.map(lambda _: api.create().step(4), range(40)))
        game = api.create()
        # With only the look each second, these would take 48 s.
        while (view := game.view())["status"] == "playing":
            waiter = threads.submit(game.through(there).view, wait=60, after=view["last_event_id"])
            game.step()
            assert waiter.result(20)["ply"] == view["ply"] + 1
        players = [api.register(), there.register()]
        for player in players:
            ok(player.call("PUT", "/me/seek", {"game": "blockers"}))
        assert all(threads.map(lambda player: compete(player, [api, there], 1), players))

        assert tilehall("backup", tmp_path / "backup", database_url=url).returncode == 0
        assert all(view["ply"] == 2 for view in threads.map(lambda _: api.create().step(2), range(12)))
        assert "unavailable" not in one.log() + other.log()

        other.kill()
        timed = api.create(seconds_per_move=0.5)
        assert timed.view(1, wait=60)["score"]["reason"] == "forfeits"


DAMAGE = {
    "an illegal move": lambda key: events.update().where(events.c.game == key).values(text="joker@Z9"),
    "a broken header": lambda key: games.update().where(games.c.key == key).values(setup="{"),
    "later rules": lambda key: games.update().where(games.c.key == key).values(rules_version=2),
    "a lost event": lambda key: events.delete().where(events.c.game == key, events.c.seq == 2),
}


@pytest.mark.drill
def test_an_unreadable_game_is_a_logged_500_for_that_game_alone(request, database_url, threads):
    damage = {**DAMAGE}
    if not request.config.getoption("postgres"):
        damage["bytes"] = lambda key: (
            events.update().where(events.c.game == key).values(text=sa.literal_column("x'ff'"))
        )
    with Server(database_url, max_cached_games=0) as server, Api(server.url) as api:
        api.event_hooks = {}
        good, bad = api.create(public=True), [api.create(public=True, seconds_per_move=600) for _ in damage]
        for game in bad:
            game.step(3)
        with changing(database_url) as connection:
            for game, statement in zip(bad, damage.values(), strict=True):
                connection.execute(
                    statement(connection.scalar(sa.select(games.c.key).where(games.c.id == game.id)))
                )

        waiter = threads.submit(good.view, 1, wait=60)
        assert {refusal(response) for game in bad for response in (game.get(), game.resign(0))} == {
            (500, "internal_error")
        }
        move = {"move": good.created["legal_moves"][0], "ply": 0}
        items = [{"game_id": game.id, "tokens": game.tokens, **move} for game in (*bad, good)]
        results = ok(api.post("/v1/batch/moves", json={"items": items}))["results"]
        assert [result["error"] and result["error"]["code"] for result in results] == [
            "internal_error"
        ] * len(bad) + [None]
        assert waiter.result(20)["ply"] == 1
        assert good.id in [game["id"] for game in ok(api.get("/v1/games"))["games"]]
        assert "version 2 of the rules" in server.log() and "unavailable" not in server.log()
        assert not any(game.id in server.log() for game in bad)
