"""Replace the database's contents with a backup, whole or not at all.

Stop every server first. A backup of SQLite can be restored into PostgreSQL, and the other way round.
"""

from pathlib import Path

import click

from tilehall.cli._database import configured_database, database_url
from tilehall.server.storage.backup import contents, open_backup, restore, what_restoring_replaces


@click.command(help=__doc__)
@click.argument("file", type=click.Path(path_type=Path))
@click.option("--yes", "-y", is_flag=True, help="Replace the database's games and players without asking.")
@database_url
def command(file: Path, yes: bool, database_url: str | None) -> None:
    with open_backup(file) as backup:
        database = configured_database(database_url)
        lost, restored = what_restoring_replaces(database, backup), contents(backup.connection)
        if any(lost) and not yes:
            click.echo(f"In {database.location} now: {lost}.\nIn the backup: {restored}.")
            click.confirm("Replace all that is there now, for good?", abort=True)
        restore(database, backup)
        click.echo(f"Restored {restored} to {database.location}")
