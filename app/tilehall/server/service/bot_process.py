"""What runs in a bot process. It imports the engine and nothing of the server."""

import os
import signal

from tilehall.server.service.processes import when_parent_dies


def start_bot_process() -> None:
    # The server stops its pool itself, and answering requests comes before thinking.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    when_parent_dies(lambda: os._exit(0))
