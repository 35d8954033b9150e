"""All that a game is: a header that never changes, and a log of events. Times are in Unix milliseconds."""

import hashlib
import json
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from tilehall_engine.shapes import BotName, GameSource, Rules, Seating
from tilehall_engine.table.time_control import TimeControl

# Stored with each game, so that a later correction of a rule can tell which games it must not touch.
RULES_VERSION = 1
RECORD_FORMAT = 1
EPOCH = datetime.fromtimestamp(0, UTC)


@lru_cache(maxsize=64)
def _second_text(seconds: int) -> str:
    return (EPOCH + timedelta(seconds=seconds)).isoformat()[:-6]


def timestamp(milliseconds: int) -> str:
    return f"{_second_text(milliseconds // 1000)}.{milliseconds % 1000:03}Z"


def milliseconds(time: str) -> int:
    """The inverse of `timestamp`. Raises `ValueError`."""
    return round(datetime.fromisoformat(time).timestamp() * 1000)


def hash_deal(salt: str, deal: list[list[str]]) -> str:
    return hashlib.sha256(f"{salt}:{json.dumps(deal, separators=(',', ':'))}".encode()).hexdigest()


class Player(NamedTuple):
    """Who sits at a seat. `claim` is whatever identifies its holder: on a server, the token's hash.

    `account` is the name of a registered player. An open seat with either is kept for that one holder.
    """

    name: str | None = None
    bot: BotName | None = None
    open: bool = False
    claim: str | None = None
    account: str | None = None

    @property
    def reserved(self) -> bool:
        return self.open and (self.claim is not None or self.account is not None)


@dataclass(frozen=True)
class Header:
    id: str
    rules: Rules
    players: list[Player]
    deal: list[list[str]]
    salt: str
    secret: bytes
    preset_deal: bool
    time_control: TimeControl
    public: bool
    created_at: int
    host: str | None = None
    """The claim of whoever may cancel the game. With none, every seat may, and no seat can change hands."""
    host_account: str | None = None
    seconds_to_join: float | None = None
    source: GameSource = "created"
    imported_plies: int = 0
    forked_at: int | None = None
    tournament_id: str | None = None
    competitive: bool = False
    """Whether every seat plays for a result, built-in bots too. It decides when forfeits end the game."""
    ratings: list[float] | None = None
    """On the ladder, each seat's rating at the deal."""
    seating: Seating | None = None
    """Only for a table that was opened from a record, whose log has no joins."""

    @cached_property
    def deal_hash(self) -> str:
        return hash_deal(self.salt, self.deal)

    @cached_property
    def created_text(self) -> str:
        return timestamp(self.created_at)


EventKind = Literal["move", "join", "forfeit", "finished", "leave", "rematch"]


class Event(NamedTuple):
    """`text` is the move, the forfeit's reason, the joiner's name, why nobody wins, or the rematch's id.

    The `seat` of `finished` is whoever cancelled the game. Only offers of a rematch can follow it.
    """

    kind: EventKind
    at: int
    seat: int | None = None
    text: str | None = None
    claim: str | None = None
    account: str | None = None
    charged: int | None = None
    """The milliseconds of its clock that a move or a timeout took."""
