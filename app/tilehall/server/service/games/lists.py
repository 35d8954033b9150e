"""Pages of games and of their records."""

from dataclasses import dataclass

from tilehall.server.schemas.games import RecordList
from tilehall.server.service.fairness.scheduler import Scheduler
from tilehall.server.service.games.cache import GameCache
from tilehall.server.service.games.showing import Presenter
from tilehall.server.service.players.accounts import Accounts
from tilehall.server.storage.games import listing
from tilehall.server.storage.games.listing import ListedGame
from tilehall.server.storage.paging import Page
from tilehall.server.storage.store import Store


@dataclass
class Lists:
    _store: Store
    _cache: GameCache
    _accounts: Accounts
    _show: Presenter
    _scheduler: Scheduler

    async def public(
        self, status: str | None, game: str | None, limit: int, before: int | None
    ) -> Page[ListedGame]:
        filters = {name: value for name, value in (("status", status), ("game", game)) if value}
        return await self._store.query(listing.public_games, filters, limit, before)

    async def of_player(
        self, name: str, asker: str | None, status: str | None, limit: int, before: int | None
    ) -> Page[ListedGame]:
        player = (await self._accounts.named(name)).id
        return await self._store.query(
            listing.games_of_player, player, status, player == asker, limit, before
        )

    async def records(self, finished: Page[ListedGame]) -> RecordList:
        records = []
        for game in await self._cache.load([game.header.id for game in finished.items]):
            await self._scheduler.checkpoint()
            records.append(self._show.record(game.current()))
        return {"records": records, "next_cursor": finished.next_cursor}
