"""What the commands that use the database share."""

import logging
from typing import Any

import click
from pydantic import ValidationError

from tilehall.server.settings import Settings
from tilehall.server.storage.database import Database
from tilehall.server.storage.migrate import migrate
from tilehall.server.storage.opening import open_database

database_url = click.option(
    "--database-url",
    metavar="URL",
    help="sqlite:///FILE or postgresql://…  [default: sqlite:///tilehall.db; env: TILEHALL_DATABASE_URL]",
)


def settings_with(**options: Any) -> Settings:
    given = {name: value for name, value in options.items() if value is not None}
    try:
        return Settings(**given)
    except ValidationError as error:
        fault = error.errors()[0]
        if not fault["loc"]:
            raise click.ClickException(str(fault["ctx"]["error"])) from None
        name = str(fault["loc"][0])
        source = f"--{name.replace('_', '-')}" if name in given else f"TILEHALL_{name.upper()}"
        raise click.ClickException(f"{source}: {fault['msg']}") from None


def configured_database(url: str | None, create: bool = True) -> Database:
    # A migration tells of its progress through this logger.
    progress = logging.getLogger("tilehall.migrations")
    progress.handlers, progress.propagate = [logging.StreamHandler()], False
    progress.setLevel(logging.INFO)
    return open_database(settings_with(database_url=url).database_url, create)


def migrated_database(url: str | None, create: bool = False) -> Database:
    migrate(database := configured_database(url, create), create)
    return database
