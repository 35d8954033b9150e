"""Plays one game of a match or a tournament."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

from tilehall.arena.plan import Plan
from tilehall.runner.bot import Bot
from tilehall.runner.errors import BotFailure, FailureKind, illegal_move
from tilehall.runner.programs import prepare_bot
from tilehall.runner.specs import seat_name_for
from tilehall_engine import IllegalMove, MalformedMove, bots
from tilehall_engine.shapes import Record
from tilehall_engine.table import Player, Table, open_table, views


@dataclass(frozen=True)
class Failure:
    """Why a bot forfeited a game, or could not take its final view."""

    game: int
    bot: str
    seat: int
    ply: int
    kind: FailureKind
    summary: str
    detail: str


@dataclass
class MoveTimes:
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
    """`seating` gives each seat's index into the plan's bots; `times` is by seat too."""

    number: int
    seating: list[int]
    record: Record
    played_out: bool
    times: list[MoveTimes]
    failures: list[Failure]
    final_view_failures: list[Failure]
    output_hidden: bool


def play_game(plan: Plan, number: int, entrants: Sequence[Bot]) -> GameResult:
    """Raises `RunnerError` if a bot does not start."""
    seating = plan.seating(number)
    seated = [entrants[index] for index in seating]
    labels = [plan.labels[index] for index in seating]
    for index in seating:
        prepare_bot(entrants[index], plan.bots[index])
    table = open_table(
        plan.rules,
        [
            Player(None if label == bot.builtin else seat_name_for(label), bot.builtin)
            for bot, label in zip(seated, labels, strict=True)
        ],
        seed=plan.deal_seed(number),
        seconds_per_move=float(plan.seconds_per_move),
        game_id=plan.game_id(number),
        salt=plan.secret(f"salt {number}").hex()[:32],
        now=_now(),
        competitive=True,
    )

    def blame(seat: int, failure: BotFailure) -> Failure:
        return Failure(number, labels[seat], seat, table.ply, failure.kind, failure.summary, failure.detail)

    secret = plan.secret(f"bots {number}")
    times = [MoveTimes() for _ in seated]
    failures = []
    while (seat := table.to_move) is not None:
        stand_in = table.bot_to_move() if table.forfeit_of(seat) else None
        if stand_in is not None:
            table.advance(bots.choose(stand_in, views.position_view(table, seat), secret), _now())
            continue
        try:
            _take_turn(table, seated[seat], times[seat], plan.seconds_per_move, secret)
        except BotFailure as failure:
            failures.append(blame(seat, failure))
            table.forfeit(seat, "timeout" if failure.kind == "timeout" else "resigned", _now())
    final_view_failures = []
    for seat, bot in enumerate(seated):
        try:
            bot.show_final_view(views.game_view(table, seat))
        except BotFailure as failure:
            final_view_failures.append(blame(seat, failure))
    hidden = any(bot.output_hidden for bot in seated)
    return GameResult(
        number, seating, views.record(table), table.state.over, times, failures, final_view_failures, hidden
    )


def _take_turn(table: Table, bot: Bot, times: MoveTimes, seconds: float, secret: bytes) -> None:
    view = views.game_view(table, table.to_move)
    started = time.perf_counter()
    move = bot.choose(view, seconds, secret)
    taken = time.perf_counter() - started
    try:
        table.advance(move, _now())
    except (IllegalMove, MalformedMove) as refusal:
        bot.recover()
        raise illegal_move(move, str(refusal)) from None
    times.add(1, taken, taken)


def _now() -> int:
    return time.time_ns() // 1_000_000
