"""`tilehall tournament`"""

from typing import Any

import click

from tilehall.cli._kit import RulesCommand, refusing
from tilehall.cli._local import LocalOptions, confine_option, group_options, local_options


@click.command("tournament", cls=RulesCommand)
@click.argument("bots", nargs=-1, required=True)
@group_options
@local_options
@confine_option
def command(bots: tuple[str, ...], seats: int, games_each: int, **flags: Any) -> None:
    """Rank any number of bots on this machine.

    Bots are named as for tilehall match. With --records, the same command carries on after Ctrl-C. For
    other people's bots see tilehall contest, and for a tournament on a server tilehall organise.

    \b
    tilehall tournament a.py:choose b.py:choose c.py:choose greedy --games-each 120 --records cup
    """
    from tilehall.arena.plan import Tournament
    from tilehall.arena.record_folder import SETTINGS_FILE
    from tilehall.cli._terminal.local_games import show_game, show_tournament

    options = LocalOptions.from_flags(flags)
    if options.only is not None and options.seed is None:
        raise click.UsageError("--only needs the --seed of the tournament")
    with refusing():
        seed = options.seed_to_resume(options.records and options.records / SETTINGS_FILE)
        tournament = Tournament(
            options.rules, bots, seats, games_each, seed, options.time_control, options.sandbox()
        )
        if options.only is None:
            show_tournament(tournament, options)
        else:
            show_game(tournament, options.only, options.records, options.as_json)
