"""A server, as a caller with no key sees it."""

import logging
from collections.abc import Callable, Iterator
from typing import Self, cast

import httpx

from tilehall.client._address import Address
from tilehall.client._caller import Caller
from tilehall.client._connection import WAIT_SECONDS, Connection, pause_unless
from tilehall.client._errors import Refused
from tilehall.client._player import RemotePlayer
from tilehall.client._seat import RemoteSeat
from tilehall.common.answers import RankedPlayer, TournamentSummary
from tilehall_engine.shapes import GameEvent, GameView, Record

LOG = logging.getLogger("tilehall.client")


class Server(Caller):
    """`url` may be a link to one of its games or tournaments, whose id is then in `address`.

    An outage may last `patience` seconds: by default 600, or 5 if the server has never answered.
    `tell` is told when one starts and ends.
    """

    def __init__(
        self,
        url: str,
        *,
        create_key: str | None = None,
        patience: float | None = None,
        tell: Callable[[str], None] = LOG.warning,
        transport: httpx.BaseTransport | None = None,
    ) -> None:
        self.address = Address.parse(url)
        self.url = self.address.server
        super().__init__(Connection(self.url, tell, patience, create_key, transport), None)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.connection.close()

    def register(self, name: str) -> RemotePlayer:
        """A new player. Keep its `key`, which the server never shows again."""
        created = self.request("POST", "/players", expect="key", json={"name": name})
        return RemotePlayer(self.connection, created["player"]["name"], created["key"])

    def player(self, key: str) -> RemotePlayer:
        return RemotePlayer(self.connection, RemotePlayer(self.connection, "", key).me()["name"], key)

    def seat(self, game_id: str, token: str) -> RemoteSeat:
        return RemoteSeat(self.connection, self.connection.address.id_of("game", game_id), token)

    def game(self, game_id: str) -> GameView:
        """A spectator's view."""
        return cast(GameView, self.request("GET", self._game_path(game_id), expect="seats"))

    def has_game(self, game_id: str) -> bool:
        try:
            return bool(self.game(game_id))
        except Refused as refusal:
            if refusal.code != "game_not_found":
                raise
            return False

    def page_of(self, game_id: str) -> str:
        """Where a browser shows the game."""
        return f"{self.url}/#{self._game_path(game_id)}"

    def record(self, game_id: str) -> Record:
        return cast(Record, self.request("GET", f"{self._game_path(game_id)}/record", expect="deal"))

    def follow(self, *game_ids: str) -> Iterator[tuple[str, GameEvent]]:
        """Each event of up to 512 games, with its game's id, from their start until all have ended."""
        seen = {self.connection.address.id_of("game", game_id): 0 for game_id in game_ids}
        while seen:
            body = {"items": [{"game_id": game_id, "after": after} for game_id, after in seen.items()]}
            news = self.request("POST", "/batch/events", expect="results", json=body, wait=WAIT_SECONDS)
            pause_unless(news["results"])
            for result in news["results"]:
                if error := result["error"]:
                    raise Refused(error["status"], error["code"], f"{result['game_id']}: {error['detail']}")
                seen[game_id := result["game_id"]] = result["last_event_id"]
                for event in result["events"]:
                    yield game_id, event
                    if event["type"] == "finished":
                        del seen[game_id]

    def leaderboard(self, game: str, seats: int = 2) -> Iterator[RankedPlayer]:
        """Best first."""
        return self.connection.pages("/leaderboard", "players", game=game, seats=seats)

    def tournaments(self) -> Iterator[TournamentSummary]:
        """Newest first."""
        return self.connection.pages("/tournaments", "tournaments")
