"""All that a game is: a header that never changes, and a log of events. Times are in Unix milliseconds."""

import hashlib
import json
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cached_property
from typing import Literal, NamedTuple

from tilehall_engine.shapes import BotName, Rules

# Stored with each game, so that a later correction of a rule can tell which games it must not touch.
RULES_VERSION = 1
RECORD_FORMAT = 1
EPOCH = datetime.fromtimestamp(0, UTC)


def timestamp(milliseconds: int) -> str:
    return (EPOCH + timedelta(milliseconds=milliseconds)).isoformat(timespec="milliseconds")[:-6] + "Z"


def hash_deal(salt: str, deal: list[list[str]]) -> str:
    return hashlib.sha256(f"{salt}:{json.dumps(deal, separators=(',', ':'))}".encode()).hexdigest()


class Player(NamedTuple):
    """Who sits at a seat. `claim` is whatever identifies its holder: on a server, the token's hash."""

    name: str | None = None
    bot: BotName | None = None
    open: bool = False
    claim: str | None = None


@dataclass(frozen=True)
class Header:
    id: str
    rules: Rules
    players: list[Player]
    deal: list[list[str]]
    salt: str
    secret: bytes
    preset_deal: bool
    seconds_per_move: float | None
    public: bool
    created_at: int

    @cached_property
    def deal_hash(self) -> str:
        return hash_deal(self.salt, self.deal)

    @cached_property
    def created_text(self) -> str:
        return timestamp(self.created_at)


class Event(NamedTuple):
    """`text` is the move, the forfeit's reason, the joiner's name, or "cancelled" if nobody wins."""

    kind: Literal["join", "move", "forfeit", "finished"]
    at: int
    seat: int | None = None
    text: str | None = None
    claim: str | None = None
