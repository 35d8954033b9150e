"""One bot's processes, for playing several games at once."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from tilehall.arena.runner.bot import Bot, end_all
from tilehall.arena.runner.child import LaunchOptions
from tilehall.arena.runner.errors import BotFailure, RunnerError
from tilehall.arena.runner.programs import open_bot, prepare_bot
from tilehall_engine import GameView

MOST_PROCESSES = 16


class BotProcesses:
    """A game keeps its process to itself, as in a match, unless there are more games than processes."""

    def __init__(self, spec: str) -> None:
        self.spec = spec
        self._bots = [open_bot(spec, LaunchOptions(show_output=True)) for _ in range(MOST_PROCESSES)]
        self._locks = [threading.Lock() for _ in self._bots]
        self._assigned: dict[str, int] = {}
        self._assigning = threading.Lock()
        self._closed = False

    def prepare(self, games: int) -> None:
        """Start the processes for that many games now, off the clock. Raises `RunnerError`."""
        for bot, lock in zip(self._bots[:games], self._locks, strict=False):
            with lock:
                prepare_bot(bot, self.spec)

    @contextmanager
    def borrow(self, game_id: str) -> Iterator[Bot]:
        with self._assigning:
            if game_id not in self._assigned:
                self._assigned[game_id] = min(range(MOST_PROCESSES), key=list(self._assigned.values()).count)
            index = self._assigned[game_id]
        with self._locks[index]:
            try:
                yield self._bots[index]
            except BotFailure:
                if self._closed:
                    # No fault of the bot's, and so no reason to resign.
                    raise RunnerError("the bot was stopped") from None
                raise

    def release(self, game_id: str) -> None:
        with self._assigning:
            self._assigned.pop(game_id, None)

    def close(self) -> None:
        self._closed = True
        end_all(bot.close for bot in self._bots)


class BorrowedBot(Bot):
    """One of the processes, as the bot of one game."""

    def __init__(self, processes: BotProcesses, game_id: str) -> None:
        self._processes = processes
        self._game_id = game_id

    def choose(self, view: GameView, seconds: float, secret: bytes | None = None) -> str:
        with self._processes.borrow(self._game_id) as bot:
            try:
                return bot.choose(view, seconds)
            except BotFailure as failure:
                if failure.kind != "exited":
                    raise
            # A process that runs for days may be killed for no fault of its own.
            return bot.choose(view, seconds)

    def show_final_view(self, view: GameView) -> None:
        with self._processes.borrow(self._game_id) as bot:
            bot.show_final_view(view)

    def recover(self) -> None:
        with self._processes.borrow(self._game_id) as bot:
            bot.recover()

    def close(self) -> None:
        self._processes.release(self._game_id)
