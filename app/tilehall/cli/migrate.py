"""Create the database, or bring it to this release's schema."""

import click

from tilehall.cli._database import configured_database, database_url
from tilehall.server.storage.migrate import LATEST, migrate


@click.command(help=__doc__)
@database_url
def command(database_url: str | None) -> None:
    database = configured_database(database_url)
    verb = "now has" if migrate(database) else "already has"
    click.echo(f"{database.location} {verb} schema {LATEST}")
