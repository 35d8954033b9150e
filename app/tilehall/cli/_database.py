"""What the commands that use the database share."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from tilehall.server.settings import Settings
    from tilehall.server.storage.database import Database

database_url = click.option(
    "--database-url",
    metavar="URL",
    help="sqlite:///FILE or postgresql://…  [default: sqlite:///tilehall.db; env: TILEHALL_DATABASE_URL]",
)


@contextmanager
def one_line_errors() -> Iterator[None]:
    """Inside, what the operator must mend is one line and no traceback."""
    from tilehall.common.files.errors import FileError
    from tilehall.server.storage.errors import SetupError

    try:
        yield
    except (SetupError, FileError) as error:
        raise click.ClickException(str(error)) from None


@contextmanager
def configured(create: bool = True, **options: Any) -> Iterator[tuple["Settings", "Database"]]:
    """The settings and their database."""
    from pydantic import ValidationError

    from tilehall.server.settings import Settings
    from tilehall.server.storage.opening import open_database

    given = {name: value for name, value in options.items() if value is not None}
    try:
        settings = Settings(**given)
    except ValidationError as error:
        fault = error.errors()[0]
        if not fault["loc"]:
            raise click.ClickException(str(fault["ctx"]["error"])) from None
        name = str(fault["loc"][0])
        source = f"--{name.replace('_', '-')}" if name in given else f"TILEHALL_{name.upper()}"
        raise click.ClickException(f"{source}: {fault['msg']}") from None
    # A migration tells of its progress through this logger.
    progress = logging.getLogger("tilehall.migrations")
    progress.handlers, progress.propagate = [logging.StreamHandler()], False
    progress.setLevel(logging.INFO)
    with one_line_errors():
        yield settings, open_database(settings.database_url, create)
