"""A seat in a game on a server: how to get one, and what it can do."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Self, cast

from tilehall.client.address import path_of
from tilehall.client.connection import WAIT_SECONDS, Connection
from tilehall_engine import GameView
from tilehall_engine.shapes import Record


@dataclass(frozen=True)
class RemoteSeat:
    """`token` is the seat's own, or its player's key."""

    connection: Connection
    game_id: str
    token: str = field(repr=False)

    @classmethod
    def create(
        cls,
        connection: Connection,
        game: Mapping[str, object],
        create_key: str | None = None,
        key: str | None = None,
    ) -> Self:
        """The creator's first seat in a new game, which `game` describes as the API's `CreateGame`."""
        created = connection.request(
            "POST", "/v1/games", expect="tokens", bearer=key, create_key=create_key, json=game, creates=True
        )
        return cls(connection, created["game"]["id"], next(filter(None, created["tokens"])))

    @classmethod
    def join(cls, connection: Connection, game_id: str, name: str | None, seat: int | None = None) -> Self:
        # With a token of our own, a repeat after a lost answer finds the same seat.
        token = secrets.token_hex(24)
        body = {"name": name, "seat": seat, "token": token}
        connection.request("POST", f"{path_of('games', game_id)}/join", json=body)
        return cls(connection, game_id, token)

    @property
    def url(self) -> str:
        return self.connection.url + path_of("games", self.game_id)

    def view(self, wait: bool = False) -> GameView:
        """With `wait`, the server holds its answer for a while, or until this seat is needed."""
        return self._view("GET", "", params={"wait": WAIT_SECONDS if wait else 0})

    def play(self, move: str, ply: int) -> GameView:
        return self._view("POST", "/moves", json={"move": move, "ply": ply}, params={"wait": WAIT_SECONDS})

    def resign(self) -> GameView:
        return self._view("POST", "/resign")

    def record(self) -> Record:
        return cast(Record, self._request("GET", "/record", expect="deal"))

    def _view(self, method: str, route: str, **arguments: Any) -> GameView:
        return cast(GameView, self._request(method, route, expect="legal_moves", **arguments))

    def _request(self, method: str, route: str, **arguments: Any) -> Any:
        path = path_of("games", self.game_id) + route
        return self.connection.request(method, path, bearer=self.token, **arguments)
