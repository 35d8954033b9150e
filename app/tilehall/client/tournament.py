"""A tournament on a server."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Self
from urllib.parse import quote

from tilehall.client.address import path_of
from tilehall.client.connection import WAIT_SECONDS, Connection
from tilehall.client.player import Json, RemotePlayer


def is_over(tournament: Json) -> bool:
    return tournament["status"] in ("finished", "cancelled")


@dataclass(frozen=True)
class RemoteTournament:
    connection: Connection
    id: str
    key: str | None = field(default=None, repr=False)

    @classmethod
    def create(cls, organiser: RemotePlayer, settings: Mapping[str, object]) -> Self:
        created = organiser.request("POST", "/v1/tournaments", expect="id", json=settings, creates=True)
        return cls(organiser.connection, created["id"], organiser.key)

    @property
    def url(self) -> str:
        return self.connection.url + path_of("tournaments", self.id)

    def read(self) -> Json:
        return dict(self.connection.request("GET", path_of("tournaments", self.id), expect="standings"))

    def standings(self, after: int | None = None) -> Json:
        """Much cheaper than `read`. With `after`, the games played so far, it waits for a change."""
        query = {} if after is None else {"after": after, "wait": WAIT_SECONDS}
        path = f"{path_of('tournaments', self.id)}/standings"
        return dict(self.connection.request("GET", path, expect="standings", params=query))

    def update(self, changes: Mapping[str, object]) -> Json:
        return self._act("PATCH", json=changes)

    def remove(self, entrant: str) -> None:
        self._act("DELETE", f"/entrants/{quote(entrant, safe='')}")

    def enter(self) -> Json:
        return self._act("POST", "/entry")

    def withdraw(self) -> None:
        self._act("DELETE", "/entry")

    def start(self) -> Json:
        return self._act("POST", "/start")

    def cancel(self) -> Json:
        return self._act("POST", "/cancel")

    def _act(self, method: str, route: str = "", **arguments: Any) -> Json:
        path = path_of("tournaments", self.id) + route
        return dict(self.connection.request(method, path, expect="standings", bearer=self.key, **arguments))
