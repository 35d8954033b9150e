"""Load the example games. Loading them again adds nothing."""

import click

from tilehall.cli._database import database_url, migrated_database
from tilehall.server.service.games.seeding import load_seeds


@click.command(help=__doc__)
@database_url
def command(database_url: str | None) -> None:
    for name, game_id, added in load_seeds(migrated_database(database_url, create=True)):
        click.echo(f"{'added  ' if added else 'present'}  {game_id}  {name}")
