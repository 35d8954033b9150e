"""A tournament on a server."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Self

from tilehall.client.address import path_of
from tilehall.client.connection import Connection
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
        created = organiser.request("POST", "/v1/tournaments", expect="id", json=settings, repeatable=False)
        return cls(organiser.connection, created["id"], organiser.key)

    @property
    def url(self) -> str:
        return self.connection.url + path_of("tournaments", self.id)

    def read(self) -> Json:
        return dict(self.connection.request("GET", path_of("tournaments", self.id), expect="standings"))

    def enter(self) -> None:
        self._act("POST", "entry")

    def withdraw(self) -> None:
        self._act("DELETE", "entry")

    def start(self) -> None:
        self._act("POST", "start")

    def cancel(self) -> None:
        self._act("POST", "cancel")

    def _act(self, method: str, route: str) -> None:
        self.connection.request(method, f"{path_of('tournaments', self.id)}/{route}", bearer=self.key)
