"""What a match is made of. Every game follows from the match's seed and its own number alone."""

import hashlib
import math
import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from tilehall.arena.sprt import Sprt
from tilehall_engine import InvalidRequest
from tilehall_engine.chance import MAX_SEED, new_secret, shuffled
from tilehall_engine.registry import complete_rules
from tilehall_engine.shapes import Rules
from tilehall_engine.table import Player, open_table


def random_seed() -> int:
    """Short enough to type."""
    return secrets.randbelow(10**9)


@dataclass(frozen=True)
class Match:
    """`bots` has one spec for each seat. Raises the engine's `InvalidRequest` if these make no game."""

    rules: Mapping[str, object]
    bots: Sequence[str]
    games: int = 400
    seed: int = field(default_factory=random_seed)
    seconds_per_move: float = 10.0
    sprt: Sprt | None = None

    def __post_init__(self) -> None:
        if self.games < 1:
            raise InvalidRequest(f"a match has at least one game, not {self.games}", "games")
        open_table(self.rules, [Player()] * self.seats, seed=self.seed)

    @property
    def full_rules(self) -> Rules:
        return complete_rules(self.rules, self.seats)

    @property
    def seats(self) -> int:
        return len(self.bots)

    @property
    def numbers(self) -> range:
        """The games' numbers, from 1, rounded up so that the last deal too is played in every rotation."""
        return range(1, math.ceil(self.games / self.seats) * self.seats + 1)

    def secret(self, purpose: str) -> bytes:
        return hashlib.sha256(new_secret(self.seed) + purpose.encode()).digest()

    def deal_seed(self, number: int) -> int:
        return int.from_bytes(self.secret(f"deal {(number - 1) // self.seats}")) & MAX_SEED

    def seating(self, number: int) -> list[int]:
        """For each seat, an index into `bots`."""
        deal, rotation = divmod(number - 1, self.seats)
        # Rotation alone would keep a bot's neighbours, and in M it takes its chips from one of them.
        circle = shuffled([str(bot) for bot in range(self.seats)], self.secret("seating"), str(deal))
        return [int(bot) for bot in circle[rotation:] + circle[:rotation]]
