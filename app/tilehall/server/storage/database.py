"""The few things that differ between databases."""

from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Collection, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import msgspec
import sqlalchemy as sa

from tilehall.server.storage.announcing import Watcher
from tilehall.server.storage.errors import Unreachable

if TYPE_CHECKING:
    from sqlalchemy.dialects import postgresql, sqlite

# How long a statement waits for another's lock before the database counts as unavailable.
LOCK_SECONDS = 3
MIGRATION = "migration"
Batches = Iterable[Sequence[Sequence[Any]]]
OnWriter = Callable[[Callable[[sa.Connection], Any]], Awaitable[Any]]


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
    def insert(self, table: sa.Table) -> "sqlite.Insert | postgresql.Insert":
        """The dialect's own statement, which can deal with conflicts."""

    def put(self, table: sa.Table, rows: sa.Select[*tuple[Any, ...]]) -> sa.Insert:
        """Inserts whole rows, each in place of any that has its key."""
        # Without a WHERE, SQLite would take the ON for a join's.
        insert = self.insert(table).from_select(list(table.c), rows.where(sa.true()))
        others = {column.name: insert.excluded[column.name] for column in table.c if not column.primary_key}
        return insert.on_conflict_do_update(index_elements=list(table.primary_key), set_=others)

    @contextmanager
    def writing(self, connection: sa.Connection, exclusive: str | None = None) -> Iterator[None]:
        """A transaction that commits at its end. Every write goes through here.

        No two transactions with the same `exclusive` name overlap.
        """
        with ExitStack() as held:
            try:
                self._begin(connection, exclusive, held)
                yield
                connection.commit()
            except BaseException:
                connection.rollback()
                raise

    @abstractmethod
    def _begin(self, connection: sa.Connection, exclusive: str | None, held: ExitStack) -> None:
        """Take the transaction's locks. Those in `held` are given back after its end."""

    @abstractmethod
    def lock(self, connection: sa.Connection, exclusive: str) -> None:
        """Give this writing transaction one more `exclusive` name."""

    @abstractmethod
    def check_version(self, connection: sa.Connection) -> None:
        """Raises `SetupError` if the database is too old for Tilehall's statements."""

    @abstractmethod
    def prepare_for_moves(self, connection: sa.Connection) -> None:
        """Tune a connection that runs only the few batched statements of the move path."""

    @abstractmethod
    def blames_data(self, error: sa.exc.DBAPIError) -> bool:
        """Whether a statement failed for the values that it met, and the database itself is well."""

    @abstractmethod
    def now(self, connection: sa.Connection) -> int:
        """Unix milliseconds by the database's clock, which all workers share."""

    @abstractmethod
    def probe(self, connection: sa.Connection) -> None:
        """Write something that changes no game."""

    @abstractmethod
    def show_presence(self, connection: sa.Connection, worker: int) -> None:
        """Hold a lock that lasts as long as this worker does, frozen or not."""

    @abstractmethod
    def end_presence(self, worker: int) -> None: ...

    @abstractmethod
    def present(self, connection: sa.Connection, workers: Collection[int]) -> set[int] | None:
        """Those of the workers that still hold their lock, or None if that cannot be known."""

    def announce(self, connection: sa.Connection, topics: Sequence[str]) -> None:
        """Tell all workers, when this transaction commits, what has something new."""
        if topics:
            # The store passes these on within this worker.
            connection.info.setdefault("announced", []).extend(topics)
            self.tell_others(connection, topics)

    @abstractmethod
    def tell_others(self, connection: sa.Connection, topics: Sequence[str]) -> None: ...

    @abstractmethod
    async def watch(self, on_writer: OnWriter, watcher: Watcher) -> None:
        """Pass on signals of other workers' commits until cancelled."""

    @abstractmethod
    async def catch_up(self, on_writer: OnWriter, watcher: Watcher) -> None:
        """Pass on at once the signals that `watch` has yet to poll for."""

    @abstractmethod
    def copy_to(self, file: Path) -> None:
        """Make an empty file a SQLite database with the tables as they are at one moment."""

    @abstractmethod
    def load(self, connection: sa.Connection, table: sa.Table, batches: Batches) -> None:
        """Fill an empty table with whole rows."""

    @contextmanager
    def connect(self) -> Iterator[sa.Connection]:
        """A connection for a command, on which any failure becomes one clear line."""
        try:
            with self.engine.connect() as connection:
                self.check_version(connection)
                yield connection
        except (sa.exc.DBAPIError, OSError) as error:
            raise Unreachable(f"cannot use the database {self.location}: {cause_of(error)}") from None


def as_rows(rows: Sequence[Sequence[object]]) -> dict[str, str]:
    """The parameters of a statement that is built on `json_rows`."""
    return {"rows": msgspec.json.encode(rows).decode()}


def cause_of(error: Exception) -> str:
    """The driver's own first line. Later lines may quote stored data, so they never reach a log."""
    return str(getattr(error, "orig", error)).partition("\n")[0]
