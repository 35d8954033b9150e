"""Play bots against each other and compare them.

Name one bot for each seat: random, greedy, search, expert, FILE.py, FILE.py:FUNCTION,
MODULE:FUNCTION or "cmd:PROGRAM ARGS".
NAME= before a bot names it, and ,KEY=VALUE after a function is a parameter.
Each deal is played in every seat rotation.

\b
tilehall match --game m mybot.py greedy greedy search --games 400
tilehall match new.py old.py --sprt
tilehall match deep=mybot.py:choose,depth=3 quick=mybot.py:choose,depth=1
"""

from typing import Any

import click

from tilehall.arena.plan import Match
from tilehall.cli._kit import Number, chosen_rules, given_flags, rules_options
from tilehall.cli._local import LocalOptions, confine_option, local_options
from tilehall.cli._terminal.local_games import show_game, show_match
from tilehall.common.competition.sprt import Sprt
from tilehall_engine.registry import RULESETS

GAMES = 400
MOST_SPRT_GAMES = 40_000


@click.command(help=__doc__)
@rules_options
@click.argument("bots", nargs=-1, required=True)
@click.option(
    "--games",
    type=click.IntRange(1, 10**8),
    metavar="N",
    help=f"Games to play, rounded up to whole deals.  "
    f"[default: {GAMES}; with --sprt at most {MOST_SPRT_GAMES}]",
)
@local_options
@confine_option
@click.option(
    "--debug",
    is_flag=True,
    help="Run Python bots in this process, so that debuggers work. Nobody runs out of time.",
)
@click.option("--sprt", is_flag=True, help="Stop once it is settled whether the first bot beats the second.")
@click.option(
    "--sprt-margin",
    type=Number(0, 0.25, min_open=True),
    default=Sprt.margin,
    help="The least gain worth finding: 0.05 is finishing ahead in 55% of the games.",
)
@click.option(
    "--sprt-error",
    type=Number(0, 0.25, min_open=True),
    default=Sprt.error_rate,
    help="The chance of a wrong verdict.",
)
@click.pass_context
def command(
    context: click.Context,
    /,
    bots: tuple[str, ...],
    games: int | None,
    debug: bool,
    sprt: bool,
    sprt_margin: float,
    sprt_error: float,
    **flags: Any,
) -> None:
    options = LocalOptions({**flags, "show_output": flags["show_output"] or debug})
    if not sprt and (tuning := given_flags(context, "sprt_margin", "sprt_error")):
        raise click.UsageError(f"{tuning[0]} needs --sprt")
    info = RULESETS[str(chosen_rules(flags)["game"])].info
    if len(bots) > info["max_seats"]:
        seats = f"{info['title']} takes {info['min_seats']} to {info['max_seats']} seats, not {len(bots)}"
        raise click.ClickException(f"{seats}. tilehall tournament takes any number of bots")
    match = Match(
        bots=bots,
        games=games or (MOST_SPRT_GAMES if sprt else GAMES),
        sprt=Sprt(sprt_margin, sprt_error) if sprt else None,
        debug=debug,
        **options.terms("match", None),
    ).hiding(options.records)
    if options.only is None:
        show_match(match, options.commentator, options.records, options.as_json)
    else:
        show_game(match, options.only, options.records, options.as_json)
