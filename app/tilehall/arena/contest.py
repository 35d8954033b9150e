"""A tournament among handed-in entries, and one of its games as an entry's author can play it again."""

import base64
import zlib
from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

from pydantic import TypeAdapter

from tilehall.arena.entries import Entry
from tilehall.arena.game import GameResult, play_game
from tilehall.arena.plan import Plan, Tournament, unique_labels
from tilehall.arena.runner.bot import BuiltinBot
from tilehall.arena.runner.child import Setting
from tilehall.arena.runner.errors import RunnerError
from tilehall.arena.runner.programs import open_bot
from tilehall.arena.runner.sandbox import Sandbox
from tilehall_engine import GameView
from tilehall_engine.bots import BOT_NAMES, BOTS
from tilehall_engine.table import TimeControl

LARGEST_REPLAY = 100_000


@dataclass(frozen=True)
class Contest(Tournament):
    """`bots` has the specs of `entries`, and then the built-in bots."""

    entries: Sequence[Entry] = ()
    among_strangers = True

    @cached_property
    def labels(self) -> list[str]:
        return unique_labels([*(entry.name for entry in self.entries), *self.bots[len(self.entries) :]])

    def setting(self, index: int) -> Setting:
        folder = self.entries[index].folder if index < len(self.entries) else None
        return Setting(folder, self.sandbox, seeded=True)

    def game_secret(self, number: int, purpose: str) -> bytes:
        """It depends on the entries' files, so an author who sees a deal and edits the entry gets another."""
        return self.secret(
            f"{purpose} {[self._versions[index] for index in self.group(self.deal_of(number))]}"
        )

    @cached_property
    def _versions(self) -> list[str]:
        versions = [entry.fingerprint for entry in self.entries]
        versions += [str(BOTS[bot].version) for bot in self.bots[len(versions) :] if bot in BOT_NAMES]
        return [f"{label} {version}" for label, version in zip(self.labels, versions, strict=True)]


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


@dataclass(frozen=True)
class Replay(Plan):
    rules: Mapping[str, object]
    seats_per_game: int
    time_control: TimeControl
    sandbox: Sandbox | None
    entry: Entry
    code: ReplayCode
    seed: int = 0
    among_strangers = True

    @property
    def seats(self) -> int:
        return self.seats_per_game

    @cached_property
    def labels(self) -> list[str]:
        return [self.entry.name if seat == self.code.seat else "rival" for seat in range(self.seats)]

    def seating(self, number: int) -> list[int]:
        return list(range(self.seats))

    def game_id(self, number: int) -> str:
        return self.code.game_id

    def deal_seed(self, number: int) -> int:
        return self.code.deal_seed

    def play(self) -> GameResult:
        if self.code.seat not in range(self.seats):
            raise RunnerError("the code after --replay is for a game with more --seats")
        setting = Setting(self.entry.folder, self.sandbox, seeded=True, show_output=True)
        with closing(open_bot(self.entry.spec, setting)) as bot:
            rival = _RecordedRival(self.code.moves)
            seated = [bot if seat == self.code.seat else rival for seat in range(self.seats)]
            return play_game(self, self.code.number, seated)
