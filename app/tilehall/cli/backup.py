"""Write a backup that only you can read. It is safe beside a running server.

For either database it is a SQLite file, which `tilehall restore` reads.
"""

from pathlib import Path

import click

from tilehall.cli._database import configured_database, database_url
from tilehall.server.storage.backup import back_up


@click.command(help=__doc__)
@click.argument("file", type=click.Path(path_type=Path))
@database_url
def command(file: Path, database_url: str | None) -> None:
    database = configured_database(database_url, create=False)
    back_up(database, file)
    click.echo(f"Backed up {database.location} to {file}")
