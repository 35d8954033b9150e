"""A backup that only its owner can read, and that replaces the last one whole or not at all."""

import os
import tempfile
from pathlib import Path

import sqlalchemy as sa

from tilehall.storage.database import Database
from tilehall.storage.errors import SetupError
from tilehall.storage.migrate import VERSION_TABLE, required_revision
from tilehall.storage.schema import metadata


def back_up(database: Database, target: Path) -> None:
    target = target.expanduser().resolve()
    with database.connect() as connection:
        required_revision(database, connection)
        existing = set(sa.inspect(connection).get_table_names())
    versions = VERSION_TABLE if VERSION_TABLE in existing else "alembic_version"
    if str(target).startswith(f"{database.location}-") or str(target) == database.location:
        raise SetupError(f"{target} belongs to the database itself: name another file")
    if os.path.exists(f"{target}-wal"):
        raise SetupError(f"{target} is a database in use, since it has a write-ahead log: name another file")
    if os.path.exists(target) and not os.path.isfile(target):
        raise SetupError(f"{target} is not a plain file")
    try:
        # A temporary file is made readable by its owner alone.
        descriptor, name = tempfile.mkstemp(prefix=f".{target.name}.", dir=target.parent)
        try:
            with os.fdopen(descriptor, "wb") as file:
                database.copy_to(Path(name), [versions, *(existing & metadata.tables.keys())])
                os.fsync(file)
            os.replace(name, target)
        finally:
            Path(name).unlink(missing_ok=True)
    except OSError as error:
        raise SetupError(f"cannot write {target}: {error.strerror}") from None
