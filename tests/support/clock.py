"""A server inside the test's process, whose time the test can move."""

import threading
from contextlib import contextmanager

import uvicorn

from tests.support.api import Api
from tests.support.server import eventually
from tilehall.server import create_app
from tilehall.server.service.shared_time import SharedTime
from tilehall.server.serving import listen
from tilehall.server.settings import Settings


class MovableClock:
    """To a running server, time that is skipped has passed as any other does. With none, it is an outage."""

    def __init__(self, monkeypatch):
        self._skipped = 0
        now, at = SharedTime.now, SharedTime.at
        monkeypatch.setattr(SharedTime, "now", lambda time: now(time) + self._skipped)
        monkeypatch.setattr(SharedTime, "at", lambda time, moment: at(time, moment) + self._skipped)

    def advance(self, seconds):
        self._skipped += round(seconds * 1000)


@contextmanager
def serving(database_url, **settings):
    """Gives a client. Its `services` are those of the server."""
    app = create_app(Settings(database_url=database_url, **settings))
    server = uvicorn.Server(uvicorn.Config(app, log_config=None, access_log=False))
    with listen("127.0.0.1", 0) as listener:
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            eventually(lambda: server.started)
            with Api(f"http://127.0.0.1:{listener.getsockname()[1]}") as api:
                api.services = app.state.lifecycle.running
                yield api
        finally:
            server.should_exit = True
            thread.join(30)
