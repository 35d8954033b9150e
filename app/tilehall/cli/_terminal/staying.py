"""Runs `connect --stay` for somebody at a terminal, and shows and saves the results as they come."""

import json
import threading
import time
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from urllib.parse import quote

import click

from tilehall.arena.remote.stay import SECONDS_BETWEEN_POLLS, Stay
from tilehall.cli._terminal.signals import SECONDS_OF_ONE_SIGNAL, Interrupted, on_ending_signals
from tilehall.cli._terminal.text import counted, describe_rules, seat_label, tell
from tilehall.cli._terminal.tournaments import describe_tournament, headline
from tilehall.client import RemotePlayer, RemoteSeat
from tilehall.common.answers import Rating, Tournament
from tilehall.common.files.records import make_folder, write_record
from tilehall.common.printable import one_line
from tilehall_engine import GameView
from tilehall_engine.registry import RULESETS

# The server may rate a game a moment after its end.
PAUSES_FOR_RATING = (0.0, 0.5, 1.0, 2.0)
Ending = int | Exception | None


def show_stay(stay: Stay) -> None:
    """One signal stops it gently, and a second at once. Raises what `Stay.run` does, or `Interrupted`."""
    endings: SimpleQueue[Ending] = SimpleQueue()

    def run() -> None:
        try:
            stay.run()
            endings.put(None)
        except Exception as error:
            endings.put(error)

    with on_ending_signals(endings.put):
        threading.Thread(target=run, daemon=True).start()
        if isinstance(ending := _next(endings), int):
            stay.stop()
            time.sleep(SECONDS_OF_ONE_SIGNAL)
            tell("Stopping after the running games. A second signal exits at once.")
            ending = _next(endings)
    if isinstance(ending, int):
        tell("Interrupted. The same command takes up the games again; their clocks keep running.")
        raise Interrupted(ending)
    if ending is not None:
        raise ending


def _next(endings: SimpleQueue[Ending]) -> Ending:
    while True:
        # On Windows a signal does not end a wait, so each one is short.
        with suppress(Empty):
            return endings.get(timeout=SECONDS_BETWEEN_POLLS)


class ShownResults:
    """With `as_json`, standard output has each game's last view on a line, and nothing else."""

    def __init__(self, player: RemotePlayer, folder: Path | None, as_json: bool) -> None:
        if folder is not None:
            make_folder(folder)
        self._player = player
        self._folder = folder
        self._as_json = as_json
        self._showing = threading.RLock()
        self._rated_games = {_pool(rating): rating["games"] for rating in player.me()["ratings"]}
        self._games_due = self._rated_games.copy()

    def show_game(self, seat: RemoteSeat, view: GameView) -> None:
        if self._folder is not None and view["score"]["winners"]:
            path = self._folder / f"{view['rules']['game']}-{quote(seat.game_id, safe='')}.json"
            if not path.exists():
                write_record(path, seat.record())
        with self._showing:
            click.echo(json.dumps(view) if self._as_json else _result_line(view))
        if view["source"] == "ladder":
            self._show_rating((view["rules"]["game"], len(view["seats"])))

    def show_entry(self, tournament: Tournament) -> None:
        tell(f"Entered {headline(tournament)}")

    def show_tournament(self, tournament: Tournament) -> None:
        self._show(describe_tournament(tournament))

    def _show_rating(self, pool: tuple[str, int]) -> None:
        with self._showing:
            due = self._games_due[pool] = self._games_due.get(pool, 0) + 1
        for pause in PAUSES_FOR_RATING:
            time.sleep(pause)
            ratings = [rating for rating in self._player.me()["ratings"] if _pool(rating) == pool]
            with self._showing:
                if ratings and ratings[0]["games"] > self._rated_games.get(pool, 0):
                    self._rated_games[pool] = ratings[0]["games"]
                    self._show(_rating_line(ratings[0]))
                if self._rated_games.get(pool, 0) >= due:
                    return

    def _show(self, text: str) -> None:
        with self._showing:
            tell(text) if self._as_json else click.echo(text)


def _pool(rating: Rating) -> tuple[str, int]:
    return rating["game"], rating["seats"]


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
