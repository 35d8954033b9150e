"""Ways of playing random games against a server, each until it is cancelled."""

import asyncio
import random
import secrets
import time
from dataclasses import dataclass, field
from typing import Any

from benchmarks.client import Connection, connect, new_game

SEATS = 4
TABLES = 64


@dataclass
class Tally:
    moves: int = 0
    # Seconds from sending a move until the next mover has its view.
    latencies: list[float] = field(default_factory=list)


async def _play_seat(
    connection: Connection, game_id: str, token: str, sent: list[float], tally: Tally
) -> None:
    view = await connection.call(f"/v1/games/{game_id}?wait=30", None, token)
    while view["legal_moves"]:
        if sent:
            tally.latencies.append(connection.answered_at - sent.pop())
            tally.moves += 1
        move = {"move": random.choice(view["legal_moves"]), "ply": view["ply"]}
        sent.append(time.perf_counter())
        view = await connection.call(f"/v1/games/{game_id}/moves?wait=30", move, token)
    assert view["status"] == "finished"


async def register(connection: Connection) -> tuple[str, str]:
    """A new player's name and key."""
    name = secrets.token_hex(8)
    return name, (await connection.call("/v1/players", {"name": name}))["key"]


async def create_with_keys(
    connection: Connection, game: str, players: list[tuple[str, str]], **fields: object
) -> tuple[str, list[str]]:
    """The id of a started game of these players, and their seats' tokens."""
    request = {**new_game(game, **fields), "seats": [{"player": name} for name, _ in players]}
    created = await connection.call("/v1/games", request, players[0][1])
    path = f"/v1/games/{created['game']['id']}/join"
    joined = [await connection.call(path, {}, key) for _, key in players[1:]]
    return created["game"]["id"], [created["tokens"][0], *(seat["token"] for seat in joined)]


async def _play_table(
    port: int, game: str, tally: Tally, seated_by: str, ahead: int, start: asyncio.Barrier, **fields: Any
) -> None:
    connections = [await connect(port) for _ in range(SEATS)]
    players = [] if seated_by == "tokens" else [await register(connection) for connection in connections]

    async def create() -> tuple[str, list[str]]:
        if players:
            game_id, tokens = await create_with_keys(connections[0], game, players, **fields)
            return game_id, [key for _, key in players] if seated_by == "keys" else tokens
        created = await connections[0].call("/v1/games", new_game(game, SEATS, **fields))
        return created["game"]["id"], created["tokens"]

    made = [await create() for _ in range(ahead)]
    await start.wait()
    while True:
        game_id, tokens = made.pop() if made else await create()
        sent: list[float] = []
        seats = zip(connections, tokens, strict=True)
        await asyncio.gather(*(_play_seat(seat, game_id, token, sent, tally) for seat, token in seats))
        tally.moves += 1


async def live_tables(
    port: int, game: str, tally: Tally, seated_by: str = "tokens", ahead: int = 0, **fields: Any
) -> None:
    """Each seat has its own connection and loops on `play_move?wait=`.

    `seated_by` is `tokens`, `keys`, or `players' tokens` for players who move with their seats' tokens.
    Each table makes `ahead` games before the first move, and any more as it needs them.
    """
    start = asyncio.Barrier(TABLES)
    await asyncio.gather(
        *(_play_table(port, game, tally, seated_by, ahead, start, **fields) for _ in range(TABLES))
    )


async def play_against(port: int, game: str, bots: list[str]) -> None:
    connection = await connect(port)
    while True:
        created = await connection.call(
            "/v1/games", {**new_game(game), "seats": [{}, *({"bot": bot} for bot in bots)]}
        )
        view, token = created["game"], created["tokens"][0]
        while view["status"] == "playing":
            path = f"/v1/games/{view['id']}"
            move = {"move": view["legal_moves"][0], "ply": view["ply"]} if view["legal_moves"] else None
            view = await connection.call(f"{path}/moves?wait=30" if move else f"{path}?wait=30", move, token)


async def play_to_the_end(
    connection: Connection, tokens: dict[str, list[str]], views: list[Any], tally: Tally
) -> None:
    """A move of each game in every request. `tokens` holds those of all its seats."""
    while views:
        items = [
            {
                "game_id": view["id"],
                "tokens": tokens[view["id"]],
                "move": random.choice(view["legal_moves"]),
                "ply": view["ply"],
            }
            for view in views
        ]
        start = time.perf_counter()
        results = (await connection.call("/v1/batch/moves", {"items": items}))["results"]
        tally.latencies.append(connection.answered_at - start)
        tally.moves += len(results)
        views = [result["game"] for result in results if result["game"]["status"] == "playing"]


async def play_batch_of_games(
    connection: Connection, game: str, tally: Tally, count: int = 256, **fields: Any
) -> None:
    answer = await connection.call("/v1/batch/games", {"games": [new_game(game, SEATS, **fields)] * count})
    tokens = {result["game"]["id"]: result["tokens"] for result in answer["results"]}
    await play_to_the_end(connection, tokens, [result["game"] for result in answer["results"]], tally)


async def self_play(port: int, game: str, tally: Tally) -> None:
    """One client plays all seats of 256 games, a move of each in every request."""
    connection = await connect(port)
    while True:
        await play_batch_of_games(connection, game, tally)
