"""What anybody can ask of a server, with a player's key or without one."""

import secrets
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, TypedDict, Unpack, cast
from urllib.parse import quote

from tilehall.client._connection import Connection
from tilehall.client._seat import RemoteSeat
from tilehall.client._tournament import RemoteTournament
from tilehall.common.answers import GameSummary
from tilehall_engine.shapes import GameStatus, GameView, Record


class ClockOptions(TypedDict, total=False):
    seconds_per_move: float | None
    bank_seconds: float | None
    increment_seconds: float | None


class GameOptions(ClockOptions, total=False):
    """The optional fields of the API's `create_game`."""

    seed: int | None
    deal: Sequence[Sequence[str]] | None
    moves: Sequence[str]
    seconds_to_join: float | None
    public: bool


class OwnSeats(list[RemoteSeat]):
    """The seats of a new game that are its creator's. A host may have none, and still needs the game's id."""

    game_id: str
    host_token: str


class Caller:
    """A `Server` is a caller with no key, and a `RemotePlayer` is one with its player's key.

    Where a method takes an id, a link to that game or tournament does as well.
    """

    def __init__(self, connection: Connection, key: str | None) -> None:
        self.connection = connection
        self._key = key

    def request(self, method: str, path: str, **arguments: Any) -> Any:
        """Calls any route under `/v1` that answers in JSON. `json` is the body, and the rest is the query."""
        return self.connection.request(method, path, self._key, **arguments)

    def create_game(
        self,
        rules: Mapping[str, object],
        seats: Sequence[Mapping[str, object]],
        **options: Unpack[GameOptions],
    ) -> OwnSeats:
        """A seat is `{}` or `{"name": …}` for your own, `{"bot": …}`, `{"open": True}` or `{"player": …}`."""
        body = {"rules": rules, "seats": seats, **options}
        created = self.request("POST", "/games", expect="tokens", json=body)
        game_id = created["game"]["id"]
        own = OwnSeats(RemoteSeat(self.connection, game_id, token) for token in created["tokens"] if token)
        own.game_id, own.host_token = game_id, created["host_token"]
        return own

    def join(self, game_id: str, *, name: str | None = None, seat: int | None = None) -> RemoteSeat:
        """Takes an open seat, or accepts an invitation."""
        # With a key or a token of our own, a repeat after a lost answer finds the same seat.
        token = self._key or secrets.token_hex(24)
        body = {"name": name, "seat": seat, "token": None if self._key else token}
        view = self.request("POST", f"{self._game_path(game_id)}/join", expect="game", json=body)["game"]
        return RemoteSeat(self.connection, view["id"], token, view)

    def import_record(
        self, record: Record, *, public: bool = False, idempotency_key: str | None = None
    ) -> GameView:
        """Makes a finished game of a record. With the same `idempotency_key`, a day's repeats make one."""
        answer = self.request(
            "POST", "/records", expect="game", json=record, public=public, idempotency_key=idempotency_key
        )
        return cast(GameView, answer["game"])

    def games_of(self, player: str, status: GameStatus | None = None) -> Iterator[GameSummary]:
        """Newest first. Private games are listed only for that player itself."""
        return self.connection.pages(f"{_player_path(player)}/games", "games", self._key, status=status)

    def records_of(self, player: str) -> Iterator[Record]:
        """The finished ones of `games_of`, in full."""
        return self.connection.pages(f"{_player_path(player)}/records", "records", self._key)

    def tournament(self, tournament_id: str) -> RemoteTournament:
        found = self.connection.address.id_of("tournament", tournament_id)
        return RemoteTournament(self.connection, found, self._key)

    def _game_path(self, game_id: str) -> str:
        return f"/games/{self.connection.address.id_of('game', game_id)}"


def _player_path(name: str) -> str:
    return f"/players/{quote(name, safe='')}"
