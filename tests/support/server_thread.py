"""A worker inside the test's process. It starts ten times as quickly as a process, but cannot be killed."""

import threading
from contextlib import contextmanager

import uvicorn

from tests.support.api import Api
from tests.support.server import eventually
from tilehall.server import create_app
from tilehall.server.api.shortcut import with_shortcut
from tilehall.server.serving import listen
from tilehall.server.settings import Settings
from tilehall.server.worker import BUSIEST


def as_served(app):
    return with_shortcut(app, BUSIEST)


class ServerThread:
    def __init__(self, database_url, **settings):
        self.database_url, self.settings = database_url, settings
        self.app = create_app(Settings(database_url=database_url, **settings))

    def __enter__(self):
        served = as_served(self.app)
        config = uvicorn.Config(served, log_config=None, access_log=False, timeout_keep_alive=75, ws="none")
        self._server, self._listener = uvicorn.Server(config), listen("127.0.0.1", 0)
        self.port = self._listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self._thread = threading.Thread(target=self._server.run, args=([self._listener],), daemon=True)
        self._thread.start()
        eventually(lambda: self._server.started or not self._thread.is_alive())
        self.services = self.app.state.lifecycle.running
        return self

    def __exit__(self, *_):
        self.services.loop.call_soon_threadsafe(self.services.begin_closing)
        self._server.should_exit = True
        self._thread.join(30)
        self._listener.close()


@contextmanager
def serving(database_url, **settings):
    """Gives a client. Its `services` are those of the server."""
    with ServerThread(database_url, **settings) as server, Api(server.url) as api:
        api.services = server.services
        yield api
