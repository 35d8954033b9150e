"""Plays one game of a match."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

from tilehall.arena.bot import Bot
from tilehall.arena.errors import BotFailure, FailureKind, illegal_move
from tilehall.arena.loader import seat_name_for
from tilehall.arena.plan import Match
from tilehall_engine import IllegalMove, MalformedMove, bots
from tilehall_engine.shapes import Record
from tilehall_engine.table import Player, Table, open_table, views


@dataclass(frozen=True)
class Failure:
    """Why a bot forfeited a game."""

    game: int
    bot: str
    seat: int
    ply: int
    kind: FailureKind
    summary: str
    detail: str


@dataclass
class Clock:
    """The time that a bot took over its moves."""

    moves: int = 0
    seconds: float = 0.0
    longest: float = 0.0

    def add(self, moves: int, seconds: float, longest: float) -> None:
        self.moves += moves
        self.seconds += seconds
        self.longest = max(self.longest, longest)


@dataclass(frozen=True)
class GameResult:
    """`seating` gives each seat's index into the match's bots; `clocks` is by seat too."""

    number: int
    seating: list[int]
    record: Record
    played_out: bool
    clocks: list[Clock]
    failures: list[Failure]
    output_hidden: bool


def play_game(match: Match, number: int, entrants: Sequence[Bot]) -> GameResult:
    seating = match.seating(number)
    seated = [entrants[index] for index in seating]
    specs = [match.bots[index] for index in seating]
    table = open_table(
        match.rules,
        [
            Player(None if bot.builtin else seat_name_for(spec), bot.builtin)
            for bot, spec in zip(seated, specs, strict=True)
        ],
        seed=match.deal_seed(number),
        seconds_per_move=match.seconds_per_move,
        game_id=match.secret(f"id {number}").hex()[:32],
        salt=match.secret(f"salt {number}").hex()[:32],
        now=_now(),
    )
    secret = match.secret(f"bots {number}")
    clocks = [Clock() for _ in seated]
    failures = []
    while (seat := table.to_move) is not None:
        stand_in = table.bot_to_move() if table.forfeit_of(seat) else None
        if stand_in is not None:
            table.advance(bots.choose(stand_in, views.position_view(table, seat), secret), _now())
            continue
        try:
            _take_turn(table, seated[seat], clocks[seat], match.seconds_per_move, secret)
        except BotFailure as failure:
            failures.append(
                Failure(number, specs[seat], seat, table.ply, failure.kind, failure.summary, failure.detail)
            )
            table.forfeit(seat, "timeout" if failure.kind == "timeout" else "resigned", _now())
    hidden = any(bot.output_hidden for bot in seated)
    return GameResult(number, seating, views.record(table), table.state.over, clocks, failures, hidden)


def _take_turn(table: Table, bot: Bot, clock: Clock, seconds: float, secret: bytes) -> None:
    bot.prepare()
    # Loading a bot again after a crash is not part of its turn.
    table.turn_started = _now()
    view = views.game_view(table, table.to_move)
    started = time.perf_counter()
    move = bot.choose(view, seconds, secret)
    taken = time.perf_counter() - started
    clock.add(1, taken, taken)
    try:
        table.advance(move, _now())
    except (IllegalMove, MalformedMove) as refusal:
        bot.recover()
        raise illegal_move(move, str(refusal)) from None


def _now() -> int:
    return time.time_ns() // 1_000_000
