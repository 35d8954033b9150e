"""Rank any number of bots on this machine.

Bots are named as for tilehall match. With --records, the same command carries on after Ctrl-C. For
other people's bots see tilehall contest, and for a tournament on a server tilehall organise.

\b
tilehall tournament a.py b.py c.py greedy --games-each 120 --records cup
"""

from typing import Any

import click

from tilehall.arena.tournament import Tournament, run_tournament
from tilehall.cli._kit import rules_options
from tilehall.cli._local import LocalOptions, confine_option, group_options, local_options
from tilehall.cli._terminal.local_games import show_game, show_standings


@click.command(help=__doc__)
@rules_options
@click.argument("bots", nargs=-1, required=True)
@group_options
@local_options
@confine_option
def command(bots: tuple[str, ...], seats: int, games_each: int, **flags: Any) -> None:
    options = LocalOptions(flags)
    records, commentator = options.records, options.commentator
    terms = options.terms("tournament", records)
    tournament = Tournament(bots=bots, seats=seats, games_each=games_each, **terms).hiding(records)
    if options.only is None:
        report = run_tournament(tournament, records, commentator)
        show_standings(report, tournament, commentator.exit_status, options.as_json, records is not None)
    else:
        show_game(tournament, options.only, records, options.as_json)
