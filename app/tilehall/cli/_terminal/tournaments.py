"""A server's tournaments, for somebody at a terminal."""

import math
from collections.abc import Callable
from itertools import takewhile

import click
from rich.console import Console
from rich.live import Live
from rich.text import Text

from tilehall.cli._terminal.tables import crosstable_lines, standings_lines
from tilehall.cli._terminal.text import tell
from tilehall.client import RemoteTournament
from tilehall.common.answers import Standings, Tournament, TournamentSummary
from tilehall.common.printable import one_line
from tilehall.common.wording import counted, describe_rules


def headline(tournament: TournamentSummary) -> str:
    progress = f"{tournament['games_played']:,} of {counted(tournament['games_planned'], 'game')} played"
    if tournament["status"] == "open":
        progress = "not started"
    rules = f"{describe_rules(tournament['rules'])}, {tournament['seats']} seats"
    return one_line(f"{tournament['name']} ({rules}): {tournament['status']}, {progress}")


def describe_tournament(tournament: Tournament, with_crosstable: bool = False) -> str:
    standings = tournament["standings"]
    lines = [
        headline(tournament),
        "",
        *(standings_lines(standings) if standings else ["Nobody has entered."]),
    ]
    if with_crosstable and tournament["games_played"]:
        lines += ["", *crosstable_lines(standings, tournament["crosstable"])]
    return "\n".join(lines)


def tell_unknown_invited(tournament: Tournament) -> None:
    if unknown := tournament["unknown_invited"]:
        tell(
            one_line(f"Invited, but not registered: {', '.join(unknown)}.")
            + " Whoever registers such a name can enter. Mend a mistake with: tilehall organise update"
        )


def watch(tournament: RemoteTournament, until: Callable[[Standings], bool]) -> None:
    """Shows the standings on standard error as they change."""
    console, at_first = Console(stderr=True), tournament.read()
    tournament.connection.patience = math.inf
    with Live(console=console, transient=True, auto_refresh=False) as live:
        for standings in takewhile(lambda now: not until(now), tournament.follow()):
            text = describe_tournament({**at_first, **standings})
            if console.is_terminal:
                live.update(Text(text, no_wrap=True), refresh=True)
            else:
                click.echo(f"{text}\n", err=True)
