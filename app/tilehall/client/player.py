"""A registered player on a server, and what its key can do."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Self

from tilehall.client.address import path_of
from tilehall.client.connection import WAIT_SECONDS, Connection
from tilehall.client.seat import RemoteSeat

Json = dict[str, Any]


@dataclass(frozen=True)
class RemotePlayer:
    connection: Connection
    name: str
    key: str = field(repr=False)

    @classmethod
    def register(cls, connection: Connection, name: str, create_key: str | None) -> Self:
        created = connection.request(
            "POST", "/v1/players", expect="key", create_key=create_key, json={"name": name}, creates=True
        )
        return cls(connection, created["player"]["name"], created["key"])

    @classmethod
    def with_key(cls, connection: Connection, key: str) -> Self:
        return cls(connection, connection.request("GET", "/v1/me", expect="name", bearer=key)["name"], key)

    def request(self, method: str, path: str, **arguments: Any) -> Any:
        return self.connection.request(method, path, bearer=self.key, **arguments)

    def ratings(self) -> list[Json]:
        return list(self.request("GET", "/v1/me", expect="ratings")["ratings"])

    def turns(self, cursor: str | None) -> Json:
        """All that awaits the player, or after a wait what is new since the cursor."""
        query = {} if cursor is None else {"cursor": cursor, "wait": WAIT_SECONDS}
        return dict(self.request("GET", "/v1/me/turns", expect="turns", params=query))

    def running_games(self) -> Iterator[Json]:
        # An operator may have renamed the player since it logged in.
        name = self.with_key(self.connection, self.key).name
        return self.connection.pages(f"{path_of('players', name)}/games", "games", self.key, status="playing")

    def seek(self, pool: Mapping[str, object]) -> None:
        self.request("PUT", "/v1/me/seek", json=pool)

    def stop_seeking(self) -> None:
        self.request("DELETE", "/v1/me/seek")

    def join(self, game_id: str, seat: int | None = None) -> RemoteSeat:
        self.request("POST", f"{path_of('games', game_id)}/join", json={"seat": seat})
        return self.seat_in(game_id)

    def seat_in(self, game_id: str) -> RemoteSeat:
        return RemoteSeat(self.connection, game_id, self.key)
