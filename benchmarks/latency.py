"""How soon a waiter on another server hears of a move, and how reads fare while bots think."""

import asyncio
import random
import time

from benchmarks.client import connect, new_game, run
from benchmarks.rig import DATABASES, percentile, scratch_database, show, verdict
from benchmarks.workloads import play_against
from tests.support.server import Server


async def _across_servers(ports: list[int], games: int = 6) -> list[float]:
    """Each seat of a two-seat game talks to its own server."""
    connections, samples = [await connect(port) for port in ports], []
    for _ in range(games):
        created = await connections[0].call("/v1/games", new_game(seats=2))
        path, view = f"/v1/games/{created['game']['id']}", created["game"]
        while view["legal_moves"]:
            mover, other = view["you"], 1 - view["you"]
            heard = asyncio.create_task(
                connections[other].call(f"{path}?wait=30", None, created["tokens"][other])
            )
            await asyncio.sleep(random.uniform(0.01, 0.02))
            start, move = time.perf_counter(), {"move": view["legal_moves"][0], "ply": view["ply"]}
            await connections[mover].send(f"{path}/moves", move, created["tokens"][mover])
            view = await heard
            samples.append(connections[other].answered_at - start)
    return samples


async def _while_bots_think(port: int) -> list[float]:
    reader = await connect(port)
    created = await reader.call("/v1/games", new_game())
    thinking = [
        asyncio.create_task(play_against(port, game, ["expert"] * 3)) for game in ["blockers", "m"] * 4
    ]
    samples = []
    for _ in range(1500):
        await asyncio.sleep(0.005)
        samples.append(await reader.timed(f"/v1/games/{created['game']['id']}", None, created["tokens"][0]))
    assert all(task.cancel() for task in thinking)
    return samples


def report() -> None:
    rows = []
    for database in DATABASES:
        with scratch_database(database) as scratch, Server(scratch.url) as one, Server(scratch.url) as other:
            for what, samples, most in (
                (
                    "Sending a move until a waiter on another server has it",
                    run(_across_servers([one.port, other.port])),
                    50,
                ),
                ("get_game while experts think in eight other games", run(_while_bots_think(one.port)), 20),
            ):
                median, tail = (percentile(samples, share) * 1000 for share in (0.5, 0.99))
                rows.append(
                    [what, database, f"{median:.1f}", f"{tail:.1f}", f"under {most} {verdict(tail < most)}"]
                )
    show("Latency", ["What", "Database", "p50 ms", "p99 ms", "Target"], rows)
