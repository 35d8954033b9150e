"""`tilehall players`: what the operator can do about players, straight in the database."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tilehall.cli._database import configured, database_url
from tilehall.cli._remote import new_file

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from tilehall.server.service.players.renaming import Renaming
    from tilehall.server.storage.database import Database
    from tilehall.server.storage.players import StoredPlayer


@contextmanager
def _migrated(url: str | None) -> Iterator[tuple["Database", "Connection"]]:
    from tilehall.server.storage.migrate import migrate

    with configured(create=False, database_url=url) as (_, database):
        migrate(database, create=False)
        with database.connect() as connection:
            yield database, connection


@contextmanager
def _transaction(url: str | None, exclusive: str) -> Iterator["Connection"]:
    with _migrated(url) as (database, connection), database.writing(connection, exclusive):
        yield connection


def _registered(connection: "Connection", name: str) -> "StoredPlayer":
    from tilehall.server.storage import players

    player = players.find(connection, [name]).get(name.lower()) if name.isascii() else None
    if player is None or player.bot or player.erased:
        raise click.ClickException(f"nobody is registered as {name!r}")
    return player


@contextmanager
def _renaming(url: str | None, name: str) -> Iterator[tuple[str, "Renaming"]]:
    """Gives the name as it is registered."""
    from tilehall.server.service.players.renaming import Renaming
    from tilehall_engine import Refusal

    with _migrated(url) as (database, connection):

        async def run(step: Callable[["Connection"], object]) -> object:
            return step(connection)

        player = _registered(connection, name)
        # A question may follow, and PostgreSQL would end a transaction that waits for its answer.
        connection.rollback()
        try:
            yield player.name, Renaming(database, run, player)
        except Refusal as refusal:
            raise click.ClickException(str(refusal)) from None


@click.group("players")
def command() -> None:
    """Register, list, rename, disable and erase players, reset their keys, and rebuild ratings."""


@command.command("add")
@click.argument("names", nargs=-1, metavar="[NAME]...")
@click.option(
    "--from",
    "source",
    metavar="FILE",
    help="A sheet with a name column, or a name on each line. With - it is read from standard input.",
)
@click.option(
    "--output",
    type=click.Path(path_type=Path),
    callback=new_file,
    help="A new file for the keys, which only you can read.  [default: print them]",
)
@database_url
def add(names: tuple[str, ...], source: str | None, output: Path | None, database_url: str | None) -> None:
    """Register many players at once: all of them, or none.

    The result is a sheet with each row as given, and its player and key.

    \b
    tilehall players add ada grace
    tilehall players add --from roster.csv --output keys.csv
    """
    from tilehall.common.files.roster import read_roster, roster_of
    from tilehall.common.files.sheets import sheet
    from tilehall.server.service.players.enrolling import enrol

    if bool(names) == (source is not None):
        raise click.UsageError("give either names or --from")
    with _migrated(database_url) as (database, connection), ExitStack() as undoing:
        roster = roster_of(names) if source is None else read_roster(source)
        with database.writing(connection, "players"):
            keys = sheet(enrol(connection, roster, database.now(connection)))
            # A key is shown only once, so nobody is registered unless the keys are saved.
            if output is not None:
                _save_keys(output, keys)
                undoing.callback(output.unlink)
        undoing.pop_all()
    if output is None:
        click.echo(keys, nl=False)
    else:
        click.echo(f"Players registered: {len(roster.people)}. Their keys are in {output}.")


def _save_keys(output: Path, keys: bytes) -> None:
    from tilehall.common.files.private import private_file

    try:
        with private_file(output) as draft:
            draft.write_bytes(keys)
    except OSError as error:
        raise click.ClickException(f"cannot write {output}: {error.strerror}") from None


@command.command("list")
@database_url
def list_players(database_url: str | None) -> None:
    """Print each registered player, with the time of its registration."""
    from tilehall.server.storage import players
    from tilehall_engine.table.log import timestamp

    with _transaction(database_url, "players") as connection:
        everybody = players.everybody(connection)
    for player in everybody:
        if not (player.bot or player.erased):
            click.echo(f"{player.name:32}  {timestamp(player.created_at)}{'  disabled' * player.disabled}")


@command.command("reset-key")
@click.argument("name")
@database_url
def reset_key(name: str, database_url: str | None) -> None:
    """Print a new key for a player. The old one stops working."""
    from tilehall.server.service.credentials import claim_of, new_key
    from tilehall.server.storage import players

    key = new_key()
    with _transaction(database_url, "players") as connection:
        players.replace_key(connection, _registered(connection, name).name, claim_of(key))
    click.echo(key)


@command.command("disable")
@click.argument("name")
@click.option("--undo", is_flag=True, help="Let the player's key work again.")
@database_url
def disable(name: str, undo: bool, database_url: str | None) -> None:
    """Refuse a player's key, and take it off the leaderboards. Its games and name stay.

    It forfeits its running ladder and tournament games, and is removed from unfinished tournaments.
    """
    from tilehall.server.storage import players

    with _transaction(database_url, "players") as connection:
        name = _registered(connection, name).name
        players.set_disabled(connection, name, not undo)
    click.echo(f"{name} is {'enabled' if undo else 'disabled'}")


@command.command("rename")
@click.argument("old")
@click.argument("new")
@database_url
def rename(old: str, new: str, database_url: str | None) -> None:
    """Change a player's name everywhere. Its key, games and ratings stay."""
    import asyncio

    from tilehall.server.service.players.names import RULE, is_player_name

    if not is_player_name(new):
        raise click.BadParameter(f"a player's name is {RULE}", param_hint="NEW")
    with _renaming(database_url, old) as (name, renaming):
        asyncio.run(renaming.rename(new))
    click.echo(f"{name} is now {new}")


@command.command("erase")
@click.argument("name")
@click.option("--yes", "-y", is_flag=True, help="Erase without asking.")
@database_url
def erase(name: str, yes: bool, database_url: str | None) -> None:
    """Delete a player for good. Its games stay, with a placeholder for its name."""
    import asyncio

    with _renaming(database_url, name) as (name, renaming):
        if not yes:
            click.echo(f"The key of {name} will stop working, and its running games will be resigned.")
            click.confirm(f"Erase {name} from all games, standings and ratings, for good?", abort=True)
        asyncio.run(renaming.erase())
    click.echo(f"{name} is erased")


@command.command("rebuild-ratings")
@database_url
def rebuild_ratings(database_url: str | None) -> None:
    """Work all ratings out again from the stored results."""
    from tilehall.server.service.ladder.ratings import LADDER, rebuild

    with _transaction(database_url, LADDER) as connection:
        count = rebuild(connection)
    click.echo(f"Rated games: {count}")
