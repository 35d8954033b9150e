"""`tilehall connect`"""

import re
from contextlib import closing
from pathlib import Path

import click

from tilehall.cli._kit import SECONDS, RulesCommand, chosen_rules, given_flags, refusing

CREATING = ("opponents", "seed", "seconds_per_move", "public")


def _header_value(context: click.Context, parameter: click.Parameter, value: str | None) -> str | None:
    if value and not re.fullmatch("[ -~]+", value.strip()):
        raise click.BadParameter("it holds characters that are not printable ASCII")
    return value and value.strip()


def _new_file(context: click.Context, parameter: click.Parameter, path: Path | None) -> Path | None:
    if path is not None and path.exists():
        raise click.BadParameter(f"{path} exists already")
    if path is not None and not path.parent.is_dir():
        raise click.BadParameter(f"there is no folder {path.parent}")
    return path


def _new_seats(name: str, seat: int, opponents: tuple[str, ...]) -> list[dict[str, object]]:
    from tilehall_engine.bots import BOT_NAMES

    seats: list[dict[str, object]] = []
    for opponent in opponents or ["greedy"]:
        if opponent != "open" and opponent not in BOT_NAMES:
            raise click.UsageError(
                f"an opponent is {', '.join(BOT_NAMES)} or open, not {opponent!r}. "
                "Another bot of yours joins an open seat with a command of its own."
            )
        seats.append({"open": True} if opponent == "open" else {"bot": opponent})
    if seat > len(seats):
        raise click.UsageError(f"the seats are 0 to {len(seats)}, not {seat}")
    seats.insert(seat, {"name": name})
    return seats


@click.command("connect", cls=RulesCommand)
@click.argument("url")
@click.argument("spec", metavar="BOT")
@click.argument("opponents", nargs=-1)
@click.option("--seed", type=int, help="Deal the new game from this seed.")
@click.option("--seconds-per-move", type=SECONDS, help="Give the new game a clock.")
@click.option("--public", is_flag=True, help="List the new game for anybody to find.")
@click.option(
    "--create-key",
    envvar="TILEHALL_CREATE_KEY",
    show_envvar=True,
    callback=_header_value,
    help="The key that some servers ask of whoever creates a game.",
)
@click.option("--join", "game_id", metavar="ID", help="Join this game. Its URL does the same.")
@click.option("--token", callback=_header_value, help="Carry on in the seat that this token holds.")
@click.option("--seat", type=click.IntRange(0), metavar="N", help="Your seat.  [default: the first]")
@click.option("--name", help="Your name at the table.  [default: from BOT]")
@click.option(
    "--record", type=click.Path(path_type=Path), callback=_new_file, help="Save the record to this file."
)
@click.option("--json", "as_json", is_flag=True, help="Print the last view instead of the score.")
@click.option("--resign-on-error", is_flag=True, help="Resign if the bot fails, rather than keep the seat.")
@click.option(
    "--retry-for", type=SECONDS, help="Seconds to wait out an outage.  [default: 600; 5 at the start]"
)
@click.pass_context
def command(
    context: click.Context,
    /,
    url: str,
    spec: str,
    opponents: tuple[str, ...],
    seed: int | None,
    seconds_per_move: float | None,
    public: bool,
    create_key: str | None,
    game_id: str | None,
    token: str | None,
    seat: int | None,
    name: str | None,
    record: Path | None,
    as_json: bool,
    resign_on_error: bool,
    retry_for: float | None,
    **rules: object,
) -> None:
    """Play a bot on a server, through outages and restarts.

    A server's URL creates a game, against greedy unless you name OPPONENTS: built-in bots, or "open" for a
    seat that somebody will join. A game's URL joins it. BOT is named as for tilehall match.

    \b
    tilehall connect http://127.0.0.1:8000 mybot.py:choose search open --game m
    tilehall connect http://127.0.0.1:8000/v1/games/ID mybot.py:choose
    """
    from tilehall.arena.errors import ArenaError
    from tilehall.arena.loader import open_bot, prepare_bot, public_name_for
    from tilehall.arena.record_files import RecordError
    from tilehall.client.address import parse_address
    from tilehall.client.connection import ClientError, Connection
    from tilehall.client.console import show_play, tell
    from tilehall.client.seat import RemoteSeat

    with refusing(ArenaError, ClientError, RecordError):
        address = parse_address(url)
        game_id = game_id or address.game_id
        if game_id and (misplaced := given_flags(context, *CREATING, *rules)):
            raise click.UsageError(f"{misplaced[0]}: only for a new game, not for one that you join")
        if token and not game_id:
            raise click.UsageError("--token needs the game's URL, or --join")
        name = public_name_for(spec) if name is None else name
        with (
            closing(open_bot(spec, show_output=True)) as bot,
            closing(Connection(address.server, tell, retry_for)) as connection,
        ):
            # A bot that cannot even load should not take a seat.
            prepare_bot(bot, spec)
            if game_id and token:
                held = RemoteSeat(connection, game_id, token)
            elif game_id:
                held = RemoteSeat.join(connection, game_id, name, seat)
            else:
                game = {
                    "rules": chosen_rules(rules),
                    "seats": _new_seats(name, seat or 0, opponents),
                    "seed": seed,
                    "seconds_per_move": seconds_per_move,
                    "public": public,
                }
                held = RemoteSeat.create(connection, game, create_key)
            show_play(held, bot, spec, record, as_json, resign_on_error)
