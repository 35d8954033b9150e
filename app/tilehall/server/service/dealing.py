"""The games that the server itself makes, for the ladder and for tournaments."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

import sqlalchemy as sa

from tilehall.server.service.clocks.clocks import Clocks
from tilehall.server.service.fairness.identity import SERVER
from tilehall.server.service.games.bot_moves import BotMoves
from tilehall.server.service.games.cache import GameCache
from tilehall.server.service.games.changes import Changes
from tilehall.server.service.games.commits import play_quick_bots
from tilehall.server.service.games.tables import new_game_id
from tilehall.server.storage.games.writing import Write, count_commit
from tilehall.server.storage.store import Store
from tilehall.server.storage.tournaments import StoredTournament
from tilehall_engine.bots import BOTS
from tilehall_engine.table import Player, Table, TimeControl, open_table
from tilehall_engine.table.opening import NOBODY

# Few enough that moves never wait long for the database.
MOST_DEALT_AT_ONCE = 32


def deal(
    rules: Mapping[str, object],
    seated: Sequence[str],
    time_control: TimeControl,
    now: int,
    tournament: StoredTournament | None = None,
    gone: Collection[str] = (),
    ratings: list[float] | None = None,
) -> Table:
    """A public game with a fresh deal. Those who are `gone` forfeit at once."""
    bots = {str(bot): bot for bot in BOTS}
    table = open_table(
        rules,
        [Player(player, bots.get(player), account=player) for player in seated],
        **time_control.settings(),
        public=True,
        game_id=new_game_id(),
        now=now,
        host=NOBODY,
        host_account=None if tournament is None else tournament.organiser,
        source="ladder" if tournament is None else "tournament",
        tournament_id=None if tournament is None else tournament.id,
        competitive=True,
    )
    table.header = replace(table.header, ratings=ratings)
    _withdraw(gone, table, now)
    play_quick_bots(table, now)
    return table


def _withdraw(gone: Collection[str], table: Table, now: int) -> None:
    seats = [seat for seat, player in enumerate(table.players) if player.account in gone]
    for seat in seats:
        if table.status == "playing" and table.forfeit_of(seat) is None:
            table.forfeit(seat, "withdrawn", now)


@dataclass
class Dealer:
    _store: Store
    _cache: GameCache
    _changes: Changes
    _bots: BotMoves
    _clocks: Clocks

    async def withdraw(self, seats: Iterable[tuple[str, str]]) -> None:
        """Forfeit these seats, each given as a game's id and a player, unless they have forfeited."""
        gone = defaultdict(set)
        for game_id, player in seats:
            gone[game_id].add(player)
        for game in await self._cache.load(gone):
            await self._changes.change(game, partial(_withdraw, gone[game.id]))
            self._bots.start(game, SERVER)

    async def start_games(
        self, exclusive: str, choose: Callable[[sa.Connection, int], list[Table]]
    ) -> list[Table]:
        """`choose` decides on games and notes them as fixtures. They are stored in the same transaction."""

        def add(connection: sa.Connection) -> list[Table]:
            if tables := choose(connection, self._clocks.time.now()):
                self._store.writer.add(connection, list(map(Write, tables)))
            return tables

        with self._clocks.delays.holding() as held:
            tables = await self._store.transact(exclusive, add)
            held.update(table.header.id for table in tables)
        if tables:
            count_commit(list(map(Write, tables)))
        for game in await self._cache.load(
            table.header.id for table in tables if table.bot_to_move() is not None
        ):
            self._bots.start(game)
        return tables
