"""Plays a bot in a seat on a server."""

import math
from collections.abc import Callable
from contextlib import suppress
from typing import cast

from tilehall.arena.runner.bot import Bot
from tilehall.arena.runner.errors import BotFailure, illegal_move
from tilehall.client import Refused, RemoteSeat
from tilehall_engine import GameView
from tilehall_engine.table.time_control import TimeControl, in_milliseconds

OnView = Callable[[GameView], None]


def play_seat(seat: RemoteSeat, bot: Bot, on_view: OnView = lambda view: None) -> GameView:
    """The last view, once the game is over for the seat. Raises `BotFailure` or `ClientError`."""
    for view in seat.views():
        on_view(view)
        if view["legal_moves"]:
            _move(seat, bot, view)
    return view


def play_or_resign(
    seat: RemoteSeat, bot: Bot, label: str, resign_on_error: bool, on_view: OnView = lambda view: None
) -> tuple[GameView, bool]:
    """The last view, and whether the bot failed, which the user is told."""
    try:
        view, failed = play_seat(seat, bot, on_view), False
    except BotFailure as failure:
        seat.connection.tell(f"{label} {failure}")
        if resign_on_error:
            # It is refused if the clock was quicker.
            with suppress(Refused):
                seat.resign()
        view, failed = seat.view(), True
    try:
        if view["score"]["winners"]:
            bot.show_final_view(view)
    except BotFailure as failure:
        seat.connection.tell(f"{label}, given its final view, {failure}")
    return view, failed


def _move(seat: RemoteSeat, bot: Bot, view: GameView) -> None:
    clock, bank = TimeControl.of(view), view["seats"][cast(int, view["you"])].get("bank_left")
    move = bot.choose(view, clock.allowance(in_milliseconds(bank)) / 1000 if clock.is_timed else math.inf)
    try:
        seat.play(move, view["ply"], wait=True)
    except Refused as refusal:
        if refusal.status == 422:
            bot.recover()
            raise illegal_move(move, refusal.detail) from None
        # A 409 says that the game has moved on without us, as when the clock runs out.
        if refusal.status != 409:
            raise
