"""Keeps child processes from outliving their parent, even a killed one. It imports nothing of the server."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable


def when_parent_dies(action: Callable[[], object]) -> None:
    parent = multiprocessing.parent_process()

    def watch() -> None:
        if parent is not None:
            parent.join()
            action()

    threading.Thread(target=watch, name="parent-watch", daemon=True).start()


def start_bot_process() -> None:
    # The server stops its pool itself, and answering requests comes before thinking.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    when_parent_dies(lambda: os._exit(0))
