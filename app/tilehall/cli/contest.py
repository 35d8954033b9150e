"""Rank handed-in bots, each in a sandbox and timed by CPU.

ENTRIES is a folder or a zip, such as Moodle's or Canvas's download. An entry is a file, a folder or a zip
with bot.py, entry.toml or one Python file that defines choose. RESULTS gets standings.csv, a site, a log
for each entry and the records. The same command carries on after Ctrl-C.

\b
tilehall contest entries --out results --game m --seconds-per-move 1 --bot greedy
tilehall contest --check mybot.py --game m --seconds-per-move 1
"""

import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from tilehall.arena.contest import (
    GAMES,
    LOGS,
    SHEET,
    Contest,
    built_contest,
    built_entry,
    play_contest,
    run_contest,
)
from tilehall.arena.logs import log_file, opening_of_log
from tilehall.arena.replay import Replay, ReplayCode
from tilehall.arena.site.pages import SITE
from tilehall.cli._kit import FOLDER, given_flags, name_column_option, rules_options
from tilehall.cli._local import LocalOptions, group_options, local_options
from tilehall.cli._terminal.local_games import show_game, show_standings
from tilehall.common.files.roster import read_roster
from tilehall.common.wording import counted
from tilehall_engine.bots import BOT_NAMES

GAMES_TO_CHECK = 10
UNMEASURED = "scratch space; processes that live only a moment; access to files and the network"


@click.command(help=__doc__)
@rules_options
@click.argument("entries", type=click.Path(exists=True, path_type=Path), required=False)
@click.option(
    "--out", type=FOLDER, metavar="RESULTS", help="The folder for the sheet, logs, site and records."
)
@click.option("--roster", metavar="FILE", help="A sheet of the people who were to hand in, for their names.")
@name_column_option
@click.option("--bot", "bots", multiple=True, metavar="NAME", help="Add this built-in bot as an entrant.")
@click.option(
    "--check",
    type=click.Path(exists=True, resolve_path=True, path_type=Path),
    metavar="ENTRY",
    help=f"Try one entry in {GAMES_TO_CHECK} games against greedy, under the same limits.",
)
@click.option("--replay", metavar="CODE", help="With --check, play a game from the entry's log again.")
@click.option("--cluster", metavar="ADDRESS", help="Play the games on this Dask scheduler's workers.")
@group_options
@local_options
@click.option(
    "--unconfined",
    is_flag=True,
    help="Run the entries with all your rights. Only --check still applies the limits that it can measure.",
)
@click.pass_context
def command(
    context: click.Context,
    /,
    entries: Path | None,
    out: Path | None,
    roster: str | None,
    name_columns: tuple[str, ...],
    cluster: str | None,
    bots: tuple[str, ...],
    check: Path | None,
    replay: str | None,
    seats: int,
    games_each: int,
    unconfined: bool,
    **flags: Any,
) -> None:
    options = LocalOptions({**flags, "confine": not unconfined or check is not None})
    if unknown := [bot for bot in bots if bot not in BOT_NAMES]:
        raise click.UsageError(f"--bot is {', '.join(BOT_NAMES)}, not {unknown[0]!r}. Put others in ENTRIES")
    commentator = options.commentator
    commentator.cluster = cluster
    records = options.records or (out and out / GAMES)
    contest = Contest(bots=bots, seats=seats, games_each=games_each, **options.terms("contest", records))
    people = None if roster is None else read_roster(roster, name_columns)
    if check is not None:
        if entries or given_flags(context, "out", "only", "roster", "cluster"):
            raise click.UsageError(
                "--check takes one entry, and no ENTRIES, --out, --roster, --cluster or --only"
            )
        games = games_each if given_flags(context, "games_each") else GAMES_TO_CHECK
        sandbox = contest.sandbox and replace(contest.sandbox, isolated=not unconfined)
        _check(replace(contest, games_each=games, sandbox=sandbox), check, replay, options)
    elif entries is None or out is None or replay is not None:
        raise click.UsageError("give ENTRIES and --out RESULTS, or else --check ENTRY")
    elif options.only is not None:
        with built_contest(contest, entries, out, commentator, options.records, people) as built:
            show_game(built, options.only, None, options.as_json)
    else:
        report = run_contest(contest, entries, out, commentator, options.records, people)
        show_standings(report, contest, commentator.exit_status, options.as_json)
        commentator.tell(
            f"Wrote {out / SHEET}, {out / SITE / 'index.html'}, and a log for each entry in {out / LOGS}."
        )


def _check(contest: Contest, path: Path, replay: str | None, options: LocalOptions) -> None:
    """Exits with 1 if the entry does not start, or forfeits."""
    commentator = options.commentator

    if contest.sandbox and not contest.sandbox.isolated:
        commentator.tell(f"Unconfined, this check leaves out the contest's limits on: {UNMEASURED}.")
    code = None if replay is None else ReplayCode.parse(replay)
    with built_entry(contest, path, commentator) as (contest, out):
        for entry in contest.unstarted:
            click.echo(opening_of_log(entry, contest), nl=False)
            raise click.ClickException(f"{entry.name} did not start")
        if code is not None:
            sys.exit(bool(show_game(Replay.of(contest, code), code.number, None, options.as_json).failures))
        report = play_contest(contest, out, commentator, options.records, only_logs=True)
        show_standings(report, contest, commentator.exit_status, options.as_json, kept=False)
        click.echo(
            "\n" + log_file(out / LOGS, contest.entries[0]).read_text(encoding="utf-8"), err=options.as_json
        )
    name = contest.labels[0]
    if report["forfeits"]:
        raise click.ClickException(f"{name} forfeited {counted(len(report['forfeits']), 'game')}")
    commentator.tell(f"{name} is ready to hand in.")
