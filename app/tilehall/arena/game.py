"""Plays one game of a match or a tournament."""

import math
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import cast

from tilehall.arena.plan import Plan
from tilehall.arena.runner.bot import Bot
from tilehall.arena.runner.errors import BotFailure, FailureKind, illegal_move
from tilehall.arena.runner.programs import prepare_bot
from tilehall.arena.runner.specs import seat_name_for
from tilehall_engine import GameView, IllegalMove, MalformedMove, bots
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


@dataclass(frozen=True)
class Notes:
    """What is kept of a game beside its record. `outputs` is by seat."""

    failures: Sequence[Failure] = ()
    final_view_failures: Sequence[Failure] = ()
    outputs: Sequence[str] = ()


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
    """`seating` gives each seat's index into the plan's bots; `times` and `outputs` are by seat too."""

    number: int
    seating: list[int]
    record: Record
    played_out: bool
    times: list[MoveTimes]
    failures: list[Failure]
    final_view_failures: list[Failure]
    outputs: list[bytes]
    """The start of what each bot printed."""


def play_game(plan: Plan, number: int, entrants: Sequence[Bot]) -> GameResult:
    """Raises `RunnerError` if a bot does not start."""
    seating = plan.seating(number)
    seated = [entrants[index] for index in seating]
    labels = [plan.labels[index] for index in seating]
    for index in seating:
        entrants[index].begin_game()
        if plan.among_strangers:
            # It is tried again at its first turn, which it forfeits if it fails again.
            with suppress(BotFailure):
                entrants[index].prepare()
        else:
            prepare_bot(entrants[index], plan.bots[index])
    table = open_table(
        plan.rules,
        [
            Player(None if label == bot.builtin else seat_name_for(label), bot.builtin)
            for bot, label in zip(seated, labels, strict=True)
        ],
        seed=plan.deal_seed(number),
        **plan.time_control.settings(),
        game_id=plan.game_id(number),
        salt=plan.game_secret(number, f"salt {number}").hex()[:32],
        now=_now(),
        competitive=True,
    )

    def blame(seat: int, failure: BotFailure) -> Failure:
        return Failure(number, labels[seat], seat, table.ply, failure.kind, failure.summary, failure.detail)

    secret = plan.game_secret(number, f"bots {number}")
    times = [MoveTimes() for _ in seated]
    failures = []
    while (seat := table.to_move) is not None:
        stand_in = table.bot_to_move() if table.forfeit_of(seat) else None
        if stand_in is not None:
            table.advance(bots.choose(stand_in, views.position_view(table, seat), secret), _now())
            continue
        try:
            _take_turn(table, seated[seat], _view(plan, table, seat), times[seat], secret, plan.debug)
        except BotFailure as failure:
            failures.append(blame(seat, failure))
            table.forfeit(seat, failure.cause, _now())
    final_view_failures = []
    for seat, bot in enumerate(seated):
        try:
            bot.show_final_view(_view(plan, table, seat))
        except BotFailure as failure:
            final_view_failures.append(blame(seat, failure))
    outputs = [bot.take_output() for bot in seated]
    return GameResult(
        number, seating, views.record(table), table.state.over, times, failures, final_view_failures, outputs
    )


def _view(plan: Plan, table: Table, seat: int) -> GameView:
    if table.players[seat].bot is not None:
        # A built-in bot reads no more than this.
        return cast(GameView, views.position_view(table, seat))
    view = views.game_view(table, seat)
    if plan.among_strangers:
        # An entry could otherwise lose on purpose to a friend's.
        for other, shown in enumerate(view["seats"]):
            if other != seat:
                shown["name"] = shown["bot"] = None
    return view


def _take_turn(
    table: Table, bot: Bot, view: GameView, times: MoveTimes, secret: bytes, untimed: bool
) -> None:
    seat, started = table.state.to_move, time.perf_counter()
    move = bot.choose(view, math.inf if untimed else table.allowance(seat) / 1000, secret)
    taken = time.perf_counter() - started if bot.cpu_seconds is None else bot.cpu_seconds
    try:
        table.advance(move, _now(), taken)
    except (IllegalMove, MalformedMove) as refusal:
        bot.recover()
        raise illegal_move(move, str(refusal)) from None
    times.add(1, taken, taken)


def _now() -> int:
    return time.time_ns() // 1_000_000
