"""Register, list, rename, disable and erase players, reset their keys, and rebuild ratings."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import click
from sqlalchemy import Connection

from tilehall.cli._database import database_url, migrated_database
from tilehall.cli._kit import name_column_option, new_file
from tilehall.common.errors import failing_as
from tilehall.common.files.private import private_file
from tilehall.common.files.roster import read_roster, roster_of
from tilehall.common.files.sheets import sheet
from tilehall.common.player_names import RULE, is_player_name
from tilehall.server.service.credentials import claim_of, new_key
from tilehall.server.service.ladder.ratings import LADDER, rebuild
from tilehall.server.service.players import managing
from tilehall.server.service.players.enrolling import enrol
from tilehall.server.storage import players
from tilehall.server.storage.database import Database
from tilehall.server.storage.players import StoredPlayer
from tilehall_engine.table.log import timestamp


@contextmanager
def _changing(database: Database, name: str) -> Iterator[tuple[Connection, StoredPlayer]]:
    """A transaction in which the player who has that name can be changed."""
    with database.connect() as connection, database.writing(connection, players.PLAYERS):
        player = players.find(connection, [name]).get(name.lower()) if name.isascii() else None
        if player is None or player.bot or player.deleted:
            raise click.ClickException(f"nobody is registered as {name!r}")
        yield connection, player


@click.group(help=__doc__)
def command() -> None:
    pass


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
    if bool(names) == (source is not None):
        raise click.UsageError("give either names or --from")
    database = migrated_database(database_url)
    with database.connect() as connection, ExitStack() as undoing:
        roster = roster_of(names) if source is None else read_roster(source, name_columns)
        with database.writing(connection, players.PLAYERS):
            keys = sheet(enrol(connection, roster, database.now(connection)))
            # A key is shown only once, so nobody is registered unless the keys are saved.
            if output is not None:
                with failing_as(f"cannot write {output}"), private_file(output) as draft:
                    draft.write_bytes(keys)
                undoing.callback(output.unlink)
        undoing.pop_all()
    if output is None:
        click.echo(keys, nl=False)
    else:
        click.echo(f"Players registered: {len(roster.people)}. Their keys are in {output}.")


@command.command("list")
@database_url
def list_players(database_url: str | None) -> None:
    """Print each registered player, with the time of its registration."""
    with migrated_database(database_url).connect() as connection:
        everybody = sorted(players.changed_since(connection), key=lambda player: player.name.lower())
    for player in everybody:
        if not (player.bot or player.deleted):
            click.echo(f"{player.name:32}  {timestamp(player.created_at)}{'  disabled' * player.disabled}")


@command.command("reset-key")
@click.argument("name")
@database_url
def reset_key(name: str, database_url: str | None) -> None:
    """Print a new key for a player. The old one stops working, and so do the player's tokens."""
    key = new_key()
    with _changing(migrated_database(database_url), name) as (connection, player):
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
    with _changing(database := migrated_database(database_url), name) as (connection, player):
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
    if not is_player_name(new):
        raise click.BadParameter(f"a player's name is {RULE}", param_hint="NEW")
    with _changing(migrated_database(database_url), old) as (connection, player):
        managing.rename(connection, player, new)
    click.echo(f"{player.name} is now {new}")


@command.command("erase")
@click.argument("name")
@click.option("--yes", "-y", is_flag=True, help="Erase without asking.")
@database_url
def erase(name: str, yes: bool, database_url: str | None) -> None:
    """Delete a player for good. Its games stay, with a placeholder for its name."""
    # The question is asked between two transactions, so that it holds up no server.
    with _changing(database := migrated_database(database_url), name) as (_, meant):
        pass
    if not yes:
        click.echo(f"The key of {meant.name} will stop working, and its running games will be resigned.")
        click.confirm(f"Erase {meant.name} from all games, standings and ratings, for good?", abort=True)
    with _changing(database, name) as (connection, player):
        if player.id != meant.id:
            raise click.ClickException(f"another player has taken the name {name} meanwhile")
        managing.erase(connection, database, player)
    click.echo(f"{player.name} is erased")


@command.command("rebuild-ratings")
@database_url
def rebuild_ratings(database_url: str | None) -> None:
    """Work all ratings out again from the stored results."""
    database = migrated_database(database_url)
    with database.connect() as connection, database.writing(connection, LADDER):
        count = rebuild(connection)
    click.echo(f"Rated games: {count}")
