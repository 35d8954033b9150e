"""Prometheus metrics. Several workers share theirs through files in PROMETHEUS_MULTIPROC_DIR."""

import os
from pathlib import Path

from prometheus_client import (
    REGISTRY,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    disable_created_metrics,
    generate_latest,
    multiprocess,
)

disable_created_metrics()  # type: ignore[no-untyped-call]

REQUEST_SECONDS = Histogram(
    "tilehall_request_seconds",
    "Time to answer a request, its wait included",
    ["operation", "status"],
    buckets=[0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 15, 65],
)
GAMES_CREATED = Counter("tilehall_games_created", "Games committed")
MOVES = Counter("tilehall_moves", "Moves committed, those of bots and imports included")
COMMITS = Counter("tilehall_commits", "Transactions committed")
DATABASE_ERRORS = Counter("tilehall_database_errors", "Database calls that failed")
WAITERS = Gauge("tilehall_waiters", "Open waits and event streams", multiprocess_mode="livesum")
CACHED_GAMES = Gauge("tilehall_cached_games", "Games held in memory", multiprocess_mode="livesum")
QUEUED_BOTS = Gauge("tilehall_queued_bots", "Bots thinking or waiting to", multiprocess_mode="livesum")


def exposition() -> bytes:
    folder = os.environ.get("PROMETHEUS_MULTIPROC_DIR")
    if folder is None:
        return generate_latest(REGISTRY)
    _forget_dead_workers(Path(folder))
    registry = CollectorRegistry()
    multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return generate_latest(registry)


def _forget_dead_workers(folder: Path) -> None:
    """A killed worker cannot withdraw its gauges, so whoever reads them does."""
    if os.name != "posix":
        return
    for file in folder.glob("gauge_livesum_*.db"):
        try:
            os.kill(int(file.stem.rpartition("_")[2]), 0)
        except ProcessLookupError:
            file.unlink(missing_ok=True)
