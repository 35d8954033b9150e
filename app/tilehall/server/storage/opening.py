"""From a database's address to the database."""

import re

from tilehall.server.storage.database import Database
from tilehall.server.storage.errors import SetupError
from tilehall.server.storage.sqlite import SQLite

SCHEME = re.compile(r"(sqlite|postgres|postgresql)(\+\w+)?://(.*)", re.IGNORECASE | re.DOTALL)
KEYWORDS = re.compile(r"\w+\s*=")


def open_database(address: str, create: bool = True) -> Database:
    """Without `create`, a SQLite file that does not exist is an error."""
    address = address.strip()
    url = SCHEME.fullmatch(address)
    if url and url[1].lower() == "sqlite":
        return SQLite(f"sqlite://{url[3]}", create)
    if url or KEYWORDS.match(address):
        try:
            from tilehall.server.storage.postgres import Postgres
        except ImportError:
            raise SetupError(
                "PostgreSQL needs its driver: install Tilehall with its [postgres] extra"
            ) from None
        return Postgres(f"postgresql://{url[3]}" if url else address)
    raise SetupError(
        "a database URL looks like sqlite:///tilehall.db or postgresql://user:password@host/name"
    )
