"""Keeps a child process from outliving its parent, even one that was killed."""

import multiprocessing
import threading
from collections.abc import Callable


def when_parent_dies(action: Callable[[], object]) -> None:
    parent = multiprocessing.parent_process()

    def watch() -> None:
        if parent is not None:
            parent.join()
            action()

    threading.Thread(target=watch, name="parent-watch", daemon=True).start()
