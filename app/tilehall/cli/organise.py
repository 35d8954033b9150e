"""`tilehall organise`"""

import json
import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

import click

from tilehall.cli._kit import SECONDS, Function, RulesCommand, chosen_rules
from tilehall.cli._remote import as_option, connected, names

if TYPE_CHECKING:
    from tilehall.client.tournament import RemoteTournament

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON instead of tables.")


def tournament_arguments(function: Function) -> Function:
    return click.argument("url")(click.argument("tournament_id", metavar="[ID]", required=False)(function))


@contextmanager
def _tournament(
    url: str, tournament_id: str | None, acting: bool = False, as_player: str | None = None
) -> Iterator["RemoteTournament"]:
    from tilehall.client.address import with_id
    from tilehall.client.keys import required_key
    from tilehall.client.tournament import RemoteTournament

    with connected(url) as (address, connection):
        if tournament_id is not None:
            address = with_id(address, "tournament_id", tournament_id)
        if address.tournament_id is None:
            raise click.UsageError("give the tournament's URL, or the server's URL and the tournament's id")
        key = required_key(address.server, as_player) if acting else None
        yield RemoteTournament(connection, address.tournament_id, key)


def _show(tournament: dict[str, Any], as_json: bool = False) -> None:
    from tilehall.cli._terminal.tournaments import describe_tournament

    click.echo(
        json.dumps(tournament, indent=2) if as_json else describe_tournament(tournament, with_crosstable=True)
    )


@click.group("organise")
def command() -> None:
    """Run a tournament on a server.

    Log in first. A tournament is named by its URL, or by the server's URL and its ID. Entrants play with
    tilehall connect, and tilehall export saves the games.
    """


@command.command("create", cls=RulesCommand)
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
@click.option("--seconds-per-move", type=SECONDS, default=60, help="A slower entrant forfeits the game.")
@click.option(
    "--bot", "bots", multiple=True, callback=names, metavar="NAMES", help="Enter these built-in bots."
)
@click.option(
    "--invite",
    "invited",
    multiple=True,
    callback=names,
    metavar="NAMES",
    help="Let only these players enter.",
)
@as_option
@json_option
def create(
    url: str,
    name: str,
    seats: int,
    games_each: int,
    seconds_per_move: float,
    bots: list[str],
    invited: list[str],
    as_player: str | None,
    as_json: bool,
    **rules: object,
) -> None:
    """Open a tournament for entries, and print its URL."""
    from tilehall.cli._terminal.text import tell
    from tilehall.client.keys import required_key
    from tilehall.client.player import RemotePlayer
    from tilehall.client.tournament import RemoteTournament

    settings = {
        "name": name,
        "rules": chosen_rules(rules),
        "seats": seats,
        "games_each": games_each,
        "seconds_per_move": seconds_per_move,
        "bots": bots,
        "invited": invited or None,
    }
    with connected(url) as (address, connection):
        organiser = RemotePlayer.with_key(connection, required_key(address.server, as_player))
        tournament = RemoteTournament.create(organiser, settings)
        click.echo(json.dumps(tournament.read(), indent=2) if as_json else tournament.url)
        tell(f"Entrants run: tilehall connect {tournament.url} BOT")


@command.command("start")
@tournament_arguments
@click.option("--wait-for", type=click.IntRange(1), metavar="N", help="Start once there are N entrants.")
@as_option
def start(url: str, tournament_id: str | None, wait_for: int | None, as_player: str | None) -> None:
    """Close the entries and begin the games."""
    from tilehall.cli._terminal.tournaments import headline, watch

    with _tournament(url, tournament_id, acting=True, as_player=as_player) as tournament:
        if wait_for:
            watch(
                tournament,
                until=lambda state: state["status"] != "open" or len(state["standings"]) >= wait_for,
            )
        tournament.start()
        click.echo(headline(tournament.read()))


@command.command("watch")
@tournament_arguments
@json_option
def watch(url: str, tournament_id: str | None, as_json: bool) -> None:
    """Show live standings until the end. Exits with 1 if it is cancelled."""
    from tilehall.cli._terminal import tournaments
    from tilehall.client.tournament import is_over

    with _tournament(url, tournament_id) as tournament:
        tournament.read()
        tournament.connection.patience = math.inf
        final = tournaments.watch(tournament, until=is_over)
    _show(final, as_json)
    if final["status"] == "cancelled":
        raise click.ClickException("the tournament was cancelled")


@command.command("show")
@tournament_arguments
@json_option
def show(url: str, tournament_id: str | None, as_json: bool) -> None:
    """Print the standings and the crosstable as they are now."""
    with _tournament(url, tournament_id) as tournament:
        _show(tournament.read(), as_json)


@command.command("cancel")
@tournament_arguments
@as_option
def cancel(url: str, tournament_id: str | None, as_player: str | None) -> None:
    """End your tournament early. The games played so far are kept."""
    from tilehall.cli._terminal.tournaments import headline

    with _tournament(url, tournament_id, acting=True, as_player=as_player) as tournament:
        tournament.cancel()
        click.echo(headline(tournament.read()))


@command.command("withdraw")
@tournament_arguments
@as_option
def withdraw(url: str, tournament_id: str | None, as_player: str | None) -> None:
    """Take back your own entry. After the start, that forfeits your games."""
    with _tournament(url, tournament_id, acting=True, as_player=as_player) as tournament:
        tournament.withdraw()
        click.echo("Withdrawn.")


@command.command("list")
@click.argument("url")
def list_tournaments(url: str) -> None:
    """List a server's tournaments with their ids."""
    from tilehall.cli._terminal.tournaments import headline
    from tilehall.printable import one_line

    with connected(url) as (_, connection):
        for tournament in connection.pages("/v1/tournaments", "tournaments"):
            click.echo(f"{one_line(tournament['id'])}  {headline(tournament)}")
