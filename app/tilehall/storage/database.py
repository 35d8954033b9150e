"""The few things that differ between databases."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Protocol

import sqlalchemy as sa
from pydantic_core import to_json

from tilehall.errors import SetupError

# How long a statement waits for another's lock before the database counts as unavailable.
LOCK_SECONDS = 3


class Watcher(Protocol):
    """Is told what other workers may have written."""

    def hint(self, game_ids: Sequence[str] | None) -> None:
        """These games may have new events; with None, any game may."""

    async def wanted(self) -> None:
        """Returns when somebody is waiting for a game."""


class Host(Protocol):
    """What the store lends to a database's way of watching."""

    def on_writer(self, query: Callable[[sa.Connection], Any]) -> Awaitable[Any]: ...

    def note_outage(self, error: Exception) -> None: ...


class Database(ABC):
    engine: sa.Engine
    location: str
    """Where the data is, without any password."""

    @abstractmethod
    def json_rows(self, *types: type[int] | type[str]) -> tuple[sa.FromClause, list[sa.ColumnElement[Any]]]:
        """A table, and its columns, made from the parameter `rows`: a JSON array of arrays.

        A whole batch is then one call into the driver, whatever its size.
        """

    @abstractmethod
    def json_list(self, *columns: sa.ColumnElement[Any]) -> sa.ColumnElement[str | None]:
        """Aggregates rows into the text of one JSON array of arrays."""

    @abstractmethod
    def lock_for_migration(self, connection: sa.Connection) -> None:
        """Start a transaction that no other migration can enter."""

    @abstractmethod
    def probe(self, connection: sa.Connection) -> None:
        """Write something that changes no game."""

    @abstractmethod
    def announce(self, connection: sa.Connection, game_ids: Sequence[str]) -> None:
        """Tell other workers, when this transaction commits, that these games have new events."""

    @abstractmethod
    async def watch(self, host: Host, watcher: Watcher) -> None:
        """Pass on hints of other workers' commits until cancelled."""

    @contextmanager
    def connect(self) -> Iterator[sa.Connection]:
        """A connection for a command, on which any failure becomes one clear line."""
        try:
            with self.engine.connect() as connection:
                yield connection
        except sa.exc.DBAPIError as error:
            raise SetupError(f"cannot use the database {self.location}: {cause_of(error)}") from None


def as_rows(rows: Sequence[Sequence[object]]) -> dict[str, str]:
    """The parameters of a statement that is built on `json_rows`."""
    return {"rows": to_json(rows).decode()}


def cause_of(error: Exception) -> str:
    """The driver's own first line. Later lines may quote stored data, so they never reach a log."""
    return str(getattr(error, "orig", error)).partition("\n")[0]


def open_database(url: str) -> Database:
    try:
        parsed = sa.make_url(url.strip())
    except (sa.exc.ArgumentError, ValueError):
        parsed = None
    if parsed is not None and parsed.get_backend_name() == "sqlite":
        from tilehall.storage.sqlite import SQLite

        return SQLite(parsed)
    if parsed is not None and parsed.get_backend_name() in ("postgres", "postgresql"):
        from tilehall.storage.postgres import Postgres

        return Postgres(parsed)
    raise SetupError(
        "a database URL looks like sqlite:///tilehall.db or postgresql://user:password@host/name"
    )
