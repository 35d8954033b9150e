import click

from tilehall.cli._database import configured, database_url


@click.command("migrate")
@database_url
def command(database_url: str | None) -> None:
    """Create the database, or bring it to this release's schema."""
    from tilehall.server.storage.migrate import LATEST, migrate

    with configured(database_url=database_url) as (_, database):
        verb = "now has" if migrate(database) else "already has"
        click.echo(f"{database.location} {verb} schema {LATEST}")
