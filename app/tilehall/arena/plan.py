"""What a match or a tournament is made of. Every game follows from the seed and its own number alone."""

import hashlib
import math
import reprlib
import secrets
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any, ClassVar, Self

from tilehall.arena.bot_files import Fingerprint, fingerprint, visible_paths
from tilehall.arena.runner.availability import missing_for_confinement
from tilehall.arena.runner.bot import Bot
from tilehall.arena.runner.child import LaunchOptions
from tilehall.arena.runner.errors import RunnerError
from tilehall.arena.runner.programs import open_bot
from tilehall.arena.runner.sandbox import Sandbox
from tilehall.arena.runner.specs import label_for
from tilehall.common.competition.schedule import schedule
from tilehall.common.competition.sprt import Sprt
from tilehall_engine import InvalidRequest
from tilehall_engine.arguments import builtin
from tilehall_engine.chance import MAX_SEED, new_secret, permutation
from tilehall_engine.position import MATCH_SECONDS_PER_MOVE
from tilehall_engine.registry import complete_rules
from tilehall_engine.shapes import Rules
from tilehall_engine.table import Player, TimeControl, open_table

DEFAULT_CLOCK = TimeControl(seconds_per_move=MATCH_SECONDS_PER_MOVE)
MOST_TOURNAMENT_GAMES = 10**7


def random_seed() -> int:
    """Too long for a bot to search for, and short enough for every JSON reader to keep exactly."""
    return secrets.randbelow(MAX_SEED + 1)


def unique_labels(labels: Iterable[str]) -> list[str]:
    """Standings know a bot by its label alone, so a repeated one gets a number."""
    unique: dict[str, None] = {}
    uses: Counter[str] = Counter()
    for given in labels:
        label = given
        while label in unique:
            uses[given] += 1
            label = f"{given} #{uses[given] + 1}"
        unique[label] = None
    return list(unique)


class Plan:
    """Games in deals: a group of bots plays each deal once in every seat rotation."""

    rules: Mapping[str, object]
    bots: Sequence[str]
    seed: int
    time_control: TimeControl
    sandbox: Sandbox | None
    debug: bool = False
    """Then Python bots run in this process, so that debuggers work, and the clock is only shown."""
    kind: ClassVar[str] = "match"
    """The command that plays it."""
    among_strangers: ClassVar[bool] = False
    """Then a bot is not told its rivals' names, and one that fails to start only forfeits."""

    @property
    def seats(self) -> int:
        raise NotImplementedError

    @property
    def deals(self) -> int:
        raise NotImplementedError

    def group(self, deal: int) -> Sequence[int]:
        """Who plays a deal, as indexes into `bots`."""
        raise NotImplementedError

    @cached_property
    def labels(self) -> list[str]:
        """What reports call each bot."""
        return [label_for(spec) for spec in self.bots]

    @property
    def full_rules(self) -> Rules:
        return complete_rules(self.rules, self.seats)

    @property
    def numbers(self) -> range:
        """The games' numbers, from 1."""
        return range(1, self.deals * self.seats + 1)

    @property
    def record_prefix(self) -> str:
        return f"{self.full_rules['game']}-{self.seed}"

    def record_name(self, number: int) -> str:
        return f"{self.record_prefix}-{number:05}.json"

    def hiding(self, *folders: Path | None) -> Self:
        """With those folders hidden from confined bots. Raises `RunnerError` if none can be confined."""
        if self.sandbox is None or not self.sandbox.isolated:
            return self
        sandbox = replace(self.sandbox, private=tuple(folder.resolve() for folder in folders if folder))
        for folder in sandbox.shared:
            if any(map(folder.is_relative_to, sandbox.private)):
                raise RunnerError(f"--share {folder} would show the bots each other's files or the results")
        if missing := missing_for_confinement(sandbox):
            cure = (
                "--unconfined runs them with all your rights"
                if self.among_strangers
                else "leave out --confine"
            )
            raise RunnerError(f"cannot confine the bots. {missing}. If you trust every bot, {cure}.")
        return replace(self, sandbox=sandbox)  # type: ignore[type-var]

    def open_bot(self, index: int, show_output: bool) -> Bot:
        options = self.launch_options(index)._replace(show_output=show_output, in_process=self.debug)
        return open_bot(self.bots[index], options)

    def launch_options(self, index: int) -> LaunchOptions:
        """Where and how that bot runs."""
        if self.sandbox is None:
            return LaunchOptions(seeded=True)
        own_files = visible_paths(self.bots[index], self.bots, self.sandbox.private)
        return LaunchOptions(sandbox=replace(self.sandbox, own_files=own_files), seeded=True)

    def secret(self, purpose: str) -> bytes:
        return hashlib.sha256(new_secret(self.seed) + purpose.encode()).digest()

    def game_secret(self, number: int, purpose: str) -> bytes:
        return self.secret(purpose)

    def game_id(self, number: int) -> str:
        return self.game_secret(number, f"id {number}").hex()[:32]

    def deal_of(self, number: int) -> int:
        return (number - 1) // self.seats

    def rotation_of(self, number: int) -> int:
        return (number - 1) % self.seats

    def deal_seed(self, number: int) -> int:
        return int.from_bytes(self.game_secret(number, f"deal {self.deal_of(number)}")) & MAX_SEED

    def seating(self, number: int) -> list[int]:
        """For each seat, an index into `bots`."""
        deal, rotation = self.deal_of(number), self.rotation_of(number)
        # Rotation alone would keep a bot's neighbours, and in M it takes its chips from one of them.
        group = self.group(deal)
        circle = [group[index] for index in permutation(len(group), self.secret("seating"), str(deal))]
        return circle[rotation:] + circle[:rotation]

    def _check(self, games_field: str) -> None:
        for name, value in list(vars(self).items()):
            vars(self)[name] = builtin(value)
        if not isinstance(self.rules, Mapping):
            raise InvalidRequest(f'the rules are a dict such as {{"game": "m"}}, not {self.rules!r}', "rules")
        vars(self)["rules"] = {option: builtin(value) for option, value in self.rules.items()}
        if isinstance(self.bots, str) or not all(isinstance(spec, str) for spec in self.bots):
            message = f'the bots are a list of strings such as "bot.py:choose", not {reprlib.repr(self.bots)}'
            raise InvalidRequest(message, "bots")
        games = getattr(self, games_field)
        if not isinstance(games, int | float) or not 0 < games < math.inf:
            raise InvalidRequest(f"{games_field} is a number above 0, not {games!r}", games_field)
        if not isinstance(self.time_control, TimeControl) or not self.time_control.is_timed:
            raise InvalidRequest("local games need a clock, such as TimeControl(10)", "time_control")
        open_table(self.full_rules, [Player()] * self.seats, seed=self.seed)


@dataclass(frozen=True)
class Match(Plan):
    """`bots` has one spec for each seat. Raises the engine's `InvalidRequest` if these make no game."""

    rules: Mapping[str, object]
    bots: Sequence[str]
    games: int = 400
    seed: int = field(default_factory=random_seed)
    time_control: TimeControl = DEFAULT_CLOCK
    sprt: Sprt | None = None
    sandbox: Sandbox | None = None
    debug: bool = False

    def __post_init__(self) -> None:
        self._check("games")
        if self.debug and self.sandbox is not None:
            raise InvalidRequest(
                "a bot that is being debugged runs in this process, so it cannot be confined", "debug"
            )

    @property
    def seats(self) -> int:
        return len(self.bots)

    @property
    def deals(self) -> int:
        return math.ceil(self.games / self.seats)

    def group(self, deal: int) -> Sequence[int]:
        return range(self.seats)


@dataclass(frozen=True)
class Tournament(Plan):
    """Any number of bots, `seats` at a time. Raises `InvalidRequest` if these make no game."""

    rules: Mapping[str, object]
    bots: Sequence[str]
    seats: int = 2
    games_each: int = 200
    seed: int = field(default_factory=random_seed)
    time_control: TimeControl = DEFAULT_CLOCK
    sandbox: Sandbox | None = None
    kind = "tournament"

    def __post_init__(self) -> None:
        self._check("games_each")
        if len(self.bots) * self.games_each > MOST_TOURNAMENT_GAMES * self.seats:
            raise InvalidRequest(f"a tournament has at most {MOST_TOURNAMENT_GAMES:,} games", "games_each")

    def settings(self) -> dict[str, Any]:
        """All that must stay the same for its games to count together."""
        return {
            "rules": self.full_rules,
            "bots": list(self.bots),
            "seats_per_game": self.seats,
            "games_each": self.games_each,
            "seed": self.seed,
            **self.time_control.settings(),
            "limits": self.sandbox and self.sandbox.limits.settings(),
        }

    def fingerprints(self) -> list[Fingerprint]:
        """Of each bot's files, as they are now."""
        return list(map(fingerprint, self.bots))

    @property
    def deals(self) -> int:
        return len(self._groups)

    def group(self, deal: int) -> Sequence[int]:
        if deal >= self.deals:
            raise InvalidRequest(f"the games are 1 to {len(self.numbers)}", "games_each")
        return self._groups[deal]

    @cached_property
    def labels(self) -> list[str]:
        return unique_labels(map(label_for, self.bots))

    @cached_property
    def keys(self) -> list[str]:
        """What tells each bot from the others in every run, whatever it is called."""
        return self.labels

    @cached_property
    def _groups(self) -> list[tuple[int, ...]]:
        if len(self.bots) < self.seats:
            raise InvalidRequest(f"{self.seats} seats need as many bots, not {len(self.bots)}", "bots")
        return schedule(len(self.bots), self.seats, math.ceil(self.games_each / self.seats))
