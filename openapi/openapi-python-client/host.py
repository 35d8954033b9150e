"""Hosts a game in each room of a chat, with one waiting request and no rules. Usage: python host.py URL

Standard input and output stand in for the chat. A line is `ROOM PERSON: TEXT`, and the text is a move,
`moves`, or a new game such as `new m ada bob greedy`. The host writes `ROOM: TEXT` to a whole room, and
`ROOM @PERSON: TEXT` to one person.
"""

import asyncio
import os
import secrets
import sys
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any, TypeVar

import httpx
from tilehall_client import AuthenticatedClient
from tilehall_client.api.batch import watch_games
from tilehall_client.api.games import create_game, get_game, get_picture
from tilehall_client.api.play import play_move
from tilehall_client.models import (
    BlockersEffects,
    BlockersOptions,
    CreateGame,
    FinishedEvent,
    MEffects,
    MOptions,
    MoveEvent,
    PlayMove,
    Problem,
    SeatSetup,
    WatchGames,
    WatchItem,
)
from tilehall_client.models.bot_name import BOT_NAME_VALUES
from tilehall_client.types import Response

T = TypeVar("T")
GAMES = {"blockers": BlockersOptions(), "m": MOptions()}
# The most games that one request can watch.
MOST_ROOMS = 512


class Refused(Exception):
    """Its message is for the person who typed."""


@dataclass
class Room:
    name: str
    game_id: str
    names: list[str]
    tokens: list[str | None]
    told_event: int = 0
    shown_ply: int = 0


rooms: dict[str, Room] = {}
rooms_changed = asyncio.Event()
connections = httpx.AsyncHTTPTransport()


def client(token: str | None = None) -> AuthenticatedClient:
    """A seat's client or the host's own, on shared connections. A server without a create key ignores it."""
    settings = {
        "base_url": sys.argv[1],
        "timeout": httpx.Timeout(60),
        "httpx_args": {"transport": connections},
    }
    if token:
        return AuthenticatedClient(token=token, **settings)
    create_key = os.environ.get("TILEHALL_CREATE_KEY", "")
    return AuthenticatedClient(token=create_key, prefix="", auth_header_name="X-Create-Key", **settings)


async def call(operation: Callable[..., Awaitable[Response[T | Problem]]], *path: str, **options: Any) -> T:
    """Repeats a request until it is answered. A `ply` or an idempotency key makes that safe."""
    while True:
        try:
            response = await operation(*path, **options)
            if response.status_code < 500:
                break
        except httpx.TransportError as error:
            print(f"No answer from the server: {error!r}", file=sys.stderr)
        await asyncio.sleep(1)
    if response.parsed is None or isinstance(response.parsed, Problem):
        raise Refused(getattr(response.parsed, "detail", response.status_code.phrase))
    return response.parsed


def say(to: str, text: str) -> None:
    print(*(f"{to}: {line}" for line in text.splitlines()), sep="\n", flush=True)


def narrate(move: MoveEvent, names: list[str]) -> str:
    did, words = move.effects, [f"{names[move.seat]} played {move.move}"]
    if isinstance(did, BlockersEffects) and did.captured:
        words.append(f"it captures {did.captured}")
    if isinstance(did, MEffects):
        for paid in did.chips:
            why = f"{len(did.touched)} tiles touched" if paid.reason == "touch" else "the exchange"
            words.append(f"{names[paid.from_seat]} pays {names[paid.to_seat]} {paid.count} for {why}")
        for line in did.lines:
            whys = [f"it shares {' and '.join(match.features)} with {match.tile}" for match in line.matches]
            words.append(
                f"the {line.direction} scores, as {', '.join(whys) or f'it is {len(line.cells)} long'}"
            )
    return "; ".join(words)


async def show_turn(room: Room) -> None:
    game = await call(get_game.asyncio_detailed, room.game_id, client=client())
    # If there is more to tell, the turn is shown after that.
    if (
        game.last_event_id == room.told_event
        and game.to_move is not None
        and (token := room.tokens[game.to_move])
    ):
        # A real chat would ask for "png".
        table = await call(
            get_picture.asyncio_detailed, game.id, client=client(token), format_="text", ply=game.ply
        )
        room.shown_ply = game.ply
        say(f"{room.name} @{room.names[game.to_move]}", f"{table}Your move.")


async def start_game(room_name: str, game: str = "", *names: str) -> None:
    if game not in GAMES or len(set(names)) < len(names):
        raise Refused(f"Type new, then {' or '.join(GAMES)}, then each player's name once.")
    if room_name in rooms or len(rooms) == MOST_ROOMS:
        raise Refused("Wait for a game to end.")
    seats = [SeatSetup(bot=name) if name in BOT_NAME_VALUES else SeatSetup(name=name) for name in names]
    body, key = CreateGame(GAMES[game], seats), secrets.token_hex(16)
    created = await call(create_game.asyncio_detailed, client=client(), body=body, idempotency_key=key)
    room = Room(room_name, created.game.id, list(names), created.tokens)
    await show_turn(room)
    rooms[room_name] = room
    rooms_changed.set()


async def hear(room_name: str, person: str, text: str) -> None:
    if text.lower().split()[:1] == ["new"]:
        return await start_game(room_name, *text.split()[1:])
    room = rooms.get(room_name)
    token = room and dict(zip(room.names, room.tokens, strict=True)).get(person)
    if not room or not token:
        raise Refused("You have no seat here. To start a game, type something like: new m ada bob greedy")
    if text.lower() == "moves":
        game = await call(get_game.asyncio_detailed, room.game_id, client=client(token))
        say(f"{room_name} @{person}", " ".join(game.legal_moves) or "It is not your turn.")
    else:
        # With the ply that was shown, a late message cannot become a move in another position.
        move = PlayMove(text, room.shown_ply)
        await call(play_move.asyncio_detailed, room.game_id, client=client(token), body=move)


async def watch() -> None:
    """The one waiting request. It is made anew when a game is added."""
    while True:
        rooms_changed.clear()
        if not rooms:
            await rooms_changed.wait()
            continue
        watched = {room.game_id: room for room in rooms.values()}
        body = WatchGames([WatchItem(room.game_id, room.told_event) for room in rooms.values()])
        answer = asyncio.create_task(call(watch_games.asyncio_detailed, client=client(), body=body, wait=30))
        change = asyncio.create_task(rooms_changed.wait())
        _, waiting = await asyncio.wait([answer, change], return_when=asyncio.FIRST_COMPLETED)
        for task in waiting:
            task.cancel()
        for news in [] if answer in waiting else answer.result().results:
            room = watched[news.game_id]
            room.told_event = news.last_event_id
            ending = news.error and news.error.detail
            for event in news.events:
                if isinstance(event, MoveEvent):
                    say(room.name, narrate(event, room.names))
                elif isinstance(event, FinishedEvent):
                    ending = f"The game is won by {' and '.join(room.names[s] for s in event.score.winners)}."
            if ending:
                say(rooms.pop(room.name).name, ending)
            else:
                await show_turn(room)


async def main() -> None:
    async with asyncio.TaskGroup() as tasks:
        watching = tasks.create_task(watch())
        while line := await asyncio.to_thread(sys.stdin.readline):
            sender, _, text = line.partition(":")
            room_name, _, person = sender.strip().partition(" ")
            try:
                await hear(room_name, person, text.strip())
            except Refused as refusal:
                say(f"{room_name} @{person}", str(refusal))
        watching.cancel()


asyncio.run(main())
