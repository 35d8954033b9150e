"""Plays whatever awaits a player, each game in a thread of its own."""

import math
import threading
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import NamedTuple, Protocol
from urllib.parse import quote

from tilehall.arena.remote.bot_processes import BorrowedBot, BotProcesses
from tilehall.arena.remote.playing import play_or_resign
from tilehall.client import ClientError, Refused, RemotePlayer, RemoteSeat
from tilehall.common.answers import GameSummary, Tournament, Turns
from tilehall.common.errors import FileError
from tilehall.common.files.records import make_folder, write_record
from tilehall_engine import GameView

ANYBODY = "*"
SECONDS_BETWEEN_POLLS = 0.25
SECONDS_BETWEEN_SEEKS = 15.0
SECONDS_BETWEEN_TOURNAMENT_POLLS = 3.0
MOST_FAILURES_IN_A_ROW = 3


class SessionOptions(NamedTuple):
    """Without `stay`, `ladder` or `accept_from`, the session ends with its tournaments."""

    stay: bool
    ladder: bool
    rules: Mapping[str, object]
    game: str | None
    """The only one in which it accepts invitations."""
    seats: int
    concurrent: int
    accept_from: Sequence[str]
    tournaments: Sequence[str]
    games: int | None
    resign_on_error: bool
    records: Path | None


class SessionReporter(Protocol):
    def show_game(self, view: GameView) -> None: ...
    def show_entry(self, tournament: Tournament) -> None: ...
    def show_tournament(self, tournament: Tournament) -> None: ...


class BotSession:
    """Only the thread in `run` changes its state. The others send it calls to make, or errors to raise."""

    def __init__(
        self, player: RemotePlayer, bots: BotProcesses, options: SessionOptions, reporter: SessionReporter
    ) -> None:
        self._player = player
        self._tell = player.connection.tell
        self._bots = bots
        self._options = options._replace(
            concurrent=min(options.concurrent, options.games or options.concurrent)
        )
        self._reporter = reporter
        self._calls: SimpleQueue[Callable[[], None] | Exception] = SimpleQueue()
        self._tournaments = list(dict.fromkeys(map(player.tournament, options.tournaments)))
        self._tournaments_told_of = {tournament.id for tournament in self._tournaments}
        self._playing: set[str] = set()
        # Games that go on after the bot has failed in them or its seat has forfeited.
        self._abandoned: set[str] = set()
        # Games whose end the server has announced, until they have been looked at.
        self._ended: set[str] = set()
        self._reported: set[str] = set()
        self._outages_seen = 0
        self._concluded = 0
        self._failures_in_a_row = 0
        self._stopping = False
        self._error: Exception | None = None
        self._next_seek = self._next_tournament_poll = 0.0

    def stop(self) -> None:
        """Stop seeking, and let `run` return after the running games. Any thread may call this."""
        self._calls.put(self._wind_down)

    def run(self) -> None:
        """Raises `RunnerError`, `ClientError` or `FileError`."""
        options = self._options
        if options.records is not None:
            make_folder(options.records)
        games = options.concurrent if options.ladder else 0
        # A bot that cannot even load should not be entered.
        self._bots.prepare(max(1, games + len(self._tournaments)))
        for tournament in self._tournaments:
            self._reporter.show_entry(entered := tournament.enter())
            games += entered["concurrent"]
        self._bots.prepare(games)
        if options.ladder and self._calls.empty():
            self._seek()
        self._tell(f"Playing as {self._player.name}. Ctrl-C stops after the running games.")
        self._in_thread(self._listen)
        while self._playing or not self._stopping:
            with suppress(Empty):
                if isinstance(call := self._calls.get(timeout=SECONDS_BETWEEN_POLLS), Exception):
                    raise call
                call()
            for game_id in self._ended - self._playing:
                self._ended.remove(game_id)
                self._abandoned.discard(game_id)
                if game_id not in self._reported:
                    self._take_up(game_id)
            if not self._stopping:
                self._do_what_is_due()
        if self._error is not None:
            raise self._error

    def _do_what_is_due(self) -> None:
        now = time.monotonic()
        if self._outages_seen != (outages := self._player.connection.outages):
            self._outages_seen = outages
            self._in_thread(self._ask_afresh)
        if self._options.ladder and now >= self._next_seek:
            self._seek()
        if self._tournaments and not self._playing and now >= self._next_tournament_poll:
            self._next_tournament_poll = now + SECONDS_BETWEEN_TOURNAMENT_POLLS
            for tournament in self._tournaments.copy():
                if tournament.is_over():
                    self._tournaments.remove(tournament)
                    self._reporter.show_tournament(tournament.read())
            if not self._tournaments and not (
                self._options.stay or self._options.ladder or self._options.accept_from
            ):
                self._wind_down()

    def _seek(self) -> None:
        is_first, self._next_seek = not self._next_seek, time.monotonic() + SECONDS_BETWEEN_SEEKS
        try:
            self._player.seek(str(self._options.rules["game"]), self._options.seats, self._options.concurrent)
        except Refused as refusal:
            if is_first:
                raise
            self._tell(f"Cannot seek just now: {refusal}")

    def _wind_down(self, error: Exception | None = None) -> None:
        self._error = self._error or error
        if self._stopping:
            return
        if self._options.ladder:
            self._player.stop_seeking()
        # An operator may have renamed the player since it logged in.
        for game in self._player.games_of(self._player.me()["name"], "playing"):
            self._take_up(game["id"])
        self._stopping = True
        if self._tournaments:
            self._tell(
                "You are still entered: tournament games that start from now on are lost unless you return."
            )

    def _on_news(self, news: Turns) -> None:
        for view in news["turns"]:
            # A tournament starts the next game as soon as one ends, so there would be no last one.
            if not (self._stopping and view["source"] == "tournament"):
                self._take_up(view["id"])
        self._ended.update(game["id"] for game in news["finished"])
        for game in news["invitations"]:
            if not self._stopping:
                self._consider(game)
        for tournament in news["tournament_invitations"]:
            if tournament["id"] not in self._tournaments_told_of:
                self._tournaments_told_of.add(tournament["id"])
                self._tell(f"You are invited to {tournament['name']}: --tournament {tournament['id']}")

    def _consider(self, invitation: GameSummary) -> None:
        options, host = self._options, invitation["host"] or "somebody"
        if {ANYBODY, host.lower()}.isdisjoint(map(str.lower, options.accept_from)):
            self._tell(f"{host} invites you to game {invitation['id']}. --accept-from {host} would accept.")
        elif options.game not in (None, invitation["rules"]["game"]):
            self._tell(
                f"{host} invites you to game {invitation['id']}, which is not of the --game that you chose."
            )
        else:
            self._in_thread(partial(self._accept, invitation["id"], host, len(self._playing) + 1))

    def _take_up(self, game_id: str) -> None:
        if game_id not in self._playing | self._abandoned:
            self._playing.add(game_id)
            self._in_thread(partial(self._play, game_id))

    def _on_played(self, game_id: str, view: GameView | None, failed: bool, error: Exception | None) -> None:
        self._playing.remove(game_id)
        if view is not None and view["status"] == "finished":
            self._reported.add(game_id)
            self._concluded += bool(view["score"]["winners"])
        elif view is not None:
            self._abandoned.add(game_id)
        if failed:
            self._failures_in_a_row += 1
        elif view is not None and not any(seat["forfeit"] for seat in view["seats"]):
            self._failures_in_a_row = 0
        if self._failures_in_a_row >= MOST_FAILURES_IN_A_ROW:
            error = ClientError(f"{self._bots.spec} failed in {MOST_FAILURES_IN_A_ROW} games in a row")
        if error is not None or self._concluded >= (self._options.games or math.inf):
            self._wind_down(error)

    # In other threads

    def _in_thread(self, work: Callable[[], None]) -> None:
        def guarded() -> None:
            try:
                work()
            except Exception as error:
                self._calls.put(error)

        threading.Thread(target=guarded, daemon=True).start()

    def _listen(self) -> None:
        cursor = None
        while self._playing or not self._stopping:
            news = self._player.awaiting(cursor)
            cursor = news["cursor"]
            self._calls.put(partial(self._on_news, news))
            # A game's own thread waits for its turns, so this need only hear of the first.
            time.sleep(SECONDS_BETWEEN_POLLS)

    def _ask_afresh(self) -> None:
        """The database may have been restored from a backup, and the cursor would then skip turns."""
        self._calls.put(partial(self._on_news, self._player.awaiting()))

    def _accept(self, game_id: str, host: str, games: int) -> None:
        self._bots.prepare(games)
        try:
            self._player.join(game_id)
            self._tell(f"Accepted the invitation of {host} to game {game_id}.")
        except Refused as refusal:
            self._tell(f"Cannot accept the invitation of {host} to game {game_id}: {refusal}")

    def _play(self, game_id: str) -> None:
        seat, view, failed, error = self._player.seat(game_id), None, False, None
        label = f"Game {game_id}: {self._bots.spec}"
        with closing(BorrowedBot(self._bots, game_id)) as bot:
            try:
                # A turn in a game that was reported is old news, unless a backup has brought the game back.
                if game_id not in self._reported or seat.view()["status"] == "playing":
                    view, failed = play_or_resign(seat, bot, label, self._options.resign_on_error)
                if view and view["status"] == "finished":
                    self._save_record(seat, view)
                    self._reporter.show_game(view)
            except Refused as refusal:
                self._tell(f"Game {game_id}: {refusal}")
            except (FileError, OSError) as unwritten:
                error = unwritten
        self._calls.put(partial(self._on_played, game_id, view, failed, error))

    def _save_record(self, seat: RemoteSeat, view: GameView) -> None:
        if self._options.records is not None and view["score"]["winners"]:
            path = self._options.records / f"{view['rules']['game']}-{quote(seat.game_id, safe='')}.json"
            if not path.exists():
                write_record(path, seat.record())
