"""Does what the options of `tilehall connect` ask for."""

import math
from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any, Self

import click

from tilehall.arena.remote.bot_processes import BotProcesses
from tilehall.arena.remote.session import BotSession, SessionOptions
from tilehall.arena.runner.child import LaunchOptions
from tilehall.arena.runner.programs import open_bot, prepare_bot
from tilehall.arena.runner.specs import public_name_for
from tilehall.cli._kit import chosen_rules, take_time_control
from tilehall.cli._terminal.remote_game import show_play
from tilehall.cli._terminal.session import SessionPrinter, show_session
from tilehall.client import RemoteSeat, Server, keys
from tilehall.common.shell import command_line
from tilehall_engine.bots import BOT_NAMES
from tilehall_engine.table import TimeControl


@dataclass(frozen=True)
class ConnectOptions:
    url: str
    spec: str
    opponents: tuple[str, ...]
    seed: int | None
    time_control: TimeControl
    public: bool
    create_key: str | None
    game_id: str | None
    token: str | None
    seat: int | None
    name: str | None
    record: Path | None
    stay: bool
    ladder: bool
    seats: int
    concurrent: int
    accept_from: list[str]
    tournaments: tuple[str, ...]
    games: int | None
    records: Path | None
    as_player: str | None
    as_json: bool
    resign_on_error: bool
    retry_for: float | None
    rules: Mapping[str, Any]

    @classmethod
    def from_keywords(cls, given: dict[str, Any]) -> Self:
        """Those that are not fields are the rules' options."""
        given["time_control"] = take_time_control(given)
        own = {field.name: given.pop(field.name) for field in fields(cls) if field.name != "rules"}
        return cls(**own, rules=given)


def play_one_game(server: Server, game_id: str | None, options: ConnectOptions) -> None:
    with closing(open_bot(options.spec, LaunchOptions(show_output=True))) as bot:
        # A bot that cannot even load should not take a seat.
        prepare_bot(bot, options.spec)
        seat, credentials = _take_seat(server, game_id, options)
        keeping = ["--record", str(options.record)] if options.record else []
        resume = command_line(["tilehall", "connect", seat.url, options.spec, *keeping, *credentials])
        show_play(seat, bot, options.spec, resume, options.record, options.as_json, options.resign_on_error)


def _take_seat(server: Server, game_id: str | None, options: ConnectOptions) -> tuple[RemoteSeat, list[str]]:
    """The seat, and the options that take it up again."""
    name = public_name_for(options.spec) if options.name is None else options.name
    if game_id is None:
        rules, seats = chosen_rules(options.rules), _new_seats(name, options.seat or 0, options.opponents)
        terms: dict[str, Any] = {
            "seed": options.seed,
            "public": options.public,
            **options.time_control.settings(),
        }
        [seat] = keys.creating(server, None, lambda caller: caller.create_game(rules, seats, **terms))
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


def stay_and_play(server: Server, options: ConnectOptions) -> None:
    with closing(BotProcesses(options.spec)) as bots:
        player = keys.logged_in(server, options.as_player)
        server.connection.patience = options.retry_for or math.inf
        named = [*filter(None, [server.address.tournament_id]), *options.tournaments]
        plan = SessionOptions(
            ladder=(str(chosen_rules(options.rules)["game"]), options.seats) if options.ladder else None,
            concurrent=min(options.concurrent, options.games or options.concurrent),
            tournaments=list(dict.fromkeys(map(player.tournament, named))),
            accept_from=frozenset(name.lower() for name in options.accept_from),
            only_game=options.rules["game"],
            endless=options.stay or options.ladder or bool(options.accept_from),
            most_games=options.games,
            resign_on_error=options.resign_on_error,
            records=options.records,
        )
        show_session(BotSession(player, bots, plan, SessionPrinter(player, options.as_json)))
