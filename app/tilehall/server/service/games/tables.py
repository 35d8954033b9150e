"""Making a game, and who sits at it: joining, leaving, resigning, cancelling and playing again."""

import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from hashlib import sha256

from tilehall.server.schemas.errors import InvalidToken, LimitReached, TokenRequired
from tilehall.server.schemas.game_requests import CreateGame, JoinGame
from tilehall.server.schemas.games import CreatedGame, JoinedGame
from tilehall.server.service.clocks.shared_time import SharedTime
from tilehall.server.service.credentials import (
    TOKEN_ENDED,
    Credential,
    claim_of,
    has_ended,
    new_token,
    seat_for,
)
from tilehall.server.service.fairness.limits import Limits
from tilehall.server.service.games.bot_moves import BotMoves
from tilehall.server.service.games.cache import CachedGame, GameCache
from tilehall.server.service.games.changes import Changes
from tilehall.server.service.games.commits import Command, play_quick_bots
from tilehall.server.service.games.showing import Presenter
from tilehall.server.service.idempotency import Identifiers
from tilehall.server.service.players.accounts import Accounts
from tilehall.server.storage.directory import Directory
from tilehall.server.storage.players import StoredPlayer
from tilehall_engine import GameView, InvalidRequest, Refusal
from tilehall_engine.bots import BOTS
from tilehall_engine.errors import Forbidden, GameFinished
from tilehall_engine.shapes import Record
from tilehall_engine.table import Player, Table, TimeControl, import_record, open_table
from tilehall_engine.table.opening import open_rematch

HOUR_SECONDS = 3600
HOST = "the host"
# Joins and leavings, or offers of a rematch. It bounds a game's log, and so each answer that holds it.
MOST_CHANGES_OF_SEATS = 1000


def new_game_id() -> str:
    return secrets.token_hex(16)


def _token_for(seat: int, player: Player, identifiers: Identifiers) -> str | None:
    return None if player.bot or player.open else identifiers.token(seat)


def _seconds_to_answer(time_control: TimeControl) -> float:
    """Those who play a move a day may not look at an invitation any sooner."""
    return max(HOUR_SECONDS, time_control.allowance(time_control.first_bank) / 1000)


def _usual_wait(new: CreateGame, players: Sequence[Player]) -> float | None:
    if any(player.reserved for player in players):
        return _seconds_to_answer(TimeControl.of(vars(new)))
    return HOUR_SECONDS if new.public and any(player.open for player in players) else None


def _check_log(changes: int) -> None:
    if changes >= MOST_CHANGES_OF_SEATS:
        raise LimitReached(
            "This game has had too many changes of seats or offers of a rematch.", retry_after=None
        )


@dataclass
class Tables:
    _cache: GameCache
    _changes: Changes
    _bots: BotMoves
    _show: Presenter
    _accounts: Accounts
    _directory: Directory
    _time: SharedTime
    _limits: Limits

    async def create(
        self, new: CreateGame, creator: StoredPlayer | None, identifiers: Identifiers
    ) -> CreatedGame:
        game = await self.store_new(new, creator, identifiers)
        await self._bots.replies(game)
        return self.shown(game.current(), identifiers)

    def shown(self, table: Table, identifiers: Identifiers) -> CreatedGame:
        """With the view of the creator's first seat. Refuses tokens that have been ended since."""
        if has_ended(table.header.host or "-", self._directory):
            raise InvalidToken(TOKEN_ENDED)
        tokens = [_token_for(*seat, identifiers) for seat in enumerate(table.header.players)]
        view = self._show.view(table, next((seat for seat, token in enumerate(tokens) if token), None))
        return {"game": view, "tokens": tokens, "host_token": identifiers.token(HOST)}

    async def store_new(
        self, new: CreateGame, creator: StoredPlayer | None, identifiers: Identifiers
    ) -> CachedGame:
        """Commits the game, and leaves the bots in the pool to the caller. A repeat gets the stored one."""
        try:
            return await self._open_and_store(new, creator, identifiers)
        except Refusal:
            # The first try may have filled a limit, or an invited player may have gone since.
            if not identifiers.may_exist or not (stored := await self._cache.load([identifiers.id()])):
                raise
            return stored[0]

    async def import_record(self, record: Record, public: bool, identifiers: Identifiers) -> GameView:
        async with self._limits.imports.slot():
            game = await self._cache.create(import_record(record, identifiers.id(), self._time.now(), public))
        return self._show.view(game.current(), None)

    async def join(self, game_id: str, key: Credential | None, wish: JoinGame) -> JoinedGame:
        token, account = wish.token or new_token(), key.player if key else None
        bearer, game = Credential(claim_of(token), None, self._directory), self._cache.get(game_id)

        def join(table: Table, now: int) -> int:
            # Counting the player's games has brought its key up to date.
            player = self._directory.by_key[key.claim_at(table)] if key else None
            stored = bearer.claim_at(table)
            claim = claim_of(token, player) if table.seat_of(stored) is None else stored
            taken = table.join(wish.seat, account or wish.name, claim, now, account)
            _check_log(table.event_count if table.status == "waiting" else 0)
            return taken

        taken, table = await self._take_seat(game, account, join), game.current()
        # A repeat by key cannot be shown the first answer's token again, and does not need it.
        shown = token if bearer.seat_still_held(table) == taken else ""
        return {
            "seat": taken,
            "token": shown,
            "game": self._show.view(table, (key or bearer).seat_still_held(table)),
        }

    async def cancel(self, game_id: str, credential: Credential) -> GameView:
        def cancel(table: Table, now: int) -> None:
            seat = credential.seat_at(table)
            # The seats of a rematch were all there from the start.
            may_cancel = seat is not None and (table.is_hosts(seat) or table.header.players[seat].claim)
            if not may_cancel and not credential.is_host_at(table):
                raise Forbidden("Only whoever made the game can cancel it. A guest can leave.")
            table.cancel("cancelled", now, seat)

        return await self._change_and_view(self._cache.get(game_id), credential, cancel)

    async def rematch(self, game_id: str, credential: Credential, seconds_to_join: float | None) -> GameView:
        old = self._cache.get(game_id)
        finished = await self._changes.read(old)
        seat_for(finished, credential)
        rematch_id = finished.rematch_id
        if rematch_id is None or (await self._changes.read(self._cache.get(rematch_id))).cancelled:
            rematch_id = await self._offer_rematch(old, finished, credential.player, seconds_to_join)

        def accept(table: Table, now: int) -> int:
            if table.cancelled:
                raise GameFinished("The rematch was called off.")
            seat = seat_for(table, credential)
            return table.join(seat, None, table.players[seat].claim, now, credential.player)

        game = self._cache.get(rematch_id)
        await self._take_seat(game, credential.player, accept)
        return self._show.view(game.current(), credential.seat_still_held(game.current()))

    async def _offer_rematch(
        self, old: CachedGame, finished: Table, player: str | None, seconds_to_join: float | None
    ) -> str:
        if any(
            seated.account and self._directory.by_id[seated.account].deleted for seated in finished.players
        ):
            raise Forbidden("One of its players has deleted their account, so there can be no rematch.")
        _check_log(len(finished.rematch_ids))
        # Every caller, on any worker, arrives at the same id, and only one game can have it.
        again = " again" * len(finished.rematch_ids)
        rematch_id = sha256(f"rematch of {old.id}{again}".encode()).hexdigest()[:32]
        chosen = seconds_to_join or finished.header.seconds_to_join
        if chosen is None or (seconds_to_join is None and chosen == HOUR_SECONDS):
            chosen = _seconds_to_answer(finished.time_control)
        table = open_rematch(finished, rematch_id, self._time.now(), chosen, player)
        invitations = sum(other.account not in (None, player) for other in table.players)
        async with self._accounts.room_for(player, games=1, invitations=invitations):
            await self._cache.create(table)
        await self._changes.change(old, lambda table, now: table.note_rematch(rematch_id, now))
        return rematch_id

    async def _open_and_store(
        self, new: CreateGame, creator: StoredPlayer | None, identifiers: Identifiers
    ) -> CachedGame:
        account = creator and creator.id
        players = [
            player._replace(claim=claim_of(token, creator if player.account else None))
            if (token := _token_for(seat, player, identifiers))
            else player
            for seat, player in enumerate(self._players_for(new, account))
        ]
        room = self._accounts.room_for(
            account if any(player.account for player in players) else None,
            games=sum(player.account == account for player in players),
            invitations=sum(player.reserved for player in players),
        )
        async with room, (self._limits.imports if new.moves else self._limits.new_games).slot():
            table = open_table(
                vars(new.rules),
                players,
                seed=new.seed,
                deal=new.deal,
                moves=new.moves,
                forfeits=new.forfeits,
                **TimeControl.of(vars(new)).settings(),
                public=new.public,
                game_id=identifiers.id(),
                now=self._time.now(),
                host=claim_of(identifiers.token(HOST), creator),
                host_account=account,
                seconds_to_join=new.seconds_to_join or _usual_wait(new, players),
            )
            if table.status != "finished" and all(player.bot for player in players):
                raise InvalidRequest("at least one seat must not be a bot", "seats")
            play_quick_bots(table, table.header.created_at)
            return await self._cache.create(table)

    async def _take_seat(self, game: CachedGame, player: str | None, join: Command[int]) -> int:
        try:
            async with self._accounts.room_for(player, games=1):
                seat = await self._changes.change(game, join)
        except LimitReached:
            # A repeat needs no room.
            table = await self._changes.read(game)
            if (held := table.seat_of(None, player)) is None or table.is_open(held):
                raise
            seat = await self._changes.change(game, join)
        await self._bots.replies(game)
        return seat

    async def give_up(
        self, game_id: str, credential: Credential, command: Callable[[Table, int, int], None]
    ) -> GameView:
        """`command` is `Table.leave` or `Table.resign`."""

        def give_up(table: Table, now: int) -> None:
            if not table.has_left(credential.claim_at(table), credential.player):
                command(table, seat_for(table, credential), now)

        return await self._change_and_view(self._cache.get(game_id), credential, give_up)

    async def _change_and_view(
        self, game: CachedGame, credential: Credential, command: Command[None]
    ) -> GameView:
        await self._changes.change(game, command)
        await self._bots.replies(game)
        table = game.current()
        return self._show.view(table, credential.seat_still_held(table))

    def _players_for(self, new: CreateGame, creator: str | None) -> list[Player]:
        names = [seat.player for seat in new.seats if seat.player is not None]
        # A record's seats name its players, who have not agreed to what is made of it.
        if not names or (
            new.deal is not None and all(seat.name or seat.bot for seat in new.seats if seat.player)
        ):
            return [Player(seat.name, seat.bot, seat.open) for seat in new.seats]
        if creator is None:
            raise TokenRequired(
                "Naming a player in a seat needs your own key: send Authorization: Bearer <key>."
            )
        if new.moves or new.forfeits:
            raise InvalidRequest(
                "a game that starts from given moves cannot name registered players", "seats"
            )
        players: list[Player] = []
        for index, seat in enumerate(new.seats):
            if seat.player is None:
                players.append(Player(seat.name, seat.bot, seat.open))
                continue
            path, found = f"seats.{index}.player", self._directory.by_name.get(seat.player.lower())
            if found is None or found.disabled:
                raise InvalidRequest(f"nobody is registered as {seat.player}", path)
            if seat.bot is not None or seat.open:
                raise InvalidRequest("a registered player's seat cannot also be a bot's or open to all", path)
            if any(player.account == found.id for player in players):
                raise InvalidRequest(f"{found.name} can have only one seat", path)
            bot = next((bot for bot in BOTS if bot == found.id), None)
            players.append(
                Player(bot=bot) if bot else Player(found.id, None, found.id != creator, None, found.id)
            )
        return players
