"""Start-up time, memory and the size of a stored game."""

import asyncio
import statistics
import time
from pathlib import Path

from benchmarks.client import connect, new_game, run
from benchmarks.rig import megabytes, scratch_database, show, verdict
from benchmarks.workloads import Tally, play_batch_of_games
from tests.support.server import Server, eventually
from tilehall.server.serving import allow_many_connections

WAITERS = 5000
CLOCK = {"seconds_per_move": 30, "bank_seconds": 600, "increment_seconds": 2}


def _start_up() -> tuple[float, float, float]:
    with scratch_database("SQLite") as scratch:
        seconds = []
        for _ in ("new database", "existing database"):
            start = time.perf_counter()
            with Server(scratch.url) as server:
                seconds.append(time.perf_counter() - start)
                idle = megabytes(server.process.pid)
    return seconds[0], seconds[1], idle


def _kilobytes_a_game(batches: int = 16) -> float:
    """The whole file counts, so it takes many games for its empty tables not to matter."""

    async def play(port: int) -> None:
        for _ in range(batches):
            await play_batch_of_games(await connect(port), "blockers", Tally(), 256, **CLOCK)

    with scratch_database("SQLite") as scratch:
        with Server(scratch.url) as server:
            run(play(server.port))
        folder = Path(scratch.url.removeprefix("sqlite:///")).parent
        return sum(file.stat().st_size for file in folder.iterdir()) / (batches * 256) / 1000


def _with_waiters(database: str) -> tuple[float, float]:
    """Megabytes with each waiter in a game of its own, and the seconds that SIGTERM then takes."""

    async def wait(server: Server) -> tuple[float, float]:
        creator, answers = await connect(server.port), []
        for _ in range(WAITERS // 500):
            for created in (await creator.call("/v1/batch/games", {"games": [new_game()] * 500}))["results"]:
                path = f"/v1/games/{created['game']['id']}?wait=60"
                answers.append((await connect(server.port)).send(path, None, created["tokens"][1]))
        eventually(lambda: server.metric("tilehall_waiters") == WAITERS)
        memory, start = megabytes(server.process.pid), time.perf_counter()
        assert await asyncio.to_thread(server.stop) == 0
        seconds = time.perf_counter() - start
        await asyncio.wait_for(asyncio.gather(*answers), 10)
        return memory, seconds

    allow_many_connections()
    with scratch_database(database) as scratch, Server(scratch.url) as server:
        return run(wait(server))


def report() -> None:
    first, later, idle = map(statistics.median, zip(*(_start_up() for _ in range(5)), strict=True))
    rows = [
        ("First answer, new database", first, 1.5, "s"),
        ("First answer, existing database", later, 1.5, "s"),
        ("Memory when idle", idle, 120, "MB"),
        ("A finished four-seat game of Blockers with a clock, in SQLite", _kilobytes_a_game(), 4, "KB"),
    ]
    for database in ("SQLite", "PostgreSQL"):
        memory, seconds = _with_waiters(database)
        rows.append((f"Memory with {WAITERS:,} waiters, {database}", memory, 300, "MB"))
        rows.append((f"SIGTERM to exit with those waiters, {database}", seconds, 5, "s"))
    show(
        "Footprint of one worker",
        ["What", "Measured", "Target"],
        (
            [what, f"{value:.3g} {unit}", f"under {most} {unit} {verdict(value < most)}"]
            for what, value, most, unit in rows
        ),
    )
