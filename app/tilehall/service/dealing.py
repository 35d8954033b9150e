"""The games that the server itself makes, for the ladder and for tournaments."""

from collections.abc import Callable, Mapping, Sequence

import sqlalchemy as sa

from tilehall.service.clocks.clocks import Clocks
from tilehall.service.games.cache import GameCache
from tilehall.service.games.changes import play_quick_bots
from tilehall.service.games.tables import new_game_id
from tilehall.service.games.thinking import Thinking
from tilehall.storage.games.writing import Write, Written
from tilehall.storage.store import Store
from tilehall_engine.bots import BOTS
from tilehall_engine.table import Player, Table, TimeControl, open_table
from tilehall_engine.table.opening import NOBODY

# Few enough that moves never wait long for the database.
MOST_DEALT_AT_ONCE = 32


def deal(
    rules: Mapping[str, object],
    names: Sequence[str],
    time_control: TimeControl,
    now: int,
    tournament_id: str | None = None,
    withdrawn: Sequence[str] = (),
) -> Table:
    """A public game with a fresh deal. The `withdrawn` resign at once, in that order."""
    bots = {str(bot): bot for bot in BOTS}
    table = open_table(
        rules,
        [Player(name, bots.get(name), account=name) for name in names],
        **time_control.settings(),
        public=True,
        game_id=new_game_id(),
        now=now,
        host=NOBODY,
        source="ladder" if tournament_id is None else "tournament",
        tournament_id=tournament_id,
    )
    for name in withdrawn:
        if name in names and table.status != "finished":
            table.resign(names.index(name), now)
    play_quick_bots(table, now)
    return table


class Dealer:
    def __init__(self, store: Store, cache: GameCache, thinking: Thinking, clocks: Clocks) -> None:
        self._store = store
        self._cache = cache
        self._thinking = thinking
        self._clocks = clocks

    async def start_games(
        self, exclusive: str, choose: Callable[[sa.Connection, int], list[Table]]
    ) -> list[Table]:
        """`choose` decides on games and notes them as fixtures. They are stored in the same transaction."""

        def add(connection: sa.Connection) -> tuple[list[Table], Written | None]:
            tables = choose(connection, self._clocks.time.now())
            return tables, self._store.writer.add(
                connection, [Write(table) for table in tables]
            ) if tables else None

        with self._clocks.delays.holding() as held:
            tables, written = await self._store.transact(exclusive, add)
            held.update(table.header.id for table in tables)
        if written is not None:
            self._store.note_commit(written)
        for game in await self._cache.load(
            table.header.id for table in tables if table.bot_to_move() is not None
        ):
            self._thinking.start(game)
        return tables
