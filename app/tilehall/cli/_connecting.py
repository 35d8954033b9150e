"""Takes a seat in one game, as the options of `tilehall connect` ask."""

from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

import click

from tilehall.arena.runner.child import LaunchOptions
from tilehall.arena.runner.programs import open_bot, prepare_bot
from tilehall.arena.runner.specs import public_name_for
from tilehall.cli._terminal.remote_game import show_play
from tilehall.client import RemoteSeat, Server, keys
from tilehall.common.shell import command_line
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
        show_play(seat, bot, options.spec, resume, options.record, options.as_json, options.resign_on_error)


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
