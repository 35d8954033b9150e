"""One game of a contest, as an entry's author can play it again without the seed or the rivals."""

import base64
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import NamedTuple, Self

from pydantic import TypeAdapter

from tilehall.arena.contest_plan import Contest
from tilehall.arena.runner.bot import Bot, BuiltinBot
from tilehall.arena.runner.errors import RunnerError
from tilehall_engine import GameView

LARGEST_REPLAY = 100_000


class ReplayCode(NamedTuple):
    """All that it takes to play one game again. It tells nothing of the seed, the rivals or another deal."""

    number: int
    game_id: str
    deal_seed: int
    seat: int
    moves: list[str]

    def __str__(self) -> str:
        return base64.urlsafe_b64encode(zlib.compress(_CODE.dump_json(self))).decode().rstrip("=")

    @classmethod
    def parse(cls, text: str) -> Self:
        try:
            unpacking = zlib.decompressobj()
            content = unpacking.decompress(base64.urlsafe_b64decode(text + "=="), LARGEST_REPLAY)
            return cls(*_CODE.validate_json(content))
        except (ValueError, zlib.error):
            raise RunnerError(
                "the code after --replay is damaged: copy the whole line from the log"
            ) from None


_CODE = TypeAdapter(ReplayCode)


class _RecordedRival(BuiltinBot):
    """Repeats the recorded moves. When they run out, or no longer fit, greedy moves."""

    def __init__(self, moves: Sequence[str]) -> None:
        super().__init__("greedy")
        self._moves = moves

    def choose(self, view: GameView, seconds: float, secret: bytes | None = None) -> str:
        if view["ply"] < len(self._moves) and self._moves[view["ply"]] in view["legal_moves"]:
            return self._moves[view["ply"]]
        return super().choose(view, seconds, secret)


@dataclass(frozen=True, kw_only=True)
class Replay(Contest):
    """Its one entry takes the code's seat, and the bots after it repeat the rivals' moves."""

    code: ReplayCode

    @classmethod
    def of(cls, contest: Contest, code: ReplayCode) -> Self:
        return cls(**{field.name: getattr(contest, field.name) for field in fields(contest)}, code=code)

    def open_bot(self, index: int, show_output: bool) -> Bot:
        return _RecordedRival(self.code.moves) if index else super().open_bot(index, show_output)

    def seating(self, number: int) -> list[int]:
        if self.code.seat not in range(self.seats):
            raise RunnerError("the code after --replay is for a game with more --seats")
        return [(seat - self.code.seat) % self.seats for seat in range(self.seats)]

    def game_secret(self, number: int, purpose: str) -> bytes:
        return self.secret(purpose)

    def game_id(self, number: int) -> str:
        return self.code.game_id

    def deal_seed(self, number: int) -> int:
        return self.code.deal_seed
