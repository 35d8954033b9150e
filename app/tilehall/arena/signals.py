"""Every signal that asks a command to end, handled as Ctrl-C is."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

# Each system has only some of them.
NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")


class Interrupted(KeyboardInterrupt):
    """`status` is the exit status that a shell expects after this signal."""

    def __init__(self, number: int) -> None:
        self.status = 128 + number


def interrupt(number: int) -> None:
    raise Interrupted(number)


@contextmanager
def on_ending_signals(handle: Callable[[int], None] = interrupt) -> Iterator[None]:
    """A signal that is ignored, as under nohup, stays so."""
    numbers = [getattr(signal, name) for name in NAMES if hasattr(signal, name)]
    before = {
        number: signal.signal(number, lambda number, frame: handle(number))
        for number in numbers
        if threading.current_thread() is threading.main_thread()
        and signal.getsignal(number) != signal.SIG_IGN
    }
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
