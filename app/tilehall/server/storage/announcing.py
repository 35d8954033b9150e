"""How a commit tells what it has changed. A *topic* is the id of a game, a player or a tournament."""

import secrets
from collections.abc import Sequence
from typing import Protocol

# A player's id starts with this, which no name and no game's id does.
PLAYER_MARK = "@"
TOURNAMENT_MARK = "#"
# The topic of every result on the ladder or in a tournament.
RESULTS = "!"
# PostgreSQL's notification holds under 8,000 bytes. One that names nothing means anything.
MOST_TOPICS = 200


class Watcher(Protocol):
    """Is told what other workers may have written."""

    def signal(self, topics: Sequence[str] | None) -> None:
        """These may have something new; with None, anything may."""

    async def wanted(self) -> None:
        """Returns when somebody is waiting."""


class Sender:
    """One worker's part, by which it knows its own announcements."""

    def __init__(self) -> None:
        self._name = secrets.token_hex(4)

    def payload(self, topics: Sequence[str]) -> str:
        return " ".join([self._name, *(topics if len(topics) <= MOST_TOPICS else ())])

    def topics_in(self, payload: str) -> list[str] | None:
        sender, *topics = payload.split()
        return [] if sender == self._name else topics or None
