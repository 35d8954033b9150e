"""`tilehall connect`"""

from pathlib import Path
from typing import Any

import click

from tilehall.cli._kit import FOLDER, SECONDS, RulesCommand, bank_options, given_flags
from tilehall.cli._remote import as_option, connected, create_key_option, names, new_file

CREATING = ("opponents", "seed", "seconds_per_move", "bank_seconds", "increment_seconds", "public")
ONE_GAME = (*CREATING, "game_id", "token", "seat", "name", "record")
LADDER = ("seats", "concurrent")
STAYING = (*LADDER, "games", "records")


def _refuse(context: click.Context, names: tuple[str, ...], reason: str) -> None:
    if misplaced := given_flags(context, *names):
        raise click.UsageError(f"{misplaced[0]}: {reason}")


@click.command("connect", cls=RulesCommand)
@click.argument("url")
@click.argument("spec", metavar="BOT")
@click.argument("opponents", nargs=-1)
@click.option("--seed", type=int, help="Deal the new game from this seed.")
@click.option("--seconds-per-move", type=SECONDS, help="Give the new game a clock.")
@bank_options
@click.option("--public", is_flag=True, help="List the new game for anybody to find.")
@create_key_option
@click.option("--join", "game_id", metavar="ID", help="Join this game. Its URL does the same.")
@click.option("--token", help="Carry on in the seat that this token holds.")
@click.option("--seat", type=click.IntRange(0), metavar="N", help="Your seat.  [default: the first]")
@click.option("--name", help="Your name at the table.  [default: from BOT]")
@click.option(
    "--record", type=click.Path(path_type=Path), callback=new_file, help="Save the record to this file."
)
@click.option("--stay", is_flag=True, help="Play all of your player's games, until stopped.")
@click.option("--ladder", is_flag=True, help="Stay, and seek rated games of --game.")
@click.option("--seats", type=int, default=2, metavar="N", help="Seats in a ladder game.")
@click.option("--concurrent", type=click.IntRange(1), default=2, metavar="N", help="Ladder games at a time.")
@click.option(
    "--accept-from",
    multiple=True,
    callback=names,
    metavar="NAMES",
    help="Stay, and accept these players' invitations; '*' is anybody.",
)
@click.option(
    "--tournament",
    "tournaments",
    multiple=True,
    metavar="ID",
    help="Enter this tournament and play to its end. Its URL does the same.",
)
@click.option("--games", type=click.IntRange(1), metavar="N", help="When staying, wind down after N games.")
@click.option("--records", type=FOLDER, help="When staying, save each game's record here.")
@as_option
@click.option("--json", "as_json", is_flag=True, help="Print the last view instead of the score.")
@click.option("--resign-on-error", is_flag=True, help="Resign if the bot fails, rather than keep the seat.")
@click.option(
    "--retry-for",
    type=SECONDS,
    help="Seconds to wait out an outage.  [default: 600; 5 at the start; no limit when staying]",
)
@click.pass_context
def command(context: click.Context, /, **given: Any) -> None:
    """Play a bot on a server, through outages and restarts.

    A server's URL creates a game, against greedy unless you name OPPONENTS: built-in bots, or "open" for a
    seat that somebody will join. A game's URL joins it. BOT is named as for tilehall match. After tilehall
    login, it can stay and play ladder games, invitations and tournaments.

    \b
    tilehall connect http://127.0.0.1:8000 mybot.py:choose search open --game m
    tilehall connect http://127.0.0.1:8000/v1/games/ID mybot.py:choose
    tilehall connect http://127.0.0.1:8000 mybot.py:choose --ladder --game m
    """
    from tilehall.cli._connecting import ConnectOptions, play_one_game, stay_and_play
    from tilehall.cli._terminal.text import tell_if_uncompiled

    tell_if_uncompiled()
    options = ConnectOptions.from_keywords(given)
    with connected(options.url, options.retry_for, options.create_key) as server:
        address = server.address
        if (
            options.stay
            or options.ladder
            or options.accept_from
            or options.tournaments
            or address.tournament_id
        ):
            _refuse(context, ONE_GAME, "only for a single game, not for a player that stays")
            _refuse(
                context,
                tuple(set(options.rules) - {"game"}),
                "the ladder, a tournament or the host sets the rules",
            )
            if not options.ladder:
                _refuse(context, LADDER, "only with --ladder")
            if address.game_id:
                raise click.UsageError("that URL names one game: to stay, give the server's URL")
            return stay_and_play(server, options)
        _refuse(context, STAYING, "only with --stay, --ladder, --accept-from or --tournament")
        game_id = address.game_id if options.game_id is None else address.id_of("game", options.game_id)
        if game_id:
            _refuse(context, (*CREATING, *options.rules), "only for a new game, not for one that you join")
        elif options.token is not None:
            raise click.UsageError("--token needs the game's URL, or --join")
        else:
            _refuse(context, ("as_player",), "only for a game that you join, or for a player that stays")
        if options.token is not None and not options.token.strip():
            raise click.UsageError("--token is empty")
        play_one_game(server, game_id, options)
