"""Does what the options of `tilehall connect` ask for."""

import math
from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any, Self

import click

from tilehall.arena.remote.bot_pool import BotPool
from tilehall.arena.remote.stay import Stay, Wishes
from tilehall.arena.runner.child import Setting
from tilehall.arena.runner.programs import open_bot, prepare_bot
from tilehall.arena.runner.specs import public_name_for
from tilehall.cli._kit import chosen_rules, take_time_control
from tilehall.cli._terminal.remote_game import show_play
from tilehall.cli._terminal.staying import ShownResults, show_stay
from tilehall.client import RemotePlayer, RemoteSeat, Server, keys
from tilehall.common.shell import command_line
from tilehall_engine.bots import BOT_NAMES
from tilehall_engine.table import TimeControl


@dataclass(frozen=True)
class Options:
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


def play_one_game(server: Server, game_id: str | None, options: Options) -> None:
    with closing(open_bot(options.spec, Setting(show_output=True))) as bot:
        # A bot that cannot even load should not take a seat.
        prepare_bot(bot, options.spec)
        seat, credentials = _take_seat(server, game_id, options)
        keeping = ["--record", str(options.record)] if options.record else []
        resume = command_line(["tilehall", "connect", seat.url, options.spec, *keeping, *credentials])
        show_play(seat, bot, options.spec, resume, options.record, options.as_json, options.resign_on_error)


def _take_seat(server: Server, game_id: str | None, options: Options) -> tuple[RemoteSeat, list[str]]:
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
    elif player := _joining_player(server, game_id, options.as_player):
        return player.join(game_id, seat=options.seat), ["--as", player.name] if options.as_player else []
    else:
        seat = server.join(game_id, name=name, seat=options.seat)
    return seat, ["--token", "KEY" if seat.token.startswith("thk_") else seat.token]


def _joining_player(server: Server, game_id: str, name: str | None) -> RemotePlayer | None:
    """The one who was asked for, or else whoever is logged in, if the game has a seat for that player."""
    if name is not None:
        return keys.logged_in(server, name)
    expected = {seat["invited"] or seat["player"] for seat in server.game(game_id)["seats"]} - {None}
    if expected and keys.find_key(server.url, None):
        player = keys.logged_in(server)
        return player if player.name in expected else None
    return None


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


def stay_and_play(server: Server, options: Options) -> None:
    with closing(BotPool(options.spec)) as bots:
        player = keys.logged_in(server, options.as_player)
        server.connection.patience = options.retry_for or math.inf
        named = [*filter(None, [server.address.tournament_id]), *options.tournaments]
        wishes = Wishes(
            ladder=(str(chosen_rules(options.rules)["game"]), options.seats) if options.ladder else None,
            concurrent=min(options.concurrent, options.games or options.concurrent),
            tournaments=list(dict.fromkeys(map(player.tournament, named))),
            accept_from=frozenset(name.lower() for name in options.accept_from),
            only_game=options.rules["game"],
            endless=options.stay or options.ladder or bool(options.accept_from),
            most_games=options.games,
            resign_on_error=options.resign_on_error,
        )
        show_stay(Stay(player, bots, wishes, ShownResults(player, options.records, options.as_json)))
