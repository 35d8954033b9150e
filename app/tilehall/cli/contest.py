"""`tilehall contest`"""

from pathlib import Path
from typing import Any

import click

from tilehall.cli._kit import FOLDER, RulesCommand, given_flags, refusing
from tilehall.cli._local import LocalOptions, group_options, local_options

GAMES_TO_CHECK = 10


@click.command("contest", cls=RulesCommand)
@click.argument("entries", type=click.Path(exists=True, file_okay=False, path_type=Path), required=False)
@click.option("--out", type=FOLDER, metavar="RESULTS", help="The folder for the sheet, logs and records.")
@click.option("--bot", "bots", multiple=True, metavar="NAME", help="Add this built-in bot as an entrant.")
@click.option(
    "--check",
    type=click.Path(exists=True, resolve_path=True, path_type=Path),
    metavar="ENTRY",
    help=f"Try one entry in {GAMES_TO_CHECK} games against greedy, under the same limits.",
)
@click.option("--replay", metavar="CODE", help="With --check, play a game from the entry's log again.")
@group_options
@local_options
@click.option("--unconfined", is_flag=True, help="Run the entries with all your rights, and no limits.")
@click.pass_context
def command(
    context: click.Context,
    /,
    entries: Path | None,
    out: Path | None,
    bots: tuple[str, ...],
    check: Path | None,
    replay: str | None,
    seats: int,
    games_each: int,
    unconfined: bool,
    **flags: Any,
) -> None:
    """Rank a folder of handed-in bots, each in a sandbox and timed by CPU.

    An entry is a .py file with a function choose, or a folder with bot.py or entry.toml. RESULTS gets
    standings.csv, a log for each entry and the records. The same command carries on after Ctrl-C.

    \b
    tilehall contest entries --out results --game m --seconds-per-move 1 --bot greedy
    tilehall contest --check mybot.py --game m --seconds-per-move 1
    """
    from tilehall.cli._terminal.contests import Organiser
    from tilehall_engine.bots import BOT_NAMES

    options = LocalOptions.from_flags({**flags, "confine": not unconfined})
    if unknown := [bot for bot in bots if bot not in BOT_NAMES]:
        raise click.UsageError(f"--bot is {', '.join(BOT_NAMES)}, not {unknown[0]!r}. Put others in ENTRIES")
    with refusing(OSError):
        if check is not None:
            if entries or given_flags(context, "out", "only"):
                raise click.UsageError("--check takes one entry, and no ENTRIES, --out or --only")
            games = games_each if given_flags(context, "games_each") else GAMES_TO_CHECK
            rivals = bots + ("greedy",) * (seats - 1 - len(bots))
            Organiser(options, seats, games, rivals).check(check, replay)
        elif entries is None or out is None or replay is not None:
            raise click.UsageError("give ENTRIES and --out RESULTS, or else --check ENTRY")
        else:
            Organiser(options, seats, games_each, bots).run(entries, out)
