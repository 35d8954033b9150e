import click

from tilehall.cli._database import configured, database_url


@click.command("seed")
@database_url
def command(database_url: str | None) -> None:
    """Load the example games. Loading them again adds nothing."""
    from tilehall.server.service.games.seeding import load_seeds
    from tilehall.server.storage.migrate import migrate

    with configured(database_url=database_url) as (_, database):
        migrate(database)
        for name, game_id, added in load_seeds(database):
            click.echo(f"{'added  ' if added else 'present'}  {game_id}  {name}")
