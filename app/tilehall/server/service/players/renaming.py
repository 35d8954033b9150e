"""Renames a player, or erases one, while servers run. The API and the operator's commands share this.

Erasing is renaming to a placeholder that nobody has the key of, so games, standings and ratings stay whole.
"""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

import sqlalchemy as sa

from tilehall.server.service.errors import InvalidToken, NameTaken, PlayerNotFound
from tilehall.server.service.games.changes import play_quick_bots
from tilehall.server.service.ladder.ratings import LADDER
from tilehall.server.service.players.accounts import HOUR_MS, TRUST_SECONDS, Accounts
from tilehall.server.storage import ladder, players, tournaments
from tilehall.server.storage.announcing import PLAYER_TOPIC
from tilehall.server.storage.database import RENAMING, Database
from tilehall.server.storage.errors import Overloaded
from tilehall.server.storage.games import renaming as in_games
from tilehall.server.storage.games.reading import Read, Reader
from tilehall.server.storage.games.writing import Write, Writer
from tilehall.server.storage.players import StoredPlayer
from tilehall.server.storage.renaming import rename_in_tables
from tilehall.server.storage.store import Store
from tilehall.server.storage.threads import Query
from tilehall_engine.table.referee import replayed

# If the work is cut off, the player's key works again after this long.
HOLD_MS = 10_000
# For the requests that a worker let in just before it forgot the key.
MARGIN_SECONDS = 0.2
RESIGNED_AT_ONCE = 32
ATTEMPTS = 10


class Renaming:
    """One change of name. `run` runs each of its short steps with a connection."""

    def __init__(
        self, database: Database, run: Callable[[Query[Any]], Awaitable[Any]], player: StoredPlayer
    ) -> None:
        self._database = database
        self._run = run
        self._player = player
        self._name = player.name
        self._games: set[int] = set()
        self._searched_until = 0

    async def rename(self, new: str) -> None:
        await self._run(partial(self._check_free, new))
        await self._prepare()
        await self._run(partial(self._finish, new, False))

    async def erase(self) -> None:
        placeholder = f"deleted-{secrets.token_hex(4)}"
        await self._prepare()
        await self._run(self._stop_seeking)
        open_games: dict[int, str] = await self._run(partial(players.open_games, name=self._name))
        game_ids = list(open_games.values())
        for start in range(0, len(game_ids), RESIGNED_AT_ONCE):
            await self._run(partial(self._resign, game_ids[start : start + RESIGNED_AT_ONCE]))
        # Anybody can erase themselves, so a long history must not hold up the last step, and all players.
        history = sorted(self._games - open_games.keys())
        for start in range(0, len(history), in_games.GAMES_AT_ONCE):
            await self._run(
                partial(self._erase_from, history[start : start + in_games.GAMES_AT_ONCE], placeholder)
            )
        await self._run(partial(self._finish, placeholder, True))

    async def _prepare(self) -> None:
        """Finds the games, and then waits until no worker takes the key for the old name any more."""
        self._searched_until = await self._run(self._last_key)
        for after in range(0, self._searched_until, in_games.KEYS_SEARCHED_AT_ONCE):
            up_to = after + in_games.KEYS_SEARCHED_AT_ONCE
            self._games.update(
                await self._run(partial(in_games.search, name=self._name, after=after, up_to=up_to))
            )
        await self._run(self._hold)
        await asyncio.sleep(TRUST_SECONDS + MARGIN_SECONDS)

    def _last_key(self, connection: sa.Connection) -> int:
        """Under this lock, no game of a player's with a lower key is still to be committed."""
        with self._database.writing(connection, RENAMING):
            return in_games.last_key(connection)

    def _hold(self, connection: sa.Connection) -> None:
        with self._database.writing(connection, "players"):
            self._check_still_there(connection)
            players.hold(connection, self._name, self._database.now(connection) + HOLD_MS)

    def _stop_seeking(self, connection: sa.Connection) -> None:
        with self._database.writing(connection, LADDER):
            ladder.end_seek(connection, self._name)

    def _resign(self, game_ids: list[str], connection: sa.Connection) -> None:
        self._hold(connection)
        for _ in range(ATTEMPTS):
            writes, now = [], self._database.now(connection)
            for stored in Reader(self._database).read(connection, list(map(Read, game_ids))):
                if stored is None or stored.header is None:
                    continue
                table = replayed(stored.header, stored.events)
                seat = table.seat_of(None, self._name)
                if seat is not None and table.status != "finished" and table.forfeit_of(seat) is None:
                    table.resign(seat, now)
                    play_quick_bots(table, now)
                    writes.append(Write(table, stored.key, len(stored.events), stored.edition))
            if None not in Writer(self._database).commit(connection, writes).keys:
                return
        raise Overloaded("The player's games keep changing.")

    def _erase_from(self, keys: list[int], placeholder: str, connection: sa.Connection) -> None:
        self._hold(connection)
        with self._database.writing(connection, RENAMING):
            in_games.rename_in_games(connection, keys, self._name, placeholder)
        self._games.difference_update(keys)

    def _finish(self, new: str, erasing: bool, connection: sa.Connection) -> None:
        with self._database.writing(connection, RENAMING):
            self._check_still_there(connection)
            self._check_free(new, connection)
            rename_in_tables(connection, self._name, new)
            recent = in_games.search(
                connection, self._name, self._searched_until, in_games.last_key(connection)
            )
            in_games.rename_in_games(connection, {*self._games, *recent}, self._name, new)
            players.hold(connection, new, 0)
            if erasing:
                players.erase(connection, new, self._database.now(connection) - HOUR_MS)
                tournaments.cancel_open_of(connection, new)
            self._database.announce(connection, [PLAYER_TOPIC + self._name])

    def _check_still_there(self, connection: sa.Connection) -> None:
        found = players.find(connection, [self._name]).get(self._name.lower())
        if found is None or (found.name, found.created_at) != (self._name, self._player.created_at):
            raise PlayerNotFound(f"{self._name} has just been renamed or erased.")

    def _check_free(self, new: str, connection: sa.Connection) -> None:
        if new.lower() != self._name.lower() and players.find(connection, [new]):
            raise NameTaken(f"The name {new} is taken.")


async def erase_caller(store: Store, accounts: Accounts, name: str) -> None:
    try:
        await Renaming(store.database, store.query, await accounts.named(name)).erase()
    except PlayerNotFound:
        raise InvalidToken("This key's player has just been erased or renamed.") from None
