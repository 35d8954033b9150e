"""What awaits a player in all of its games, and the wait for more."""

from contextlib import nullcontext
from dataclasses import dataclass
from functools import partial

from tilehall.common import answers
from tilehall.server.schemas.errors import InvalidToken
from tilehall.server.schemas.games import game_summary
from tilehall.server.schemas.tournaments import tournament_summary
from tilehall.server.service.credentials import NO_PLAYERS_KEY
from tilehall.server.service.fairness.scheduler import Scheduler
from tilehall.server.service.games.cache import GameCache
from tilehall.server.service.games.showing import Presenter
from tilehall.server.service.players.accounts import Accounts
from tilehall.server.service.waiting import Disconnect
from tilehall.server.service.watching import Watch
from tilehall.server.storage.notices import NoticeReader, Notices
from tilehall.server.storage.players import StoredPlayer
from tilehall.server.storage.store import Store
from tilehall.server.storage.threads import Batcher


@dataclass
class Turns:
    _store: Store
    _notices: NoticeReader
    _accounts: Accounts
    _cache: GameCache
    _show: Presenter
    _watch: Watch
    _scheduler: Scheduler

    def __post_init__(self) -> None:
        self._reads = Batcher[tuple[str, int | None], Notices](
            lambda asked: self._store.on_reader(partial(self._notices.notices, asked))
        )

    async def awaiting(
        self, player: StoredPlayer, key: str, cursor: int | None, wait: float, disconnect: Disconnect
    ) -> answers.Turns:
        """A wait also ends when the player is renamed."""
        with self._watch.waiter([player.id], wait, disconnect) if wait else nullcontext() as waiter:
            while True:
                found = await self._since(player.id, cursor)
                has_news = any(news for field, news in found.items() if field != "cursor")
                is_over = has_news or self._store.directory.by_id.get(player.id) != player
                if is_over or waiter is None or not await waiter.news():
                    break
                cursor = int(found["cursor"])
        if self._accounts.recall(key) is None:
            raise InvalidToken(NO_PLAYERS_KEY)
        return found

    async def _since(self, player: str, cursor: int | None) -> answers.Turns:
        notices = await self._reads.submit((player, cursor))
        turns = []
        games = [self._cache.get(game_id) for game_id in notices.turns]
        if behind := [game for game in games if not self._cache.has_events(game, notices.turns[game.id])]:
            await self._cache.refresh_many(behind)
        for table in filter(None, [game.table for game in games]):
            await self._scheduler.checkpoint()
            seat = table.seat_of(None, player)
            if table.to_move == seat and table.bot_to_move() is None:
                turns.append(self._show.view(table, seat))
        directory = self._store.directory
        return {
            "turns": turns,
            "invitations": [game_summary(game, directory) for game in notices.invitations],
            "finished": [game_summary(game, directory) for game in notices.finished],
            "tournament_invitations": [
                tournament_summary(each, directory) for each in notices.tournament_invitations
            ],
            "cursor": str(notices.cursor),
        }
