"""A tournament's crosstable as JSON. A big one has 200,000 cells, so another process makes it."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial

import msgspec

from tilehall.common.competition.crosstable import crosstable
from tilehall.common.competition.results import Result
from tilehall.server.service.bot_pool import BotPool
from tilehall.server.service.fairness.identity import current_client
from tilehall.server.storage import fixtures
from tilehall.server.storage.store import Store
from tilehall.server.storage.tournaments import StoredTournament

# A few milliseconds' work, which is not worth a process.
MOST_COMPARISONS_IN_PLACE = 2000
TABLES_KEPT = 4


@dataclass
class _Kept:
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    names: Mapping[str, str] | None = None
    games: int = -1
    encoded: bytes = b""


def _encode(names: Mapping[str, str], stored_results: str) -> tuple[int, bytes]:
    """The number of games, and their crosstable. `names` has each entrant's, by its id."""
    index = {player: number for number, player in enumerate(sorted(names, key=names.__getitem__))}
    results = [
        Result([index[player] for player in players.split()], [*map(int, ranks.split())])
        for players, ranks in msgspec.json.decode(stored_results)
    ]
    return len(results), msgspec.json.encode(crosstable(sorted(names.values()), results))


class Crosstables:
    def __init__(self, store: Store, pool: BotPool) -> None:
        self._store = store
        self._pool = pool
        self._kept: dict[str, _Kept] = {}

    async def encoded(self, tournament: StoredTournament, names: Mapping[str, str]) -> bytes:
        seats = tournament.terms.seats
        read = partial(self._store.query, fixtures.results_as_json, self._store.database, tournament.id)
        if tournament.games_played * seats * (seats - 1) <= MOST_COMPARISONS_IN_PLACE:
            return _encode(names, await read())[1]
        kept = self._kept.pop(tournament.id, None) or _Kept()
        self._kept = dict([*self._kept.items(), (tournament.id, kept)][-TABLES_KEPT:])
        async with kept.lock:
            if kept.games < tournament.games_played or kept.names != names:
                results = await read()
                async with self._pool.process(current_client()):
                    kept.games, kept.encoded = await self._pool.run(_encode, names, results)
                kept.names = names
            return kept.encoded
