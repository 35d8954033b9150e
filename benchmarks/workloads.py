"""Ways of playing random games against a server, each until it is cancelled."""

import asyncio
import random
import time
from dataclasses import dataclass, field
from typing import Any

from benchmarks.client import Connection, connect, new_game

SEATS = 4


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


async def _play_table(port: int, game: str, tally: Tally) -> None:
    connections = [await connect(port) for _ in range(SEATS)]
    while True:
        created = await connections[0].call("/v1/games", new_game(game, SEATS))
        sent: list[float] = []
        seats = zip(connections, created["tokens"], strict=True)
        await asyncio.gather(
            *(_play_seat(seat, created["game"]["id"], token, sent, tally) for seat, token in seats)
        )
        tally.moves += 1


async def live_tables(port: int, game: str, tally: Tally, tables: int = 64) -> None:
    """Each seat has its own connection and loops on `play_move?wait=`."""
    await asyncio.gather(*(_play_table(port, game, tally) for _ in range(tables)))


async def play_batch_of_games(connection: Connection, game: str, tally: Tally, count: int = 256) -> None:
    created = (await connection.call("/v1/batch/games", {"games": [new_game(game, SEATS)] * count}))[
        "results"
    ]
    tokens = {result["game"]["id"]: result["tokens"] for result in created}
    views: list[Any] = [result["game"] for result in created]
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


async def self_play(port: int, game: str, tally: Tally) -> None:
    """One client plays all seats of 256 games, a move of each in every request."""
    connection = await connect(port)
    while True:
        await play_batch_of_games(connection, game, tally)
