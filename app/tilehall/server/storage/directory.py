"""A worker's copy of the table of players, in which it looks up keys and names."""

from collections.abc import Iterable
from typing import Any

from tilehall.server.storage.players import StoredPlayer


class Directory:
    """The store brings it up to date with each of its calls, so it is as new as whatever was read last."""

    def __init__(self) -> None:
        self.by_id: dict[str, StoredPlayer] = {}
        self.by_name: dict[str, StoredPlayer] = {}
        """By the name in lower case."""
        self.by_key: dict[str | None, StoredPlayer] = {}
        """By the hash of a key that works."""
        self.disabled: set[str] = set()
        self._revision = 0
        self._generation = 0

    def known_revision(self, generation: int) -> int:
        """After a lost connection it knows nothing, because the database may have been restored."""
        return self._revision if generation == self._generation else 0

    def take_in(self, read: list[StoredPlayer], generation: int) -> list[StoredPlayer]:
        """Gives those that are new to it. Reads of several threads may come in any order."""
        if generation > self._generation:
            self.by_id, self.by_name, self.by_key, self.disabled = {}, {}, {}, set()
            self._revision, self._generation = 0, generation
        new = [player for player in read if player.revision > self.known_revision(generation)]
        if generation < self._generation:
            return []
        for old in [self.by_id[player.id] for player in new if player.id in self.by_id]:
            del self.by_name[old.name.lower()]
            self.by_key.pop(old.key_hash, None)
            self.disabled.discard(old.id)
        for player in new:
            self.by_id[player.id] = self.by_name[player.name.lower()] = player
            self._revision = max(self._revision, player.revision)
            if player.disabled:
                self.disabled.add(player.id)
            else:
                self.by_key[player.key_hash] = player
        return new

    def name_of(self, player: str) -> str:
        return self.by_id[player].name

    def name_seats(self, seats: Iterable[Any]) -> None:
        """Put names in place of ids, in the seats of a view, a list or a record, or in events."""
        for seat in seats:
            field = "invited" if seat.get("invited") else "player"
            if player := seat.get(field):
                seat["name"] = seat[field] = self.by_id[player].name
