"""How soon each of 1,000 waiting players is told of its turn."""

import asyncio
import gc
import random
import time
from typing import Any

from benchmarks.client import Connection, connect, run
from benchmarks.rig import DATABASES, percentile, scratch_database, show, verdict
from benchmarks.workloads import create_with_keys, register
from tests.support.server import Server
from tilehall.server.serving import allow_many_connections

PLAYERS = 1000
MEAN_THINKING_SECONDS = 4
SECONDS = 15


async def _play(connection: Connection, key: str, sent: dict[str, float], samples: list[float]) -> None:
    async def move(view: dict[str, Any]) -> None:
        await asyncio.sleep(random.uniform(0, 2 * MEAN_THINKING_SECONDS))
        sent[view["id"]] = time.perf_counter()
        await mover.send(
            f"/v1/games/{view['id']}/moves", {"move": view["legal_moves"][0], "ply": view["ply"]}, key
        )

    mover, cursor, moving = await connect(connection.port), "", set()
    # The server closes a connection that has never asked for anything.
    await mover.send("/healthz")
    while True:
        # It waits on while it thinks, so all players are waiting all the time.
        awaiting = await connection.call(f"/v1/me/turns?wait=60&cursor={cursor}", None, key)
        cursor = awaiting["cursor"]
        for view in awaiting["turns"]:
            if view["id"] in sent:
                samples.append(connection.answered_at - sent.pop(view["id"]))
            moving.add(asyncio.create_task(move(view)))


async def _told_of_turns(port: int) -> list[float]:
    connections = [await connect(port) for _ in range(PLAYERS)]
    players = [await register(connection) for connection in connections]
    for first in range(0, PLAYERS, 2):
        await create_with_keys(
            connections[first], "blockers", players[first : first + 2], seconds_per_move=60
        )
    samples: list[float] = []
    sent: dict[str, float] = {}
    playing = [
        asyncio.create_task(_play(connection, key, sent, samples))
        for connection, (_, key) in zip(connections, players, strict=True)
    ]
    await asyncio.sleep(2 * MEAN_THINKING_SECONDS)
    samples.clear()
    await asyncio.sleep(SECONDS)
    assert all(task.cancel() for task in playing)
    return samples


def report() -> None:
    allow_many_connections()
    # This process's own pauses would be counted as the server's.
    gc.disable()
    rows = []
    for database in DATABASES:
        with (
            scratch_database(database) as scratch,
            Server(scratch.url, max_registrations_an_hour=PLAYERS) as server,
        ):
            samples = run(_told_of_turns(server.port))
        median, tail = (percentile(samples, share) * 1000 for share in (0.5, 0.99))
        rows.append(
            [
                database,
                f"{len(samples) / SECONDS:.0f}",
                f"{median:.1f}",
                f"{tail:.1f}",
                f"under 50 {verdict(tail < 50)}",
            ]
        )
    gc.enable()
    title = f"From sending a move until the next player's list_turns answers, with {PLAYERS:,} waiting"
    show(title, ["Database", "Turns/s", "p50 ms", "p99 ms", "Target"], rows)
