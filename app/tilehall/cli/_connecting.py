"""Does what the options of `tilehall connect` ask for."""

import math
import shlex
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
from tilehall.client.address import Address, path_of, with_id
from tilehall.client.connection import Connection
from tilehall.client.errors import Refused
from tilehall.client.keys import find_key, required_key
from tilehall.client.player import RemotePlayer
from tilehall.client.seat import RemoteSeat
from tilehall.client.tournament import RemoteTournament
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


def play_one_game(address: Address, connection: Connection, options: Options) -> None:
    with closing(open_bot(options.spec, Setting(show_output=True))) as bot:
        # A bot that cannot even load should not take a seat.
        prepare_bot(bot, options.spec)
        seat, credentials = _take_seat(address, connection, options)
        keeping = ["--record", str(options.record)] if options.record else []
        resume = shlex.join(["tilehall", "connect", seat.url, options.spec, *keeping, *credentials])
        show_play(seat, bot, options.spec, resume, options.record, options.as_json, options.resign_on_error)


def _take_seat(address: Address, connection: Connection, options: Options) -> tuple[RemoteSeat, list[str]]:
    """The seat, and the options that take it up again."""
    name = public_name_for(options.spec) if options.name is None else options.name
    if address.game_id is None:
        game = {
            "rules": chosen_rules(options.rules),
            "seats": _new_seats(name, options.seat or 0, options.opponents),
            "seed": options.seed,
            **options.time_control.settings(),
            "public": options.public,
        }
        try:
            seat = RemoteSeat.create(connection, game, options.create_key)
        except Refused as refusal:
            # A server with a create key also lets its registered players create games.
            if refusal.code != "token_required" or not (key := find_key(address.server, options.as_player)):
                raise
            seat = RemoteSeat.create(connection, game, key=key)
    elif options.token:
        seat = RemoteSeat(connection, address.game_id, options.token)
    elif player := _joining_player(address, connection, options.as_player):
        return player.join(address.game_id, options.seat), ["--as", player.name] if options.as_player else []
    else:
        seat = RemoteSeat.join(connection, address.game_id, name, options.seat)
    return seat, ["--token", "KEY" if seat.token.startswith("thk_") else seat.token]


def _joining_player(address: Address, connection: Connection, name: str | None) -> RemotePlayer | None:
    """The one who was asked for, or else whoever is logged in, if the game has a seat for that player."""
    if name is not None:
        return RemotePlayer.with_key(connection, required_key(address.server, name))
    seats = connection.request("GET", path_of("games", address.game_id or ""), expect="seats")["seats"]
    expected = {seat.get("invited") or seat.get("player") for seat in seats} - {None}
    if expected and (key := find_key(address.server, None)):
        player = RemotePlayer.with_key(connection, key)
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


def stay_and_play(address: Address, connection: Connection, options: Options) -> None:
    server = Address(address.server)
    ids = [
        address.tournament_id,
        *(with_id(server, "tournament_id", text).tournament_id for text in options.tournaments),
    ]
    with closing(BotPool(options.spec)) as bots:
        player = RemotePlayer.with_key(connection, required_key(address.server, options.as_player))
        connection.patience = options.retry_for or math.inf
        wishes = Wishes(
            ladder={"game": chosen_rules(options.rules)["game"], "seats": options.seats}
            if options.ladder
            else None,
            concurrent=min(options.concurrent, options.games or options.concurrent),
            tournaments=[
                RemoteTournament(connection, each, player.key) for each in dict.fromkeys(ids) if each
            ],
            accept_from=frozenset(name.lower() for name in options.accept_from),
            only_game=options.rules["game"],
            endless=options.stay or options.ladder or bool(options.accept_from),
            most_games=options.games,
            resign_on_error=options.resign_on_error,
        )
        show_stay(Stay(player, bots, wishes, ShownResults(player, options.records, options.as_json)))
