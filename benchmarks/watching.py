"""One `watch_games` of 512 games: how soon it hears of a move on another server, and what an answer costs."""

import asyncio
import random
import time

from benchmarks.client import connect, new_game, run
from benchmarks.rig import DATABASES, cpu_seconds, percentile, scratch_database, show, verdict
from tests.support.server import Server

GAMES = 512
MOVES = 400


async def _follow(playing: Server, watching: Server) -> tuple[list[float], float]:
    """Seconds from sending each move until the watch has it, and the watching server's CPU for each."""
    mover, host = await connect(playing.port), await connect(watching.port)
    games = (await mover.call("/v1/batch/games", {"games": [new_game(seats=2)] * GAMES}))["results"]
    seen = {each["game"]["id"]: 0 for each in games}

    def watch(seconds: int) -> asyncio.Task[dict]:
        items = [{"game_id": game_id, "after": after} for game_id, after in seen.items()]
        return asyncio.create_task(host.call(f"/v1/batch/events?wait={seconds}", {"items": items}))

    await watch(0)
    samples, before = [], cpu_seconds(watching.process.pid)
    for game in random.sample(games, MOVES):
        heard, view = watch(30), game["game"]
        await asyncio.sleep(random.uniform(0.005, 0.01))
        start, move = time.perf_counter(), {"move": view["legal_moves"][0], "ply": 0}
        await mover.send(f"/v1/games/{view['id']}/moves", move, game["tokens"][0])
        (result,) = (await heard)["results"]
        samples.append(host.answered_at - start)
        seen[result["game_id"]] = result["last_event_id"]
    return samples, (cpu_seconds(watching.process.pid) - before) / MOVES


def report() -> None:
    rows = []
    for database in DATABASES:
        with scratch_database(database) as scratch, Server(scratch.url) as one, Server(scratch.url) as other:
            samples, cpu = run(_follow(one, other))
        median, tail = (percentile(samples, share) * 1000 for share in (0.5, 0.99))
        rows.append(
            [
                database,
                f"{median:.1f}",
                f"{tail:.1f} {verdict(tail < 50)}",
                f"{cpu * 1000:.2f} {verdict(cpu < 0.002)}",
            ]
        )
    show("Watching 512 games, ms", ["Database", "p50", "p99, under 50", "CPU an answer, under 2"], rows)
