"""Run a tournament on a server.

Log in first. A tournament is named by its URL, or by the server's URL and its ID. Entrants play with
tilehall connect, and tilehall export saves the games.
"""

import json
import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from pathlib import Path
from typing import Any

import click

from tilehall.cli._kit import (
    SECONDS,
    Function,
    bank_options,
    chosen_rules,
    name_column_option,
    new_file,
    rules_options,
)
from tilehall.cli._remote import as_option, connected, names
from tilehall.cli._terminal.text import tell
from tilehall.cli._terminal.tournaments import describe_tournament, headline, tell_unknown_invited, watch
from tilehall.client import RemoteTournament, keys
from tilehall.common.answers import Tournament
from tilehall.common.competition.standings import standings_sheet
from tilehall.common.errors import FileError
from tilehall.common.files.roster import player_names
from tilehall.common.files.text import read_text
from tilehall.common.player_names import RULE, is_player_name, player_name_for
from tilehall.common.printable import one_line
from tilehall.common.shell import command_line
from tilehall.common.wording import counted
from tilehall_engine.table import TimeControl

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON instead of tables.")


def _players(context: click.Context, parameter: click.Parameter, values: tuple[str, ...]) -> list[str]:
    """Each value is names, or the text of a sheet, or a file of either."""

    def is_file(value: str) -> bool:
        # A name may hold a dot too, so `ada.b` is a file only if there is one.
        is_path = re.fullmatch(r"[^\n]*([/\\][^\n]*|\.(csv|tsv|txt))", value, re.IGNORECASE)
        return value == "-" or bool(is_path) or ("." in value and os.path.isfile(value))

    try:
        # That option is eager, so it has been parsed.
        columns = context.params["name_columns"]
        texts = [(read_text(each), columns) if is_file(each) else (each, ()) for each in values]
        found = [name for text, given in texts for name in player_names(text, player_name_for, given)]
    except FileError as error:
        raise click.BadParameter(str(error)) from None
    if values and not found:
        raise click.BadParameter("it names nobody")
    if wrong := [name for name in found if not is_player_name(name)]:
        raise click.BadParameter(f"{wrong[0]!r} is no player's name, which is {RULE}")
    return list({name.lower(): name for name in found}.values())


def players_option(flag: str, name: str, help: str) -> Callable[[Function], Function]:
    return click.option(flag, name, multiple=True, callback=_players, metavar="NAMES|FILE", help=help)


def _show(tournament: Tournament, as_json: bool = False) -> None:
    click.echo(
        json.dumps(tournament, indent=2) if as_json else describe_tournament(tournament, with_crosstable=True)
    )


@click.group(help=__doc__)
def command() -> None:
    pass


@contextmanager
def _tournament(
    url: str, given_id: str | None, acting: bool, as_player: str | None
) -> Iterator[RemoteTournament]:
    with connected(url) as server:
        address = server.address
        found = address.tournament_id if given_id is None else address.id_of("tournament", given_id)
        if found is None:
            raise click.UsageError("give the tournament's URL, or the server's URL and the tournament's id")
        yield (keys.logged_in(server, as_player) if acting else server).tournament(found)


def on_tournament(name: str, acting: bool = False) -> Callable[[Callable[..., None]], click.Command]:
    """A subcommand that is given the tournament which its arguments name. `acting` needs a login."""

    def declare(function: Callable[..., None]) -> click.Command:
        @click.argument("url")
        @click.argument("tournament_id", metavar="[ID]", required=False)
        @wraps(function)
        def run(url: str, tournament_id: str | None, as_player: str | None = None, **options: Any) -> None:
            with _tournament(url, tournament_id, acting, as_player) as tournament:
                function(tournament, **options)

        return command.command(name)(as_option(run) if acting else run)

    return declare


@command.command("create")
@rules_options
@click.argument("url")
@click.option("--name", required=True, help="The tournament's name.")
@click.option("--seats", type=int, default=2, metavar="N", help="Entrants in each game.")
@click.option(
    "--games-each",
    type=int,
    required=True,
    metavar="N",
    help="Games for each entrant, rounded up to fill every seat.",
)
@click.option(
    "--seconds-per-move", type=SECONDS, help="Free time for each move.  [default: 60, or none with a bank]"
)
@bank_options
@click.option(
    "--bot", "bots", multiple=True, callback=names, metavar="NAMES", help="Enter these built-in bots."
)
@players_option("--invite", "invited", "Let only these players enter.")
@name_column_option
@click.option("--concurrent", type=int, default=1, metavar="N", help="Games that an entrant plays at once.")
@as_option
@json_option
def create(
    url: str,
    name: str,
    seats: int,
    games_each: int,
    bots: list[str],
    invited: list[str],
    name_columns: tuple[str, ...],
    concurrent: int,
    as_player: str | None,
    as_json: bool,
    **flags: Any,
) -> None:
    """Open a tournament for entries, and print its URL."""
    terms: dict[str, Any] = {**TimeControl.of(flags).settings(), "bots": bots, "invited": invited or None}
    with connected(url) as server:
        tournament = keys.logged_in(server, as_player).create_tournament(
            name, chosen_rules(flags), games_each=games_each, seats=seats, concurrent=concurrent, **terms
        )
        created = tournament.read()
        click.echo(json.dumps(created, indent=2) if as_json else tournament.url)
        tell_unknown_invited(created)
        tell(f"Entrants run: {command_line(['tilehall', 'connect', tournament.url, 'BOT'])}")
        tell(f"To play by hand, they open: {server.url}/#/tournaments/{tournament.id}")


@on_tournament("update", acting=True)
@click.option("--name", help="The tournament's new name.")
@players_option("--invite", "added", "Add these players to those who may enter.")
@players_option("--uninvite", "dropped", "Take back these invitations. Who has entered stays entered.")
@name_column_option
@click.option("--anybody", is_flag=True, help="Let anybody enter.")
def update(
    tournament: RemoteTournament,
    name: str | None,
    added: list[str],
    dropped: list[str],
    anybody: bool,
    **_: Any,
) -> None:
    """Rename your tournament, or change who is invited."""
    if name is None and not (added or dropped or anybody):
        raise click.UsageError("give --name, --invite, --uninvite or --anybody")
    if anybody and (added or dropped):
        raise click.UsageError("--anybody does not go with --invite or --uninvite")
    invited = _amended(tournament.read()["invited"] or [], added, dropped) if added or dropped else None
    updated = tournament.update(name=name, invited=invited, open_to_all=anybody)
    who = "Anybody" if updated["invited"] is None else counted(len(updated["invited"]), "invited player")
    click.echo(f"{headline(updated)}. {who} may enter.")
    tell_unknown_invited(updated)


def _amended(invited: list[str], added: list[str], dropped: list[str]) -> list[str]:
    amended = {name.lower(): name for name in invited}
    for name in dropped:
        if amended.pop(name.lower(), None) is None:
            raise click.ClickException(f"{name} is not invited")
    return list((amended | {name.lower(): name for name in added}).values())


@command.command("remove")
@click.argument("url")
@click.argument("tournament_id", metavar="[ID]", nargs=-1)
@click.argument("name")
@as_option
def remove(url: str, tournament_id: tuple[str, ...], name: str, as_player: str | None) -> None:
    """Take an entrant out for good. After the start, that forfeits its games."""
    if len(tournament_id) > 1:
        raise click.UsageError("give one entrant at a time")
    with _tournament(url, next(iter(tournament_id), None), acting=True, as_player=as_player) as tournament:
        tournament.remove(name)
    click.echo(f"Removed {name}.")


@on_tournament("start", acting=True)
@click.option("--wait-for", type=click.IntRange(1), metavar="N", help="Start once there are N entrants.")
def start(tournament: RemoteTournament, wait_for: int | None) -> None:
    """Close the entries and begin the games."""
    if wait_for:
        watch(tournament, until=lambda now: now["status"] != "open" or len(now["standings"]) >= wait_for)
    click.echo(headline(tournament.start()))


@on_tournament("watch")
@json_option
def watch_to_the_end(tournament: RemoteTournament, as_json: bool) -> None:
    """Show live standings until the end. Exits with 1 if it is cancelled."""
    watch(tournament, until=lambda now: now["status"] in ("finished", "cancelled"))
    _show(final := tournament.read(), as_json)
    if final["status"] == "cancelled":
        raise click.ClickException("the tournament was cancelled")


@on_tournament("show")
@json_option
def show(tournament: RemoteTournament, as_json: bool) -> None:
    """Print the standings and the crosstable as they are now."""
    _show(tournament.read(), as_json)


@on_tournament("standings")
@click.option(
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    callback=new_file,
    help="Write this new file, and not standard output.",
)
def standings(tournament: RemoteTournament, output: Path | None) -> None:
    """Give the standings as CSV, for a spreadsheet."""
    state = tournament.standings()
    with click.open_file(output or "-", "wb", lazy=True) as file:
        file.write(standings_sheet(state["standings"], state["status"]))
    if state["status"] != "finished":
        tell(f"The tournament is {state['status']}, with {state['games_played']:,} of its games played.")


@on_tournament("cancel", acting=True)
def cancel(tournament: RemoteTournament) -> None:
    """End your tournament early. The games played so far are kept."""
    click.echo(headline(tournament.cancel()))


@on_tournament("withdraw", acting=True)
def withdraw(tournament: RemoteTournament) -> None:
    """Take back your entry, or decline an invitation. After the start, that forfeits your games."""
    tournament.withdraw()
    click.echo("Withdrawn.")


@command.command("invitations")
@click.argument("url")
@as_option
def invitations(url: str, as_player: str | None) -> None:
    """List the open tournaments that you are invited to, with their URLs."""
    with connected(url) as server:
        player = keys.logged_in(server, as_player)
        inviting = player.awaiting()["tournament_invitations"]
    for tournament in inviting:
        click.echo(f"{server.tournament(tournament['id']).url}  {headline(tournament)}")
    if not inviting:
        tell(f"No invitation awaits {player.name}.")


@command.command("list")
@click.argument("url")
def list_tournaments(url: str) -> None:
    """List a server's tournaments with their ids."""
    with connected(url) as server:
        for tournament in server.tournaments():
            click.echo(f"{one_line(tournament['id'])}  {headline(tournament)}")
