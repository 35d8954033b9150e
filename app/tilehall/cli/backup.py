from pathlib import Path

import click

from tilehall.cli._database import configured, database_url


@click.command("backup")
@click.argument("file", type=click.Path(path_type=Path))
@database_url
def command(file: Path, database_url: str | None) -> None:
    """Write a backup that only you can read. It is safe beside a running server.

    For either database it is a SQLite file, which `tilehall restore` reads.
    """
    from tilehall.server.storage.backup import back_up

    with configured(create=False, database_url=database_url) as (_, database):
        back_up(database, file)
        click.echo(f"Backed up {database.location} to {file}")
