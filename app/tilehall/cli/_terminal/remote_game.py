"""Takes a seat in one game on a server, and plays it for somebody at a terminal."""

import json
import sys
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import click

from tilehall.arena.remote.playing import play_or_resign
from tilehall.arena.runner.bot import Bot
from tilehall.arena.runner.child import LaunchOptions
from tilehall.arena.runner.programs import open_bot, prepare_bot
from tilehall.arena.runner.specs import public_name_for
from tilehall.cli._terminal.text import describe_score, tell
from tilehall.client import ClientError, Refused, RemoteSeat, Server, keys
from tilehall.common.files.records import write_record
from tilehall.common.shell import command_line
from tilehall.common.wording import counted, describe_rules
from tilehall_engine import GameView
from tilehall_engine.bots import BOT_NAMES
from tilehall_engine.table import TimeControl


class GameOptions(NamedTuple):
    spec: str
    opponents: tuple[str, ...]
    seed: int | None
    public: bool
    token: str | None
    seat: int | None
    name: str | None
    record: Path | None
    as_player: str | None
    as_json: bool
    resign_on_error: bool
    time_control: TimeControl
    rules: dict[str, object]


def play_one_game(server: Server, game_id: str | None, options: GameOptions) -> None:
    with closing(open_bot(options.spec, LaunchOptions(show_output=True))) as bot:
        # A bot that cannot even load should not take a seat.
        prepare_bot(bot, options.spec)
        seat, credentials = _take_seat(server, game_id, options)
        keeping = ["--record", str(options.record)] if options.record else []
        resume = command_line(["tilehall", "connect", seat.url, options.spec, *keeping, *credentials])
        _play(seat, bot, resume, options)


def _take_seat(server: Server, game_id: str | None, options: GameOptions) -> tuple[RemoteSeat, list[str]]:
    """The seat, and the options that take it up again."""
    name = public_name_for(options.spec) if options.name is None else options.name
    if game_id is None:
        seats = _new_seats(name, options.seat or 0, options.opponents)
        terms: dict[str, Any] = {
            "seed": options.seed,
            "public": options.public,
            **options.time_control.settings(),
        }
        [seat] = keys.creating(server, None, lambda caller: caller.create_game(options.rules, seats, **terms))
    elif options.token:
        seat = server.seat(game_id, options.token)
    elif player := keys.joining(server, game_id, options.as_player):
        return player.join(game_id, seat=options.seat), ["--as", player.name] if options.as_player else []
    else:
        seat = server.join(game_id, name=name, seat=options.seat)
    return seat, ["--token", "KEY" if seat.token.startswith("thk_") else seat.token]


def _new_seats(name: str, seat: int, opponents: tuple[str, ...]) -> list[dict[str, object]]:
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


def _announce(url: str, view: GameView, told: set[str]) -> None:
    """Says where the game is, and when it starts. `told` has the statuses that it has been seen in."""
    if not told:
        tell(f"{describe_rules(view['rules'])}, seat {view['you']} of {url}")
    if view["status"] == "waiting" and "waiting" not in told:
        wanted = counted(sum(seat["open"] for seat in view["seats"]), "player")
        tell(f"Waiting for {wanted}. To join: {command_line(['tilehall', 'connect', url, 'BOT'])}")
    elif view["status"] == "playing" and "playing" not in told:
        tell("Playing.")
    told.add(view["status"])


def _play(seat: RemoteSeat, bot: Bot, resume: str, options: GameOptions) -> None:
    """Exits with 1 unless the bot plays to the end. The command `resume` takes up the seat again."""
    try:
        # Nothing can be said after a kill -9 or a power cut.
        tell(f"If this is cut off, the seat stays yours: {resume}")
        view, _ = play_or_resign(
            seat, bot, options.spec, options.resign_on_error, partial(_announce, seat.url, told=set())
        )
    except KeyboardInterrupt:
        tell(f"Interrupted. To carry on: {resume}")
        raise
    except Refused:
        raise
    except ClientError as error:
        raise ClientError(f"{error}\nTo carry on: {resume}") from None
    if not seat.is_over(view):
        tell(f"The seat is still yours. To carry on: {resume}")
        sys.exit(1)
    _conclude(seat, view, options.record, options.as_json)


def _conclude(seat: RemoteSeat, view: GameView, record: Path | None, as_json: bool) -> None:
    finished, winners = view["status"] == "finished", view["score"]["winners"]
    if as_json:
        click.echo(json.dumps(view))
    elif finished:
        outcome = "You win." if view["you"] in winners else "You lose." if winners else "Nobody wins."
        click.echo(f"{describe_score(view['score'], view['seats'])}\n{outcome}")
    if record is not None and finished:
        write_record(record, seat.record())
    elif record is not None:
        tell(f"The game goes on. Its record will be at {seat.url}/record")
    if reason := seat.forfeit(view):
        raise ClientError(f"the seat has forfeited ({reason})")
