"""What a worker counts. The server supplies the instruments."""

from typing import NamedTuple

from prometheus_client import Counter, Gauge


class Meters(NamedTuple):
    games_created: Counter
    moves: Counter
    commits: Counter
    database_errors: Counter
    waiters: Gauge
    cached_games: Gauge
    queued_bots: Gauge
