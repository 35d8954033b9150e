"""Server CPU for each move, beside boardgame.io, as the median of alternating runs."""

import asyncio
import json
import os
import statistics
import subprocess
import time
from collections.abc import Callable, Coroutine
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.client import run
from benchmarks.rig import cpu_seconds, percentile, scratch_database, scratch_folder, show, verdict
from benchmarks.workloads import Tally, live_tables, self_play
from tests.support.postgres import Postgres
from tests.support.server import Server

PEER = Path(__file__).parent / "boardgameio"
WARM_UP_SECONDS = 2
# For each table: enough for a run.
GAMES_AHEAD = 7
Workload = Callable[[int, str, Tally], Coroutine[Any, Any, None]]


class Figures(NamedTuple):
    cpu_us_per_move: float
    db_cpu_us_per_move: float
    client_cpu_us_per_move: float
    moves_per_s: float
    p50_ms: float
    p99_ms: float


def measure_tilehall(workload: Workload, database: str, game: str, seconds: float) -> Figures:
    async def load(server: Server, postgres: Postgres | None) -> Figures:
        def clocks() -> list[float]:
            database_cpu = cpu_seconds(postgres.pid) if postgres else 0
            return [cpu_seconds(server.process.pid), database_cpu, time.process_time(), time.perf_counter()]

        tally = Tally()
        playing = asyncio.create_task(workload(server.port, game, tally))
        while not tally.moves and not playing.done():
            await asyncio.sleep(0.05)
        await asyncio.sleep(WARM_UP_SECONDS)
        tally.moves, tally.latencies, before = 0, [], clocks()
        await asyncio.sleep(seconds)
        ours, theirs, client, wall = (after - start for after, start in zip(clocks(), before, strict=True))
        if playing.done():
            playing.result()
        playing.cancel()
        costs = (cpu * 1e6 / tally.moves for cpu in (ours + theirs, theirs, client))
        latencies = (percentile(tally.latencies, share) * 1000 for share in (0.5, 0.99))
        return Figures(*costs, tally.moves / wall, *latencies)

    with scratch_database(database) as scratch, Server(scratch.url, max_registrations_an_hour=1000) as server:
        return run(load(server, scratch.postgres))


def measure_peer(store: str, seconds: float) -> Figures:
    if not (PEER / "node_modules").exists():
        subprocess.run(
            ["npm", "install", "--no-package-lock", "--no-audit", "--no-fund"], cwd=PEER, check=True
        )
    with scratch_folder() as folder, Postgres() if store == "postgres" else nullcontext() as postgres:
        cluster = [postgres.port, postgres.pid] if postgres else []
        command = ["node", PEER / "bench.js", store, seconds, 64, folder, *cluster]
        output = subprocess.run([*map(str, command)], check=True, stdout=subprocess.PIPE).stdout
    figures = json.loads(output.splitlines()[-1])
    return Figures(*(figures[name] for name in Figures._fields))


CONTENDERS: dict[str, Callable[[float], Figures]] = {
    "Tilehall, SQLite": partial(measure_tilehall, live_tables, "SQLite", "blockers"),
    "boardgame.io, in memory": partial(measure_peer, "memory"),
    "Tilehall, SQLite, with a clock": partial(
        measure_tilehall, partial(live_tables, seconds_per_move=60), "SQLite", "blockers"
    ),
    "Tilehall, SQLite, players, by key": partial(
        measure_tilehall, partial(live_tables, seated_by="keys"), "SQLite", "blockers"
    ),
    "Tilehall, SQLite, players, by token": partial(
        measure_tilehall, partial(live_tables, seated_by="players' tokens"), "SQLite", "blockers"
    ),
    "Tilehall, SQLite, made ahead": partial(
        measure_tilehall, partial(live_tables, ahead=GAMES_AHEAD), "SQLite", "blockers"
    ),
    "Tilehall, SQLite, made ahead, by key": partial(
        measure_tilehall, partial(live_tables, seated_by="keys", ahead=GAMES_AHEAD), "SQLite", "blockers"
    ),
    "Tilehall, SQLite, batches": partial(measure_tilehall, self_play, "SQLite", "blockers"),
    "boardgame.io, flat file": partial(measure_peer, "flatfile"),
    "Tilehall, PostgreSQL": partial(measure_tilehall, live_tables, "PostgreSQL", "blockers"),
    "boardgame.io, PostgreSQL": partial(measure_peer, "postgres"),
    "Tilehall, PostgreSQL, batches": partial(measure_tilehall, self_play, "PostgreSQL", "blockers"),
    "Tilehall, SQLite, M": partial(measure_tilehall, live_tables, "SQLite", "m"),
    "Tilehall, SQLite, batches, M": partial(measure_tilehall, self_play, "SQLite", "m"),
}
TARGETS = [
    ("Tilehall, SQLite", "boardgame.io, flat file", 9),
    ("Tilehall, SQLite", "boardgame.io, in memory", 2.4),
    ("Tilehall, SQLite, with a clock", "Tilehall, SQLite", 0.87),
    ("Tilehall, SQLite, players, by key", "Tilehall, SQLite", 0.91),
    ("Tilehall, SQLite, players, by key", "Tilehall, SQLite, players, by token", 0.91),
    ("Tilehall, SQLite, made ahead", "boardgame.io, in memory", 2),
    ("Tilehall, SQLite, made ahead, by key", "Tilehall, SQLite, made ahead", 0.87),
    ("Tilehall, PostgreSQL", "boardgame.io, PostgreSQL", 6),
    ("Tilehall, SQLite, batches", "boardgame.io, in memory", 9),
]


def report(runs: int = 3, seconds: float = 5) -> None:
    rounds = [{name: measure(seconds) for name, measure in CONTENDERS.items()} for _ in range(runs)]
    medians = {
        name: Figures(*map(statistics.median, zip(*(results[name] for results in rounds), strict=True)))
        for name in sorted(CONTENDERS)
    }
    show(
        f"Four-seat games, Blockers unless it says M; medians of {runs} runs on {os.cpu_count()} cores",
        ["Server", "CPU µs a move", "of that, PostgreSQL", "Load generator", "Moves/s", "p50 ms", "p99 ms"],
        ([name, *(f"{figure:,.0f}" for figure in figures)] for name, figures in medians.items()),
    )
    rows = []
    for ours, theirs, target in TARGETS:
        ratio = medians[theirs].cpu_us_per_move / medians[ours].cpu_us_per_move
        rows.append([ours, theirs, f"{ratio:.2f}×", f"{target}× {verdict(ratio >= target)}"])
    show("Moves for the same CPU", ["Ours", "Peer", "Ratio", "Target"], rows)
