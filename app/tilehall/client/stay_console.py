"""Runs a `Stay` for somebody at a terminal: one signal stops it gently, and a second at once."""

import threading
import time
from contextlib import suppress
from queue import Empty, SimpleQueue

from tilehall.arena.signals import SECONDS_OF_ONE_SIGNAL, Interrupted, on_ending_signals
from tilehall.client.console import tell
from tilehall.client.stay import Stay

# On Windows a signal does not end a wait.
SECONDS_BETWEEN_LOOKS = 0.25

Ending = int | Exception | None


def show_stay(stay: Stay) -> None:
    """Raises what `Stay.run` does, or `Interrupted`."""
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
        with suppress(Empty):
            return endings.get(timeout=SECONDS_BETWEEN_LOOKS)
