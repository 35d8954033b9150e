"""A seat in a game on a server: how to get one, and what it can do."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self, cast
from urllib.parse import quote

from tilehall.client.connection import WAIT_SECONDS, ClientError, Connection
from tilehall_engine import GameView
from tilehall_engine.shapes import Record


def _path(game_id: str) -> str:
    return f"/v1/games/{quote(game_id, safe='')}"


@dataclass(frozen=True)
class RemoteSeat:
    connection: Connection
    game_id: str
    token: str

    @classmethod
    def create(
        cls, connection: Connection, game: Mapping[str, object], create_key: str | None = None
    ) -> Self:
        """The creator's first seat in a new game, which `game` describes as the API's `CreateGame`."""
        created = connection.request(
            "POST",
            "/v1/games",
            json=game,
            headers={"X-Create-Key": create_key} if create_key else {},
            # A repeat makes a second game. Nobody ever finds a private one, but a public one would be joined.
            repeatable=not game.get("public"),
        )
        try:
            return cls(connection, created["game"]["id"], next(filter(None, created["tokens"])))
        except (KeyError, TypeError):
            raise ClientError(f"{connection.url} is no Tilehall server: its answer holds no game") from None

    @classmethod
    def join(cls, connection: Connection, game_id: str, name: str | None, seat: int | None = None) -> Self:
        # With a token of our own, a repeat after a lost answer finds the same seat.
        token = secrets.token_hex(24)
        connection.request(
            "POST", f"{_path(game_id)}/join", json={"name": name, "seat": seat, "token": token}
        )
        return cls(connection, game_id, token)

    @property
    def url(self) -> str:
        return self.connection.url + _path(self.game_id)

    def view(self, wait: bool = False) -> GameView:
        """With `wait`, the server holds its answer for a while, or until this seat is needed."""
        return self._view("GET", "", params={"wait": WAIT_SECONDS if wait else 0})

    def play(self, move: str, ply: int) -> GameView:
        return self._view("POST", "/moves", json={"move": move, "ply": ply}, params={"wait": WAIT_SECONDS})

    def resign(self) -> GameView:
        return self._view("POST", "/resign")

    def record(self) -> Record:
        return cast(Record, self._request("GET", "/record"))

    def _view(self, method: str, route: str, **arguments: Any) -> GameView:
        view = self._request(method, route, **arguments)
        if not isinstance(view, dict) or "legal_moves" not in view:
            raise ClientError(f"{self.connection.url} is no Tilehall server: its answer holds no game")
        return cast(GameView, view)

    def _request(self, method: str, route: str, **arguments: Any) -> Any:
        headers = {"Authorization": f"Bearer {self.token}"}
        return self.connection.request(method, _path(self.game_id) + route, headers=headers, **arguments)
