"""PostgreSQL: one database that any number of servers share."""

import asyncio
import secrets
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

import sqlalchemy as sa

from tilehall.errors import SetupError
from tilehall.storage.database import LOCK_SECONDS, Database, Host, Watcher

CHANNEL = "tilehall"
# A notification holds under 8,000 bytes. One that names no game means any.
MOST_IDS_ANNOUNCED = 200
MIGRATION_LOCK = int.from_bytes(b"tilehall")
RECONNECT_SECONDS = 0.25
# libpq's defaults would leave requests hanging for minutes on a dead network. The URL can override these.
CONNECTION_DEFAULTS = {
    "application_name": "tilehall",
    "client_encoding": "utf8",
    "connect_timeout": "3",
    "keepalives_idle": "5",
    "keepalives_interval": "1",
    "tcp_user_timeout": "8000",
}
SESSION = f"""
    SET lock_timeout = '{LOCK_SECONDS}s';
    SET idle_in_transaction_session_timeout = '10s';
    SET jit = off;
    -- A plan made while a table is tiny would otherwise scan all of it ever after.
    SET enable_seqscan = off;
    SET plan_cache_mode = force_generic_plan;
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'
"""
NOTIFY = sa.text(f"SELECT pg_notify('{CHANNEL}', :payload)")


def _prepare(connection: Any, _: object) -> None:
    connection.execute(SESSION)
    connection.commit()


class Postgres(Database):
    def __init__(self, url: sa.URL) -> None:
        self.location = url.set(query={}).render_as_string(hide_password=True)
        self._sender = secrets.token_hex(4)
        try:
            self.engine = sa.create_engine(
                url.set(drivername="postgresql+psycopg", query={**CONNECTION_DEFAULTS, **url.query}),
                poolclass=sa.NullPool,
                hide_parameters=True,
            )
        except ImportError:
            raise SetupError(
                "PostgreSQL needs its driver: install Tilehall with its [postgres] extra"
            ) from None
        sa.event.listen(self.engine, "connect", _prepare)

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

    def lock_for_migration(self, connection: sa.Connection) -> None:
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})")

    def probe(self, connection: sa.Connection) -> None:
        connection.exec_driver_sql("SELECT txid_current()")

    def announce(self, connection: sa.Connection, game_ids: Sequence[str]) -> None:
        named = game_ids if len(game_ids) <= MOST_IDS_ANNOUNCED else []
        connection.execute(NOTIFY, {"payload": " ".join([self._sender, *named])})

    async def watch(self, host: Host, watcher: Watcher) -> None:
        loop = asyncio.get_running_loop()
        stop = threading.Event()

        def tell(callback: Callable[[Any], None], argument: object) -> None:
            with suppress(RuntimeError):  # The loop has closed.
                loop.call_soon_threadsafe(callback, argument)

        def keep_listening() -> None:
            while not stop.is_set():
                try:
                    self._listen(stop, lambda game_ids: tell(watcher.hint, game_ids))
                except (sa.exc.DBAPIError, self.engine.dialect.loaded_dbapi.Error) as error:
                    tell(host.note_outage, error)
                    stop.wait(RECONNECT_SECONDS)

        threading.Thread(target=keep_listening, name="listener", daemon=True).start()
        try:
            await loop.create_future()
        finally:
            stop.set()

    def _listen(self, stop: threading.Event, hint: Callable[[list[str] | None], None]) -> None:
        with self.engine.connect() as connection:
            connection.exec_driver_sql(f"LISTEN {CHANNEL}")
            connection.commit()
            driver: Any = connection.connection.driver_connection
            try:
                # Whatever was announced while nobody listened is lost.
                hint(None)
                while not stop.is_set():
                    for notification in driver.notifies(timeout=1):
                        sender, _, game_ids = notification.payload.partition(" ")
                        if sender != self._sender:
                            hint(game_ids.split() or None)
            finally:
                connection.invalidate()
