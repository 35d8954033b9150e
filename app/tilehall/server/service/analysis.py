"""Hints and analyses, within each client's share of thinking."""

import asyncio
from collections import OrderedDict

from tilehall.server.service.bot_pool import BotPool
from tilehall.server.service.fairness.identity import current_client
from tilehall_engine.analysis import AnalysedMove, HintMove, analyse, hint
from tilehall_engine.errors import Forbidden
from tilehall_engine.shapes import Record
from tilehall_engine.table import Table, views

# About as long as one of `expert`'s moves, which is the most that another client then waits.
PLIES_AT_ONCE = 8
ANALYSES_KEPT = 64


class Analysis:
    def __init__(self, pool: BotPool) -> None:
        self._pool = pool
        self._kept: OrderedDict[str, list[AnalysedMove]] = OrderedDict()

    async def hint(self, table: Table, seat: int) -> list[HintMove]:
        if table.header.source in ("ladder", "tournament"):
            raise Forbidden(f"There are no hints in a {table.header.source} game.")
        view = views.game_view(table, seat)
        return await self._pool.compute(hint, view) if view["legal_moves"] else []

    async def of_game(self, table: Table) -> list[AnalysedMove]:
        record, game_id = views.record(table), table.header.id
        if (moves := self._kept.pop(game_id, None)) is None:
            with self._pool.quota.slot():
                starts = range(0, table.ply, PLIES_AT_ONCE)
                parts = await asyncio.gather(*(self._of_plies(record, start) for start in starts))
            moves = [move for part in parts for move in part]
        self._kept[game_id] = moves
        if len(self._kept) > ANALYSES_KEPT:
            self._kept.popitem(last=False)
        return moves

    async def _of_plies(self, record: Record, start: int) -> list[AnalysedMove]:
        async with self._pool.process(current_client()):
            return await self._pool.run(analyse, record, start, start + PLIES_AT_ONCE)
