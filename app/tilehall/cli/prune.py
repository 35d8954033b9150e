"""Delete old games, finished or not. Shows them and asks first."""

import re
from collections import Counter

import click

from tilehall.cli._database import database_url, migrated_database
from tilehall.server.storage.games.pruning import delete_games, idle_games
from tilehall_engine.table.log import timestamp

UNIT_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86_400, "w": 604_800}
IDS_SHOWN = 10


def _milliseconds(context: click.Context, parameter: click.Parameter, age: str) -> int:
    match = re.fullmatch(r"([0-9]{1,7}) ?([smhdw])", age.strip().lower())
    if match is None:
        raise click.BadParameter("give a whole number and a unit (s, m, h, d or w), like 90d")
    return int(match[1]) * UNIT_SECONDS[match[2]] * 1000


@click.command(help=__doc__)
@click.option(
    "--older-than",
    required=True,
    metavar="AGE",
    callback=_milliseconds,
    help="The time since a game's last event, like 90d or 12h.",
)
@click.option(
    "--competitions",
    is_flag=True,
    help="Also delete finished ladder and tournament games. Ratings and standings stay.",
)
@click.option("--yes", "-y", is_flag=True, help="Delete without asking.")
@database_url
def command(older_than: int, competitions: bool, yes: bool, database_url: str | None) -> None:
    database = migrated_database(database_url)
    with database.connect() as connection:
        cutoff = max(0, database.now(connection) - older_than)
        idle = idle_games(connection, cutoff, competitions)
    click.echo(f"Games in {database.location} with no event since {timestamp(cutoff)}: {len(idle)}")
    if not idle:
        return
    for (game, status), count in sorted(Counter((row.game, row.status) for row in idle).items()):
        click.echo(f"{count:>9} {game}, {status}")
    click.echo("The oldest:\n" + "\n".join(f"  {row.id}" for row in idle[:IDS_SHOWN]))
    if not yes:
        click.confirm("Delete them for good?", abort=True)
    with database.connect() as connection:
        click.echo(f"Deleted: {delete_games(database, connection, [row.key for row in idle], cutoff)}")
