"""Play a bot on a server, through outages and restarts.

A server's URL creates a game, against greedy unless you name OPPONENTS: built-in bots, or "open" for a
seat that somebody will join. A game's URL joins it. BOT is named as for tilehall match. After tilehall
login, it can stay and play ladder games, invitations and tournaments.

\b
tilehall connect http://127.0.0.1:8000 mybot.py:choose search open --game m
tilehall connect http://127.0.0.1:8000/v1/games/ID mybot.py:choose
tilehall connect http://127.0.0.1:8000 mybot.py:choose --ladder --game m
"""

import math
from contextlib import closing
from pathlib import Path
from typing import Any

import click

from tilehall.arena.remote.bot_processes import BotProcesses
from tilehall.arena.remote.session import BotSession, SessionOptions
from tilehall.cli._kit import (
    FOLDER,
    RULE_OPTIONS,
    SECONDS,
    bank_options,
    chosen_rules,
    given_flags,
    new_file,
    rules_options,
)
from tilehall.cli._remote import as_option, connected, create_key_option, names
from tilehall.cli._terminal.remote_game import GameOptions, play_one_game
from tilehall.cli._terminal.session import SessionPrinter, show_session
from tilehall.cli._terminal.text import tell_if_uncompiled
from tilehall.client import keys
from tilehall_engine.table import TimeControl

CREATING = ("opponents", "seed", "seconds_per_move", "bank_seconds", "increment_seconds", "public")
ONE_GAME = (*CREATING, "game_id", "token", "seat", "name", "record")
LADDER = ("seats", "concurrent")
STAYING = (*LADDER, "games", "records")


def _refuse(context: click.Context, names: tuple[str, ...], reason: str) -> None:
    if misplaced := given_flags(context, *names):
        raise click.UsageError(f"{misplaced[0]}: {reason}")


@click.command(help=__doc__)
@rules_options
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
def command(context: click.Context, /, url: str, retry_for: float | None, **given: Any) -> None:
    tell_if_uncompiled()
    given |= {"time_control": TimeControl.of(given), "rules": chosen_rules(given)}
    with connected(url, retry_for, given["create_key"]) as server:
        address = server.address
        given["tournaments"] += tuple(filter(None, [address.tournament_id]))
        if any(given[name] for name in ("stay", "ladder", "accept_from", "tournaments")):
            _refuse(context, ONE_GAME, "only for a single game, not for a player that stays")
            _refuse(context, RULE_OPTIONS, "the ladder, a tournament or the host sets the rules")
            if not given["ladder"]:
                _refuse(context, LADDER, "only with --ladder")
            if address.game_id:
                raise click.UsageError("that URL names one game: to stay, give the server's URL")
            with closing(BotProcesses(given["spec"])) as bots:
                player = keys.logged_in(server, given["as_player"])
                server.connection.patience = retry_for or math.inf
                options = SessionOptions(*(given[name] for name in SessionOptions._fields))
                return show_session(
                    BotSession(player, bots, options, SessionPrinter(player, given["as_json"]))
                )
        _refuse(context, STAYING, "only with --stay, --ladder, --accept-from or --tournament")
        game_id = address.game_id if given["game_id"] is None else address.id_of("game", given["game_id"])
        if game_id:
            _refuse(
                context, (*CREATING, "game", *RULE_OPTIONS), "only for a new game, not for one that you join"
            )
        elif given["token"] is not None:
            raise click.UsageError("--token needs the game's URL, or --join")
        else:
            _refuse(context, ("as_player",), "only for a game that you join, or for a player that stays")
        if given["token"] is not None and not given["token"].strip():
            raise click.UsageError("--token is empty")
        play_one_game(server, game_id, GameOptions(*(given[name] for name in GameOptions._fields)))
