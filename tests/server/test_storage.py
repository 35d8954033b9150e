import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from tests.support.api import Api
from tilehall.server.storage.games.listing import public_games
from tilehall.server.storage.games.pruning import delete_games
from tilehall.server.storage.games.reading import Read, Reader
from tilehall.server.storage.games.writing import Write, Writer
from tilehall.server.storage.migrate import VERSION_TABLE, migrate
from tilehall.server.storage.opening import open_database
from tilehall.server.storage.schema import events, games, metadata
from tilehall_engine.table import Player, open_table


@pytest.fixture
def database(database_url):
    opened = open_database(database_url)
    assert (migrate(opened), migrate(opened)) == (True, False)
    return opened


@pytest.fixture
def connection(database):
    with database.connect() as opened:
        yield opened


def new_table(game_id):
    return open_table({"game": "blockers"}, [Player(), Player()], seed=1, game_id=game_id, now=1000)


def after(table, moves, choice=0):
    draft = table.copy()
    for _ in range(moves):
        draft.advance(draft.ruleset.legal_moves(draft.state)[choice], 2000)
    return draft


def stored(database, connection, game_id):
    return Reader(database).read(connection, [Read(game_id)])[0]


def test_the_migrations_build_the_declared_schema(connection):
    assert (
        compare_metadata(
            MigrationContext.configure(connection, opts={"version_table": VERSION_TABLE}), metadata
        )
        == []
    )


def test_a_game_reads_back_as_written(database, connection):
    table = open_table({"game": "m"}, [Player("名"), Player(open=True)], seconds_per_move=1.5, now=1000)
    table.join(None, "é", "claim", 1500)
    table.resign(1, 900)
    Writer(database).commit(connection, [Write(table)])
    news = stored(database, connection, table.header.id)
    assert (news.header, news.events) == (table.header, table.events)


def test_an_append_goes_in_whole_and_only_right_after_its_predecessor(database, connection):
    writer, start = Writer(database), new_table("a")
    (key,) = writer.commit(connection, [Write(start)])
    winner, longer_loser = after(start, 1), after(start, 3, choice=1)
    assert writer.commit(connection, [Write(winner, key, 0), Write(longer_loser, key, 0)]) == [key, None]
    assert writer.commit(connection, [Write(longer_loser, key, 2)]) == [None]
    assert stored(database, connection, "a").events == winner.events


def test_a_bad_write_does_not_fail_its_neighbours(database, connection):
    writer = Writer(database)
    (key,) = writer.commit(connection, [Write(new_table("a"))])
    moved = after(new_table("a"), 2)
    duplicate, pruned = Write(new_table("a")), Write(moved, key + 1000, 0)
    keys = writer.commit(connection, [duplicate, Write(new_table("b")), pruned, Write(moved, key, 0)])
    assert [key is not None for key in keys] == [False, True, False, True]
    assert stored(database, connection, "a").events == moved.events


def test_a_reader_that_is_ahead_of_a_restored_log_gets_the_whole_game(database, connection):
    table = after(new_table("a"), 2)
    (key,) = Writer(database).commit(connection, [Write(table)])
    behind, level, ahead = Reader(database).read(connection, [Read("a", key, known) for known in (1, 2, 3)])
    assert (behind.header, behind.events, level) == (None, table.events[1:], None)
    assert (ahead.header, ahead.events) == (table.header, table.events)


def test_pruning_spares_a_game_that_moved_meanwhile_and_never_reuses_a_key(database, connection):
    writer = Writer(database)
    keys = writer.commit(connection, [Write(after(new_table("moved"), 1)), Write(new_table("idle"))])
    assert delete_games(database, connection, keys, cutoff=1500) == 1
    assert (stored(database, connection, "idle").key, stored(database, connection, "moved").key) == (
        None,
        keys[0],
    )
    assert writer.commit(connection, [Write(new_table("idle"))])[0] > max(keys)
    assert delete_games(database, connection, keys, cutoff=2500) == 1
    assert connection.execute(sa.select(events)).all() == []


def test_commits_are_durable(request, connection):
    if request.config.getoption("postgres"):
        assert connection.exec_driver_sql("SHOW synchronous_commit").scalar() == "on"
    else:
        pragmas = [
            connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in ("journal_mode", "synchronous")
        ]
        assert pragmas == ["wal", 2]


def test_tokens_are_stored_only_as_hashes(server):
    with Api(server.url) as api, open_database(server.database_url).connect() as connection:
        game = api.create(seats=[{}, {"open": True}])
        game.join()
        row = connection.execute(sa.select(games).where(games.c.id == game.id)).one()
        everything = str([row, connection.execute(sa.select(events).where(events.c.game == row.key)).all()])
    assert not any(token in everything for token in game.tokens)


def work_counter(connection):
    """Gives a function that counts rows read on PostgreSQL, and tens of steps on SQLite."""
    if connection.dialect.name == "postgresql":
        query = "SELECT idx_tup_fetch + seq_tup_read FROM pg_stat_xact_user_tables WHERE relname = 'games'"
        connection.exec_driver_sql("ANALYZE games")
        return lambda: connection.scalar(sa.text(query))
    steps = []
    connection.connection.driver_connection.set_progress_handler(lambda: steps.append(1), 10)
    return lambda: len(steps)


def test_a_page_costs_the_same_whatever_its_filters_and_depth(database, connection):
    players = [Player()] * 2
    tables = [open_table({"game": "blockers"}, players, public=True, game_id=str(n)) for n in range(2000)]
    Writer(database).commit(connection, [Write(table) for table in tables])
    connection.commit()
    work = work_counter(connection)
    for filters, cursor, found in [
        ({"status": "waiting"}, None, 0),
        ({"game": "m"}, None, 0),
        ({"status": "playing", "game": "m"}, None, 0),
        ({}, "10", 5),
        ({"status": "playing"}, "10", 5),
        ({"status": "playing", "game": "blockers"}, "10", 5),
    ]:
        before = work()
        assert len(public_games(connection, filters, 5, cursor and int(cursor)).items) == found
        assert work() - before < 50, filters
