"""A server in a thread, for a test that needs an empty database or a setting, and kills nothing."""

import socket
import threading
from contextlib import contextmanager
from types import SimpleNamespace

import uvicorn

from tests.support.server import eventually
from tilehall.server import create_app
from tilehall.server.settings import Settings


@contextmanager
def threaded_server(database_url, **settings):
    app = create_app(Settings(database_url=database_url, **settings))
    server = uvicorn.Server(uvicorn.Config(app, log_config=None, timeout_graceful_shutdown=1))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()
        try:
            eventually(lambda: server.started)
            yield SimpleNamespace(url=f"http://127.0.0.1:{listener.getsockname()[1]}")
        finally:
            server.should_exit = True
            thread.join()
