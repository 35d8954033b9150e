"""Runs `connect --stay` for somebody at a terminal, and shows the results as they come."""

import json
import threading
import time
from collections import Counter

import click

from tilehall.arena.remote.session import BotSession
from tilehall.cli._terminal.signals import SECONDS_OF_ONE_SIGNAL, Interrupted, on_ending_signals
from tilehall.cli._terminal.text import seat_label, tell
from tilehall.cli._terminal.tournaments import describe_tournament, headline
from tilehall.client import RemotePlayer, RemoteSeat
from tilehall.common.answers import Rating, Tournament
from tilehall.common.printable import one_line
from tilehall.common.wording import counted, describe_rules
from tilehall_engine import GameView
from tilehall_engine.registry import RULESETS

# The server may rate a game a moment after its end.
PAUSES_FOR_RATING = (0.0, 0.5, 1.0, 2.0)


def show_session(session: BotSession) -> None:
    """One signal stops it gently. A second raises `Interrupted`."""
    # Said after a moment, from which on another signal counts as a second one.
    stopping = "Stopping after the running games. A second signal exits at once."
    notices = [threading.Timer(SECONDS_OF_ONE_SIGNAL, tell, [stopping])]

    def on_signal(number: int) -> None:
        if not notices:
            raise Interrupted(number)
        session.stop()
        notices.pop().start()

    try:
        with on_ending_signals(on_signal):
            session.run()
    except Interrupted:
        tell("Interrupted. The same command takes up the games again; their clocks keep running.")
        raise


class SessionPrinter:
    """With `as_json`, standard output has each game's last view on a line, and nothing else."""

    def __init__(self, player: RemotePlayer, as_json: bool) -> None:
        self._player = player
        self._as_json = as_json
        self._showing = threading.RLock()
        self._games_due = Counter({pool: rating["games"] for pool, rating in self._ratings().items()})

    def show_game(self, view: GameView) -> None:
        with self._showing:
            click.echo(json.dumps(view) if self._as_json else _result_line(view))
        if view["source"] == "ladder":
            self._show_rating((view["rules"]["game"], len(view["seats"])))

    def show_entry(self, tournament: Tournament) -> None:
        tell(f"Entered {headline(tournament)}")

    def show_tournament(self, tournament: Tournament) -> None:
        self._show(describe_tournament(tournament))

    def _ratings(self) -> dict[tuple[str, int], Rating]:
        return {(rating["game"], rating["seats"]): rating for rating in self._player.me()["ratings"]}

    def _show_rating(self, pool: tuple[str, int]) -> None:
        with self._showing:
            self._games_due[pool] += 1
        for pause in PAUSES_FOR_RATING:
            time.sleep(pause)
            if (rating := self._ratings().get(pool)) and rating["games"] >= self._games_due[pool]:
                break
        if rating:
            self._show(_rating_line(rating))

    def _show(self, text: str) -> None:
        with self._showing:
            tell(text) if self._as_json else click.echo(text)


def _rating_line(rating: Rating) -> str:
    pool = f"{RULESETS[rating['game']].info['title']} with {rating['seats']} seats"
    games = counted(rating["games"], "game")
    return f"Rating in {pool}: {rating['rating']:.0f} ± {rating['deviation']:.0f} after {games}"


def _result_line(view: GameView) -> str:
    winners = view["score"]["winners"]
    game = one_line(f"{describe_rules(view['rules'])}, game {view['id']}")
    if not winners:
        return f"Cancelled: {game}"
    outcome = "Lost" if view["you"] not in winners else "Won" if len(winners) == 1 else "Shared the win"
    if reason := RemoteSeat.forfeit(view):
        outcome = f"Forfeited ({reason})"
    best_first = sorted(view["score"]["seats"], key=lambda result: result["rank"])
    points = ", ".join(
        f"{seat_label(view['seats'][result['seat']])} {result['points']}" for result in best_first
    )
    return f"{outcome}: {game}: {points}"
