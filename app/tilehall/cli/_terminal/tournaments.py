"""A server's tournaments, for somebody at a terminal."""

import time
from collections.abc import Callable

import click
from rich.console import Console
from rich.live import Live
from rich.text import Text

from tilehall.cli._terminal.tables import crosstable_lines, standings_lines
from tilehall.cli._terminal.text import counted, describe_rules, tell
from tilehall.client.player import Json
from tilehall.client.tournament import RemoteTournament
from tilehall.common.printable import one_line

SECONDS_BETWEEN_POLLS = 1.0


def headline(tournament: Json) -> str:
    progress = f"{tournament['games_played']:,} of {counted(tournament['games_planned'], 'game')} played"
    if tournament["status"] == "open":
        progress = "not started"
    rules = f"{describe_rules(tournament['rules'])}, {tournament['seats']} seats"
    return one_line(f"{tournament['name']} ({rules}): {tournament['status']}, {progress}")


def describe_tournament(tournament: Json, with_crosstable: bool = False) -> str:
    standings = tournament["standings"]
    lines = [
        headline(tournament),
        "",
        *(standings_lines(standings) if standings else ["Nobody has entered."]),
    ]
    if with_crosstable and tournament["games_played"]:
        lines += ["", *crosstable_lines(standings, tournament["crosstable"])]
    return "\n".join(lines)


def tell_unknown_invited(tournament: Json) -> None:
    if unknown := tournament["unknown_invited"]:
        tell(
            one_line(f"Invited, but not registered: {', '.join(unknown)}.")
            + " Whoever registers such a name can enter. Mend a mistake with: tilehall organise update"
        )


def watch(tournament: RemoteTournament, state: Json, until: Callable[[Json], bool]) -> None:
    """Shows the standings on standard error as they change. `state` is the tournament as last read."""
    console, shown = Console(stderr=True), None
    with Live(console=console, transient=True, auto_refresh=False) as live:
        while not until(state):
            text = describe_tournament(state)
            if console.is_terminal:
                live.update(Text(text, no_wrap=True), refresh=True)
            elif text != shown:
                click.echo(f"{text}\n", err=True)
            shown = text
            time.sleep(SECONDS_BETWEEN_POLLS)
            # A wait ends with the next game, so it would miss an entry that was made during the pause.
            state |= tournament.standings(state["games_played"] if state["status"] == "running" else None)
