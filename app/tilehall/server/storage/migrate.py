"""Brings a database to this release's schema."""

from importlib.resources import files

import sqlalchemy as sa

from tilehall.server.storage.database import MIGRATION, Database
from tilehall.server.storage.errors import SetupError

MIGRATIONS = files("tilehall.migrations")
# Read from the file names, so that a start on a current database need not import Alembic.
REVISIONS = sorted(file.name[:4] for file in (MIGRATIONS / "versions").iterdir() if file.name[:4].isdigit())
LATEST = REVISIONS[-1]
# Not Alembic's usual table, which another program in the same database may be using.
VERSION_TABLE = "tilehall_version"


def stated_revision(connection: sa.Connection) -> str | None:
    return connection.exec_driver_sql(f"SELECT version_num FROM {VERSION_TABLE}").scalar()


def revision_of(connection: sa.Connection, location: str) -> str | None:
    """None for a database that Tilehall has never used."""
    inspector = sa.inspect(connection)
    if not inspector.has_table(VERSION_TABLE):
        # Schema 0001 had no table of its own for its version.
        columns = inspector.get_columns("games") if inspector.has_table("games") else []
        return (
            "0001" if {"roster", "setup", "rules_version"} <= {column["name"] for column in columns} else None
        )
    revision = stated_revision(connection)
    if revision is not None and revision not in REVISIONS:
        raise SetupError(
            f"the database {location} is from a newer release of Tilehall"
            f" (schema {revision!r}; this release knows up to {LATEST}): upgrade Tilehall to use it"
        )
    return revision


def required_revision(connection: sa.Connection, location: str) -> str:
    """For a command that makes no sense on a database that Tilehall has never used."""
    revision = revision_of(connection, location)
    if revision is None:
        raise SetupError(f"the database {location} holds no games of Tilehall: check its address")
    return revision


def migrate(database: Database, create: bool = True) -> bool:
    """Whether anything had to be done. Of servers that start together, one does it and the others wait."""
    with database.connect() as connection:
        if (revision_of if create else required_revision)(connection, database.location) == LATEST:
            return False
        connection.rollback()
        with database.writing(connection, MIGRATION):
            revision = revision_of(connection, database.location)
            if revision == LATEST:
                return False
            if revision == "0001":
                _leave_alembics_table(connection)
                _run_alembic("stamp", connection, revision)
            upgrade(connection, LATEST)
        return True


def upgrade(connection: sa.Connection, revision: str) -> None:
    """Runs the migrations up to that one, in the connection's transaction."""
    _run_alembic("upgrade", connection, revision)


def tables_at(revision: str) -> list[sa.Table]:
    """The tables that the migrations make up to that one, each after those that it refers to."""
    with sa.create_engine("sqlite://", poolclass=sa.NullPool).begin() as scratch:
        upgrade(scratch, revision)
        found = sa.MetaData()
        found.reflect(scratch)
    return [table for table in found.sorted_tables if table.name != VERSION_TABLE]


def drop_tables(connection: sa.Connection, revision: str) -> None:
    """Leaves the database as if Tilehall had never used it."""
    if revision == "0001":
        _leave_alembics_table(connection)
    for table in [*reversed(tables_at(revision)), sa.Table(VERSION_TABLE, sa.MetaData())]:
        table.drop(connection, checkfirst=True)


def _run_alembic(action: str, connection: sa.Connection, revision: str) -> None:
    from alembic import command, config

    settings = config.Config(attributes={"connection": connection, "version_table": VERSION_TABLE})
    settings.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    getattr(command, action)(settings, revision)


def _leave_alembics_table(connection: sa.Connection) -> None:
    has_table = sa.inspect(connection).has_table
    if has_table("alembic_version") and not has_table(VERSION_TABLE):
        versions = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalars().all()
        if versions == ["0001"]:
            connection.exec_driver_sql("DROP TABLE alembic_version")
