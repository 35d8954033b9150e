"""What a worker counts for Prometheus. Like loggers, these belong to the process."""

from prometheus_client import Counter, Gauge, Histogram, disable_created_metrics

disable_created_metrics()  # type: ignore[no-untyped-call]

GAMES_CREATED = Counter("tilehall_games_created", "Games committed")
MOVES = Counter("tilehall_moves", "Moves committed, those of bots and imports included")
COMMITS = Counter("tilehall_commits", "Transactions that committed games' events")
DATABASE_ERRORS = Counter("tilehall_database_errors", "Database calls that failed")
WAITERS = Gauge("tilehall_waiters", "Open waits and event streams", multiprocess_mode="livesum")
CACHED_GAMES = Gauge("tilehall_cached_games", "Games held in memory", multiprocess_mode="livesum")
QUEUED_BOTS = Gauge("tilehall_queued_bots", "Bots thinking or waiting to", multiprocess_mode="livesum")
REQUEST_SECONDS = Histogram(
    "tilehall_request_seconds",
    "Time to answer a request, its wait included",
    ["operation", "status"],
    buckets=[0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 15, 65],
)
