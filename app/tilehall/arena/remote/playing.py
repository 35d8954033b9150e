"""Plays a bot in a seat on a server."""

import math
import time
from collections.abc import Callable
from contextlib import suppress
from typing import cast

from tilehall.arena.runner.bot import Bot
from tilehall.arena.runner.errors import BotFailure, illegal_move
from tilehall.client.errors import Refused
from tilehall.client.seat import RemoteSeat
from tilehall_engine import GameView
from tilehall_engine.table.time_control import TimeControl, in_milliseconds

# A server with no room for another waiter answers at once, and should not be asked again at once.
SECONDS_BETWEEN_POLLS = 0.25
OnView = Callable[[GameView], None]


def forfeit_of(view: GameView) -> str | None:
    return view["seats"][cast(int, view["you"])]["forfeit"]


def is_over_for_seat(view: GameView) -> bool:
    return view["status"] == "finished" or forfeit_of(view) is not None


def play_seat(seat: RemoteSeat, bot: Bot, on_view: OnView = lambda view: None) -> GameView:
    """The last view, once the game is over for the seat. Raises `BotFailure` or `ClientError`."""
    view = seat.view()
    while True:
        on_view(view)
        if is_over_for_seat(view):
            return view
        view = _move(seat, bot, view) if view["legal_moves"] else _wait(seat, view)


def play_or_resign(
    seat: RemoteSeat, bot: Bot, label: str, resign_on_error: bool, on_view: OnView = lambda view: None
) -> tuple[GameView, bool]:
    """The last view, and whether the bot failed, which the user is told."""
    try:
        return play_seat(seat, bot, on_view), False
    except BotFailure as failure:
        seat.connection.tell(f"{label} {failure}")
    if resign_on_error:
        # It is refused if the clock was quicker.
        with suppress(Refused):
            seat.resign()
    return seat.view(), True


def show_final_view(seat: RemoteSeat, bot: Bot, view: GameView, label: str) -> None:
    try:
        if view["status"] == "finished" and view["score"]["winners"]:
            bot.show_final_view(view)
    except BotFailure as failure:
        seat.connection.tell(f"{label}, given its final view, {failure}")


def _move(seat: RemoteSeat, bot: Bot, view: GameView) -> GameView:
    clock, bank = TimeControl.of(view), view["seats"][cast(int, view["you"])].get("bank_left")
    move = bot.choose(view, clock.allowance(in_milliseconds(bank)) / 1000 if clock.is_timed else math.inf)
    try:
        return seat.play(move, view["ply"])
    except Refused as refusal:
        if refusal.status == 409:
            # The game has moved on without us, as when the clock runs out.
            return seat.view()
        if refusal.status == 422:
            bot.recover()
            raise illegal_move(move, refusal.detail) from None
        raise


def _wait(seat: RemoteSeat, before: GameView) -> GameView:
    next_poll = time.monotonic() + SECONDS_BETWEEN_POLLS
    view = seat.view(wait=True)
    if view["last_event_id"] == before["last_event_id"]:
        time.sleep(max(0.0, next_poll - time.monotonic()))
    return view
