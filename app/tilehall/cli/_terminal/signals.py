"""Every signal that asks a command to end, handled as Ctrl-C is."""

import signal
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

# Each system has only some of them.
NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")
# A wrapper such as timeout passes one signal on twice: to its child, and to the whole group.
SECONDS_OF_ONE_SIGNAL = 0.1


class Interrupted(KeyboardInterrupt):
    """`status` is the exit status that a shell expects after this signal."""

    def __init__(self, number: int) -> None:
        self.status = 128 + number


def interrupt(number: int) -> None:
    raise Interrupted(number)


@contextmanager
def on_ending_signals(handle: Callable[[int], None] = interrupt) -> Iterator[None]:
    """A signal that is ignored, as under nohup, stays so."""
    repeats_until: dict[int, float] = {}

    def on_signal(number: int, frame: object) -> None:
        if monotonic() >= repeats_until.get(number, 0):
            repeats_until[number] = monotonic() + SECONDS_OF_ONE_SIGNAL
            handle(number)

    numbers = [getattr(signal, name) for name in NAMES if hasattr(signal, name)]
    before = {
        number: signal.signal(number, on_signal)
        for number in numbers
        if threading.current_thread() is threading.main_thread()
        and signal.getsignal(number) != signal.SIG_IGN
    }
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
