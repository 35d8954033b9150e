"""`tilehall players`: what the operator can do about players, straight in the database."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

from tilehall.cli._database import configured, database_url

if TYPE_CHECKING:
    from sqlalchemy import Connection


@contextmanager
def _transaction(url: str | None, exclusive: str) -> Iterator["Connection"]:
    from tilehall.storage.migrate import migrate

    with configured(create=False, database_url=url) as (_, database):
        migrate(database, create=False)
        with database.connect() as connection, database.writing(connection, exclusive):
            yield connection


def _registered(connection: "Connection", name: str) -> str:
    from tilehall.storage import players

    player = players.find(connection, [name]).get(name.lower()) if name.isascii() else None
    if player is None or player.bot:
        raise click.ClickException(f"nobody is registered as {name!r}")
    return player.name


@click.group("players")
def command() -> None:
    """List and disable players, reset their keys, and rebuild ratings."""


@command.command("list")
@database_url
def list_players(database_url: str | None) -> None:
    """Print each registered player, with the time of its registration."""
    from tilehall.storage import players
    from tilehall_engine.table.log import timestamp

    with _transaction(database_url, "players") as connection:
        everybody = players.everybody(connection)
    for player in everybody:
        if not player.bot:
            click.echo(f"{player.name:32}  {timestamp(player.created_at)}{'  disabled' * player.disabled}")


@command.command("reset-key")
@click.argument("name")
@database_url
def reset_key(name: str, database_url: str | None) -> None:
    """Print a new key for a player. The old one stops working."""
    from tilehall.service.credentials import claim_of, new_key
    from tilehall.storage import players

    key = new_key()
    with _transaction(database_url, "players") as connection:
        players.replace_key(connection, _registered(connection, name), claim_of(key))
    click.echo(key)


@command.command("disable")
@click.argument("name")
@click.option("--undo", is_flag=True, help="Let the player's key work again.")
@database_url
def disable(name: str, undo: bool, database_url: str | None) -> None:
    """Refuse a player's key, and take it off the leaderboards. Its games and name stay."""
    from tilehall.storage import players

    with _transaction(database_url, "players") as connection:
        name = _registered(connection, name)
        players.set_disabled(connection, name, not undo)
    click.echo(f"{name} is {'enabled' if undo else 'disabled'}")


@command.command("rebuild-ratings")
@database_url
def rebuild_ratings(database_url: str | None) -> None:
    """Work all ratings out again from the stored results."""
    from tilehall.service.ladder.ratings import LADDER, rebuild

    with _transaction(database_url, LADDER) as connection:
        count = rebuild(connection)
    click.echo(f"Rated games: {count}")
