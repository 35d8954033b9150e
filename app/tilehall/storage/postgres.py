"""PostgreSQL: one database that any number of servers share, directly or through a pooler."""

import asyncio
import os
import secrets
import subprocess
import threading
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import psycopg
import sqlalchemy as sa
from psycopg.conninfo import conninfo_to_dict, make_conninfo
from sqlalchemy.dialects import postgresql

from tilehall.storage.database import LOCK_SECONDS, MIGRATION, Database, OnWriter, Watcher
from tilehall.storage.errors import SetupError

# The first with `plan_cache_mode`.
OLDEST_VERSION = 12
CHANNEL = "tilehall"
# A notification holds under 8,000 bytes. One that names nothing means anything.
MOST_TOPICS_ANNOUNCED = 200
LOCK_SPACE = int.from_bytes(b"tile")
RECONNECT_SECONDS = 0.25
POOLED_POLL_SECONDS = 0.02
# libpq's defaults would leave requests hanging for minutes on a dead network. The URL can override these.
CONNECTION_DEFAULTS = {
    "application_name": "tilehall",
    "client_encoding": "utf8",
    "connect_timeout": "3",
    "keepalives_idle": "5",
    "keepalives_interval": "1",
    "tcp_user_timeout": "8000",
}
SETTINGS = f"""
    SELECT set_config('lock_timeout', '{LOCK_SECONDS}s', {{local}}),
        set_config('idle_in_transaction_session_timeout', '10s', {{local}}),
        set_config('jit', 'off', {{local}}),
        CASE current_setting('synchronous_commit') WHEN 'off'
            THEN set_config('synchronous_commit', 'on', {{local}}) END
"""
# A plan made while a table is tiny would otherwise scan all of it ever after.
MOVE_PATH_SETTINGS = "SET enable_seqscan = off; SET plan_cache_mode = force_generic_plan"
NOTIFY = sa.text(f"SELECT pg_notify('{CHANNEL}', :payload)")
LOCK = sa.text(f"SELECT pg_advisory_xact_lock({LOCK_SPACE}, hashtext(:name))")
PRESENT = sa.text(
    "SELECT id FROM unnest(CAST(:ids AS bigint[])) AS id WHERE NOT pg_try_advisory_xact_lock(id)"
)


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
        self._sender = secrets.token_hex(4)
        self._pooled = False
        self.engine = sa.create_engine(
            "postgresql+psycopg://", creator=self._connect, poolclass=sa.NullPool, hide_parameters=True
        )

    def _connect(self) -> psycopg.Connection[Any]:
        connection = psycopg.connect(make_conninfo(**{**CONNECTION_DEFAULTS, **self._given}))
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

    @contextmanager
    def writing(self, connection: sa.Connection, exclusive: str | None = None) -> Iterator[None]:
        try:
            if self._pooled:
                connection.exec_driver_sql(SETTINGS.format(local="true"))
            if exclusive == MIGRATION:
                connection.exec_driver_sql(
                    "SET LOCAL lock_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = 0"
                )
            if exclusive is not None:
                connection.execute(LOCK, {"name": exclusive})
            yield
            connection.commit()
        except BaseException:
            connection.rollback()
            raise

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

    def announce(self, connection: sa.Connection, topics: Sequence[str]) -> None:
        named = topics if len(topics) <= MOST_TOPICS_ANNOUNCED else []
        connection.execute(NOTIFY, {"payload": " ".join([self._sender, *named])})

    async def watch(self, on_writer: OnWriter, watcher: Watcher) -> None:
        while self._pooled:
            await watcher.wanted()
            watcher.hint(None)
            await asyncio.sleep(POOLED_POLL_SECONDS)
        loop = asyncio.get_running_loop()
        stop = threading.Event()

        def hint(topics: list[str] | None) -> None:
            with suppress(RuntimeError):  # The loop has closed.
                loop.call_soon_threadsafe(watcher.hint, topics)

        def keep_listening() -> None:
            while not stop.is_set():
                with suppress(psycopg.Error):
                    self._listen(stop, hint)
                stop.wait(RECONNECT_SECONDS)

        threading.Thread(target=keep_listening, name="listener", daemon=True).start()
        try:
            await loop.create_future()
        finally:
            stop.set()

    def _listen(self, stop: threading.Event, hint: Callable[[list[str] | None], None]) -> None:
        with self._connect() as connection:
            connection.execute(f"LISTEN {CHANNEL}")
            connection.commit()
            # Whatever was announced while nobody listened is lost.
            hint(None)
            while not stop.is_set():
                for notification in connection.notifies(timeout=1):
                    sender, _, topics = notification.payload.partition(" ")
                    if sender != self._sender:
                        hint(topics.split() or None)

    def copy_to(self, file: Path, tables: Sequence[str]) -> None:
        address = {**self._given}
        # Any user can read a command line.
        secret = {"PGPASSWORD": address.pop("password")} if "password" in address else {}
        command = ["pg_dump", "--format=custom", f"--file={file}", f"--dbname={make_conninfo(**address)}"]
        command += [f"--table={table}" for table in tables]
        try:
            subprocess.run(command, env=os.environ | secret, capture_output=True, text=True, check=True)
        except FileNotFoundError:
            raise SetupError("a backup of PostgreSQL needs its program pg_dump on the PATH") from None
        except subprocess.CalledProcessError as error:
            raise SetupError(" ".join(error.stderr.split())) from None
