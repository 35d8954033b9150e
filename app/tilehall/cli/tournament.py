"""`tilehall tournament`"""

from pathlib import Path

import click

from tilehall.cli._kit import RulesCommand, chosen_rules, local_options, refusing


@click.command("tournament", cls=RulesCommand)
@click.argument("bots", nargs=-1, required=True)
@click.option("--seats", type=int, default=2, metavar="N", help="Bots in each game.")
@click.option(
    "--games-each",
    type=click.IntRange(1),
    default=200,
    metavar="N",
    help="Games for each bot, rounded up to whole deals that fill every seat.",
)
@local_options
def command(
    bots: tuple[str, ...],
    seats: int,
    games_each: int,
    seed: int | None,
    seconds_per_move: float,
    jobs: int | None,
    records: Path | None,
    as_json: bool,
    show_output: bool,
    only: int | None,
    **rules: object,
) -> None:
    """Rank any number of bots on this machine.

    Bots are named as for tilehall match, and are not sandboxed. With --records, the same command carries
    on after Ctrl-C. For a tournament on a server, see tilehall organise.

    \b
    tilehall tournament a.py:choose b.py:choose c.py:choose greedy --games-each 120 --records cup
    """
    from tilehall.arena.plan import Tournament, random_seed
    from tilehall.arena.record_folder import saved_settings
    from tilehall.cli._terminal.local_games import show_game, show_tournament

    if only is not None and seed is None:
        raise click.UsageError("--only needs the --seed of the tournament")
    with refusing():
        if seed is None:
            seed = (saved_settings(records) if records else {}).get("seed", random_seed())
        tournament = Tournament(chosen_rules(rules), bots, seats, games_each, seed, seconds_per_move)
        if only is None:
            show_tournament(tournament, jobs, records, as_json, show_output)
        else:
            show_game(tournament, only, records, as_json)
