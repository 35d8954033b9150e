"""A tournament on a server."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from time import sleep
from typing import Any, cast
from urllib.parse import quote

from tilehall.client._connection import WAIT_SECONDS, Connection
from tilehall.common.answers import Standings, Tournament
from tilehall_engine.shapes import Record

SECONDS_BETWEEN_STANDINGS = 1.0
OVER = ("finished", "cancelled")


@dataclass(frozen=True)
class RemoteTournament:
    """Anybody may read it. To act, get it from a `RemotePlayer`, whose `key` it then has."""

    connection: Connection
    id: str
    key: str | None = field(default=None, repr=False)

    @property
    def url(self) -> str:
        return f"{self.connection.url}/v1/tournaments/{self.id}"

    def read(self) -> Tournament:
        """All of it, with the crosstable. `standings` is much cheaper."""
        return self._ask("GET")

    def standings(self, after: int | None = None) -> Standings:
        """With `after`, the games played so far, it waits up to 30 seconds for a change."""
        path, wait = f"/tournaments/{self.id}/standings", None if after is None else WAIT_SECONDS
        return cast(
            Standings, self.connection.request("GET", path, expect="standings", after=after, wait=wait)
        )

    def is_over(self) -> bool:
        return self.standings()["status"] in OVER

    def follow(self) -> Iterator[Standings]:
        """The standings now and whenever they change, at most once a second, up to the final ones."""
        yield (last := self.standings())
        while last["status"] not in OVER:
            sleep(SECONDS_BETWEEN_STANDINGS)
            # A wait ends with the next game, so before the start it would miss an entry.
            now = self.standings(last["games_played"] if last["status"] == "running" else None)
            if now != last:
                yield (last := now)

    def records(self) -> Iterator[Record]:
        return self.connection.pages(f"/tournaments/{self.id}/records", "records")

    def enter(self) -> Tournament:
        return self._ask("POST", "/entry")

    def withdraw(self) -> Tournament:
        """Also declines an invitation. After the start, it forfeits the player's games."""
        return self._ask("DELETE", "/entry")

    def update(
        self, *, name: str | None = None, invited: Sequence[str] | None = None, open_to_all: bool = False
    ) -> Tournament:
        """`invited` is the whole new list. What is left out stays as it is."""
        return self._ask("PATCH", json={"name": name, "invited": invited, "open_to_all": open_to_all})

    def remove(self, entrant: str) -> Tournament:
        return self._ask("DELETE", f"/entrants/{quote(entrant, safe='')}")

    def start(self) -> Tournament:
        return self._ask("POST", "/start")

    def cancel(self) -> Tournament:
        return self._ask("POST", "/cancel")

    def _ask(self, method: str, route: str = "", **arguments: Any) -> Tournament:
        path = f"/tournaments/{self.id}{route}"
        return cast(
            Tournament, self.connection.request(method, path, self.key, expect="standings", **arguments)
        )
