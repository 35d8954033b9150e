"""Brings a database to this release's schema."""

from importlib.resources import files

import sqlalchemy as sa

from tilehall.errors import SetupError
from tilehall.storage.database import Database

MIGRATIONS = files("tilehall.migrations")
# Read from the file names, so that a start on a current database need not import Alembic.
REVISIONS = sorted(file.name[:4] for file in (MIGRATIONS / "versions").iterdir() if file.name[:4].isdigit())
LATEST = REVISIONS[-1]


def revision_of(connection: sa.Connection) -> str | None:
    return connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()


def _is_current(database: Database, connection: sa.Connection) -> bool:
    revision = revision_of(connection) if sa.inspect(connection).has_table("alembic_version") else None
    if revision is not None and revision not in REVISIONS:
        raise SetupError(
            f"the database {database.location} is from a newer release of Tilehall, or another program"
            f" (schema {revision!r}; this release knows up to {LATEST}): upgrade Tilehall to use it"
        )
    return revision == LATEST


def migrate(database: Database) -> bool:
    """Whether anything had to be done. Of servers that start together, one does it and the others wait."""
    with database.connect() as connection:
        if _is_current(database, connection):
            return False
        from alembic import command, config

        connection.rollback()
        database.lock_for_migration(connection)
        if _is_current(database, connection):
            return False
        settings = config.Config(attributes={"connection": connection})
        settings.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        command.upgrade(settings, "head")
        connection.commit()
        return True
