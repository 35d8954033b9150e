"""`tilehall players`: what the operator can do about players, straight in the database."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tilehall.cli._database import configured, database_url
from tilehall.cli._kit import name_column_option
from tilehall.cli._remote import new_file

if TYPE_CHECKING:
    from sqlalchemy import Connection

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
def _changing(url: str | None, name: str) -> Iterator[tuple["Database", "Connection", "StoredPlayer"]]:
    """A transaction in which the player who has that name can be changed."""
    from tilehall.server.storage import players
    from tilehall_engine import Refusal

    with _migrated(url) as (database, connection), database.writing(connection, players.PLAYERS):
        player = players.find(connection, [name]).get(name.lower()) if name.isascii() else None
        if player is None or player.bot or player.deleted:
            raise click.ClickException(f"nobody is registered as {name!r}")
        try:
            yield database, connection, player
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
@name_column_option
@database_url
def add(
    names: tuple[str, ...],
    source: str | None,
    name_columns: tuple[str, ...],
    output: Path | None,
    database_url: str | None,
) -> None:
    """Register many players at once: all of them, or none.

    The result is a sheet with each row as given, and its player and key.

    \b
    tilehall players add ada grace
    tilehall players add --from roster.csv --output keys.csv
    """
    from tilehall.common.files.roster import read_roster, roster_of
    from tilehall.common.files.sheets import sheet
    from tilehall.server.service.players.enrolling import enrol
    from tilehall.server.storage.players import PLAYERS

    if bool(names) == (source is not None):
        raise click.UsageError("give either names or --from")
    with _migrated(database_url) as (database, connection), ExitStack() as undoing:
        roster = roster_of(names) if source is None else read_roster(source, name_columns)
        with database.writing(connection, PLAYERS):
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

    with _migrated(database_url) as (_, connection):
        everybody = sorted(players.changed_since(connection), key=lambda player: player.name.lower())
    for player in everybody:
        if not (player.bot or player.deleted):
            click.echo(f"{player.name:32}  {timestamp(player.created_at)}{'  disabled' * player.disabled}")


@command.command("reset-key")
@click.argument("name")
@database_url
def reset_key(name: str, database_url: str | None) -> None:
    """Print a new key for a player. The old one stops working, and so do the player's tokens."""
    from tilehall.server.service.credentials import claim_of, new_key
    from tilehall.server.storage import players

    key = new_key()
    with _changing(database_url, name) as (_, connection, player):
        players.revoke(connection, player.id, key_hash=claim_of(key))
    click.echo(key)


@command.command("disable")
@click.argument("name")
@click.option("--undo", is_flag=True, help="Let the player's key work again.")
@database_url
def disable(name: str, undo: bool, database_url: str | None) -> None:
    """Refuse a player's key, end its tokens, and take it off the leaderboards. Its games and name stay.

    It forfeits its running ladder and tournament games, and is removed from unfinished tournaments.
    """
    from tilehall.server.service.players import managing
    from tilehall.server.storage import players

    with _changing(database_url, name) as (database, connection, player):
        if undo:
            players.change(connection, player.id, disabled=False)
        else:
            managing.disable(connection, database, player)
    click.echo(f"{player.name} is {'enabled' if undo else 'disabled'}")


@command.command("rename")
@click.argument("old")
@click.argument("new")
@database_url
def rename(old: str, new: str, database_url: str | None) -> None:
    """Change a player's name everywhere. Its key, games and ratings stay."""
    from tilehall.server.service.players import managing
    from tilehall.server.service.players.names import RULE, is_player_name

    if not is_player_name(new):
        raise click.BadParameter(f"a player's name is {RULE}", param_hint="NEW")
    with _changing(database_url, old) as (_, connection, player):
        managing.rename(connection, player, new)
    click.echo(f"{player.name} is now {new}")


@command.command("erase")
@click.argument("name")
@click.option("--yes", "-y", is_flag=True, help="Erase without asking.")
@database_url
def erase(name: str, yes: bool, database_url: str | None) -> None:
    """Delete a player for good. Its games stay, with a placeholder for its name."""
    from tilehall.server.service.players import managing

    # The question is asked between two transactions, so that it holds up no server.
    with _changing(database_url, name) as (_, _, meant):
        pass
    if not yes:
        click.echo(f"The key of {meant.name} will stop working, and its running games will be resigned.")
        click.confirm(f"Erase {meant.name} from all games, standings and ratings, for good?", abort=True)
    with _changing(database_url, name) as (database, connection, player):
        if player.id != meant.id:
            raise click.ClickException(f"another player has taken the name {name} meanwhile")
        managing.erase(connection, database, player)
    click.echo(f"{player.name} is erased")


@command.command("rebuild-ratings")
@database_url
def rebuild_ratings(database_url: str | None) -> None:
    """Work all ratings out again from the stored results."""
    from tilehall.server.service.ladder.ratings import LADDER, rebuild

    with _migrated(database_url) as (database, connection), database.writing(connection, LADDER):
        count = rebuild(connection)
    click.echo(f"Rated games: {count}")
