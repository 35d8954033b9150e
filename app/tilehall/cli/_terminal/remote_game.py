"""Plays a game on a server for somebody at a terminal."""

import json
import sys
from functools import partial
from pathlib import Path

import click

from tilehall.arena.remote.playing import play_or_resign
from tilehall.arena.runner.bot import Bot
from tilehall.cli._terminal.text import describe_score, tell
from tilehall.client import ClientError, Refused, RemoteSeat
from tilehall.common.files.records import write_record
from tilehall.common.shell import command_line
from tilehall.common.wording import counted, describe_rules
from tilehall_engine import GameView


def _announce(url: str, view: GameView, told: set[str]) -> None:
    """Says where the game is, and when it starts. `told` has the statuses that it has been seen in."""
    if not told:
        tell(f"{describe_rules(view['rules'])}, seat {view['you']} of {url}")
    if view["status"] == "waiting" and "waiting" not in told:
        wanted = counted(sum(seat["open"] for seat in view["seats"]), "player")
        tell(f"Waiting for {wanted}. To join: {command_line(['tilehall', 'connect', url, 'BOT'])}")
    elif view["status"] == "playing" and "playing" not in told:
        tell("Playing.")
    told.add(view["status"])


def show_play(
    seat: RemoteSeat,
    bot: Bot,
    spec: str,
    resume: str,
    record: Path | None,
    as_json: bool,
    resign_on_error: bool,
) -> None:
    """Exits with 1 unless the bot plays to the end. The command `resume` takes up the seat again."""
    try:
        # Nothing can be said after a kill -9 or a power cut.
        tell(f"If this is cut off, the seat stays yours: {resume}")
        view, _ = play_or_resign(seat, bot, spec, resign_on_error, partial(_announce, seat.url, told=set()))
    except KeyboardInterrupt:
        tell(f"Interrupted. To carry on: {resume}")
        raise
    except Refused:
        raise
    except ClientError as error:
        raise ClientError(f"{error}\nTo carry on: {resume}") from None
    if not seat.is_over(view):
        tell(f"The seat is still yours. To carry on: {resume}")
        sys.exit(1)
    _conclude(seat, view, record, as_json)


def _conclude(seat: RemoteSeat, view: GameView, record: Path | None, as_json: bool) -> None:
    finished, winners = view["status"] == "finished", view["score"]["winners"]
    if as_json:
        click.echo(json.dumps(view))
    elif finished:
        outcome = "You win." if view["you"] in winners else "You lose." if winners else "Nobody wins."
        click.echo(f"{describe_score(view['score'], view['seats'])}\n{outcome}")
    if record is not None and finished:
        write_record(record, seat.record())
    elif record is not None:
        tell(f"The game goes on. Its record will be at {seat.url}/record")
    if reason := seat.forfeit(view):
        raise ClientError(f"the seat has forfeited ({reason})")
