"""PostgreSQL: one database that any number of servers share, directly or through a pooler."""

import asyncio
import threading
from collections.abc import Callable, Collection, Sequence
from contextlib import ExitStack, suppress
from itertools import chain
from pathlib import Path
from typing import Any, cast

import psycopg
import sqlalchemy as sa
from psycopg import sql
from psycopg.conninfo import conninfo_to_dict, make_conninfo
from sqlalchemy.dialects import postgresql

from tilehall.server.storage.announcing import Sender, Watcher
from tilehall.server.storage.copying import copy_tables, insert_rows
from tilehall.server.storage.database import LOCK_SECONDS, MIGRATION, Batches, Database, OnWriter, cause_of
from tilehall.server.storage.errors import SetupError
from tilehall.server.storage.migrate import required_revision
from tilehall.server.storage.postgres_address import completed

# The first with `plan_cache_mode`.
OLDEST_VERSION = 12
CHANNEL = "tilehall"
LOCK_SPACE = int.from_bytes(b"tile")
RECONNECT_SECONDS = 0.25
POOLED_POLL_SECONDS = 0.02
SETTINGS = f"""
    SELECT set_config('lock_timeout', '{LOCK_SECONDS}s', {{local}}),
        set_config('idle_in_transaction_session_timeout', '10s', {{local}}),
        set_config('jit', 'off', {{local}}),
        set_config('extra_float_digits', '1', {{local}}),
        CASE WHEN current_setting('idle_session_timeout', true) != '0'
            THEN set_config('idle_session_timeout', '0', {{local}}) END,
        CASE current_setting('synchronous_commit') WHEN 'off'
            THEN set_config('synchronous_commit', 'on', {{local}}) END
"""
# For migrations, backups and restores. Not every version has each of these.
NO_TIME_LIMITS = """
    SELECT set_config(name, '0', true) FROM pg_settings WHERE name IN
        ('lock_timeout', 'statement_timeout', 'transaction_timeout', 'idle_in_transaction_session_timeout')
"""
# A plan made while a table is tiny would otherwise scan all of it ever after.
MOVE_PATH_SETTINGS = "SET enable_seqscan = off; SET plan_cache_mode = force_generic_plan"
NOTIFY = sa.text(f"SELECT pg_notify('{CHANNEL}', :payload)")
LOCK = sa.text(f"SELECT pg_advisory_xact_lock({LOCK_SPACE}, hashtext(:name))")
PRESENT = sa.text(
    "SELECT id FROM unnest(CAST(:ids AS bigint[])) AS id WHERE NOT pg_try_advisory_xact_lock(id)"
)


def _leave_a_standby(context: sa.engine.ExceptionContext) -> None:
    """A primary that was demoted may keep its connections. A new one finds the new primary."""
    if isinstance(context.original_exception, psycopg.errors.ReadOnlySqlTransaction):
        context.is_disconnect = True


def _create_own_schema(connection: sa.Connection) -> None:
    """If no schema of the search path exists yet, as in an empty database, make the first."""
    current, path = connection.exec_driver_sql(
        "SELECT current_schema(), current_setting('search_path')"
    ).one()
    named = [name for name in map(str.strip, path.split(",")) if name.strip('"') not in ("", "$user")]
    if current is None and named:
        name = connection.scalar(sa.text("SELECT (parse_ident(:name))[1]"), {"name": named[0]})
        connection.execute(sa.schema.CreateSchema(name))


class Postgres(Database):
    def __init__(self, address: str) -> None:
        try:
            self._given: dict[str, Any] = conninfo_to_dict(address)
        except (psycopg.Error, UnicodeError) as error:
            # What libpq puts in quotes may be the password.
            cause = str(error).partition('"')[0].strip(": \n")
            raise SetupError(f"the PostgreSQL address cannot be read: {cause}") from None
        shown = {name: self._given.get(name) for name in ("service", "host", "port", "dbname", "user")}
        self.location = make_conninfo("", **shown) or "named by the PG* variables"
        self._sender = Sender()
        self._pooled = False
        self.engine = sa.create_engine(
            "postgresql+psycopg://", creator=self._connect, poolclass=sa.NullPool, hide_parameters=True
        )
        sa.event.listen(self.engine, "handle_error", _leave_a_standby)

    def _connect(self) -> psycopg.Connection[Any]:
        connection = psycopg.connect(completed(self._given))
        # A statement that follows a lock must see what was committed while it waited for the lock.
        connection.isolation_level = psycopg.IsolationLevel.READ_COMMITTED
        # A pooler makes up a process id. It may give each transaction another session, so nothing that
        # belongs to a session can be used: prepared statements, settings, LISTEN or lasting locks.
        own_session = (connection.info.backend_pid,)
        self._pooled = connection.execute("SELECT pg_backend_pid()").fetchone() != own_session
        if self._pooled:
            connection.prepare_threshold = None
        else:
            connection.execute(SETTINGS.format(local="false"))
        connection.commit()
        return connection

    def json_rows(self, *types: type[int] | type[str]) -> tuple[sa.FromClause, list[sa.ColumnElement[Any]]]:
        rows = sa.text("CAST(:rows AS jsonb)").bindparams(sa.bindparam("rows"))
        table = sa.func.jsonb_array_elements(rows).table_valued("value")
        texts = [table.c.value.op("->>")(sa.literal_column(str(n))) for n in range(len(types))]
        return table, [
            sa.cast(text, sa.BigInteger if kind is int else sa.Text)
            for text, kind in zip(texts, types, strict=True)
        ]

    def json_list(self, *columns: sa.ColumnElement[Any]) -> sa.ColumnElement[str | None]:
        return sa.cast(sa.func.json_agg(sa.func.json_build_array(*columns)), sa.Text)

    def insert(self, table: sa.Table) -> postgresql.Insert:
        return postgresql.insert(table)

    def _begin(self, connection: sa.Connection, exclusive: str | None, held: ExitStack) -> None:
        if self._pooled:
            connection.exec_driver_sql(SETTINGS.format(local="true"))
        if exclusive == MIGRATION:
            connection.exec_driver_sql(NO_TIME_LIMITS)
        if exclusive is not None:
            self.lock(connection, exclusive)
        if exclusive == MIGRATION:
            _create_own_schema(connection)

    def lock(self, connection: sa.Connection, exclusive: str) -> None:
        connection.execute(LOCK, {"name": exclusive})

    def check_version(self, connection: sa.Connection) -> None:
        major = int((connection.dialect.server_version_info or (0,))[0])
        if major < OLDEST_VERSION:
            raise SetupError(
                f"the database is PostgreSQL {major}, and Tilehall needs {OLDEST_VERSION} or later"
            )

    def prepare_for_moves(self, connection: sa.Connection) -> None:
        if not self._pooled:
            connection.exec_driver_sql(MOVE_PATH_SETTINGS)

    def blames_data(self, error: sa.exc.DBAPIError) -> bool:
        return isinstance(
            error.orig, psycopg.IntegrityError | psycopg.DataError | psycopg.errors.DeadlockDetected
        )

    def now(self, connection: sa.Connection) -> int:
        return int(
            connection.exec_driver_sql("SELECT extract(epoch FROM clock_timestamp()) * 1000").scalar_one()
        )

    def probe(self, connection: sa.Connection) -> None:
        connection.exec_driver_sql("SELECT txid_current()")

    def show_presence(self, connection: sa.Connection, worker: int) -> None:
        if not self._pooled:
            connection.exec_driver_sql(f"SELECT pg_advisory_lock_shared({worker})")

    def end_presence(self, worker: int) -> None:
        """The lock ends with its connection."""

    def present(self, connection: sa.Connection, workers: Collection[int]) -> set[int] | None:
        return None if self._pooled else set(connection.scalars(PRESENT, {"ids": list(workers)}))

    def tell_others(self, connection: sa.Connection, topics: Sequence[str]) -> None:
        connection.execute(NOTIFY, {"payload": self._sender.payload(topics)})

    async def catch_up(self, on_writer: OnWriter, watcher: Watcher) -> None:
        if self._pooled:
            watcher.signal(None)

    async def watch(self, on_writer: OnWriter, watcher: Watcher) -> None:
        while self._pooled:
            await watcher.wanted()
            watcher.signal(None)
            await asyncio.sleep(POOLED_POLL_SECONDS)
        loop = asyncio.get_running_loop()
        stop = threading.Event()

        def signal(topics: list[str] | None) -> None:
            with suppress(RuntimeError):  # The loop has closed.
                loop.call_soon_threadsafe(watcher.signal, topics)

        def keep_listening() -> None:
            while not stop.is_set():
                with suppress(psycopg.Error):
                    self._listen(stop, signal)
                stop.wait(RECONNECT_SECONDS)

        threading.Thread(target=keep_listening, name="listener", daemon=True).start()
        try:
            await loop.create_future()
        finally:
            stop.set()

    def _listen(self, stop: threading.Event, signal: Callable[[list[str] | None], None]) -> None:
        with self._connect() as connection:
            connection.execute(f"LISTEN {CHANNEL}")
            connection.commit()
            # Whatever was announced while nobody listened is lost.
            signal(None)
            while not stop.is_set():
                for notification in connection.notifies(timeout=1):
                    if (topics := self._sender.topics_in(notification.payload)) != []:
                        signal(topics)

    def copy_to(self, file: Path) -> None:
        copy = sa.create_engine(sa.URL.create("sqlite", database=str(file)), poolclass=sa.NullPool)
        # All of it is one transaction, which leaves nothing behind on a pooler's connection.
        with self.connect() as source:
            source.rollback()
            source.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            source.exec_driver_sql(SETTINGS.format(local="true"))
            source.exec_driver_sql(NO_TIME_LIMITS)
            revision = required_revision(source, self.location)
            with copy.begin() as target:
                # A draft that fails is thrown away, and one that succeeds is synced as a whole.
                target.exec_driver_sql("PRAGMA journal_mode=OFF")
                target.exec_driver_sql("PRAGMA synchronous=OFF")
                copy_tables(source, target, revision, insert_rows)

    def load(self, connection: sa.Connection, table: sa.Table, batches: Batches) -> None:
        columns = sql.SQL(",").join(map(sql.Identifier, table.c.keys()))
        statement = sql.SQL("COPY {} ({}) FROM STDIN").format(sql.Identifier(table.name), columns)
        driver = cast(psycopg.Connection[Any], connection.connection.driver_connection)
        try:
            with driver.cursor() as cursor, cursor.copy(statement) as copy:
                for row in chain.from_iterable(batches):
                    copy.write_row(row)
        except psycopg.Error as error:
            raise SetupError(f"cannot fill the table {table.name}: {cause_of(error)}") from None
        if (key := table.autoincrement_column) is not None:
            sequence = sa.func.pg_get_serial_sequence(table.name, key.name)
            connection.execute(sa.select(sa.func.setval(sequence, sa.func.max(key))))
