"""Brings a database to this release's schema."""

from importlib.resources import files

import sqlalchemy as sa

from tilehall.storage.database import MIGRATION, Database
from tilehall.storage.errors import SetupError

MIGRATIONS = files("tilehall.migrations")
# Read from the file names, so that a start on a current database need not import Alembic.
REVISIONS = sorted(file.name[:4] for file in (MIGRATIONS / "versions").iterdir() if file.name[:4].isdigit())
LATEST = REVISIONS[-1]
# Not Alembic's usual table, which another program in the same database may be using.
VERSION_TABLE = "tilehall_version"


def stated_revision(connection: sa.Connection) -> str | None:
    return connection.exec_driver_sql(f"SELECT version_num FROM {VERSION_TABLE}").scalar()


def _revision_of(database: Database, connection: sa.Connection) -> str | None:
    database.check_version(connection)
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
            f"the database {database.location} is from a newer release of Tilehall"
            f" (schema {revision!r}; this release knows up to {LATEST}): upgrade Tilehall to use it"
        )
    return revision


def required_revision(database: Database, connection: sa.Connection) -> str:
    """For a command that makes no sense on a database that Tilehall has never used."""
    revision = _revision_of(database, connection)
    if revision is None:
        raise SetupError(f"the database {database.location} holds no games of Tilehall: check its address")
    return revision


def migrate(database: Database, create: bool = True) -> bool:
    """Whether anything had to be done. Of servers that start together, one does it and the others wait."""
    with database.connect() as connection:
        if (_revision_of if create else required_revision)(database, connection) == LATEST:
            return False
        from alembic import command, config

        connection.rollback()
        with database.writing(connection, MIGRATION):
            revision = _revision_of(database, connection)
            if revision == LATEST:
                return False
            settings = config.Config(attributes={"connection": connection, "version_table": VERSION_TABLE})
            settings.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
            if revision == "0001":
                _leave_alembics_table(connection)
                command.stamp(settings, revision)
            command.upgrade(settings, "head")
        return True


def _leave_alembics_table(connection: sa.Connection) -> None:
    if sa.inspect(connection).has_table("alembic_version"):
        versions = connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalars().all()
        if versions == ["0001"]:
            connection.exec_driver_sql("DROP TABLE alembic_version")
