"""Opens the port and runs uvicorn on it, with one worker or several."""

import logging
import os
import signal
import socket
import sys
import tempfile
import traceback
from contextlib import suppress
from functools import partial
from typing import Any

import psutil  # type: ignore[import-untyped]
import uvicorn
from uvicorn.config import STARTUP_FAILURE
from uvicorn.supervisors import Multiprocess

from tilehall.server.settings import Settings
from tilehall.server.storage.errors import SetupError

BACKLOG = 4096


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        both = host == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server((host, port), family=family, backlog=BACKLOG, dualstack_ipv6=both)
        # asyncio sets TCP_NODELAY only on sockets that name their protocol.
        return socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP, listener.detach())
    except (OSError, TypeError, UnicodeError) as error:
        cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        raise SetupError(
            f"cannot listen on {host} port {port}: {cause}; choose another --host or --port"
        ) from None


def address_to_show(listener: socket.socket, host: str) -> str:
    """A URL that can be opened. For a wildcard, the one by which other machines reach this one."""
    if host in ("0.0.0.0", "::"):
        links = psutil.net_if_stats()
        own = [
            address.address
            for name, addresses in psutil.net_if_addrs().items()
            for address in addresses
            if address.family == socket.AF_INET and name in links and links[name].isup
        ]
        host = next((address for address in own if not address.startswith(("127.", "169.254."))), "localhost")
    return f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"


def allow_many_connections() -> None:
    """Each waiter holds a socket, and the usual soft limit is 1,024."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            wanted = 65_536 if hard == resource.RLIM_INFINITY else hard
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


class LogFormat(logging.Formatter):
    def formatException(self, details: Any) -> str:
        """Leaves out the exception's own message, which might quote a token or a hidden tile."""
        return "".join([*traceback.format_tb(details[2]), details[0].__name__])


def _log_config(level: str) -> dict[str, Any]:
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {
            "plain": {"()": LogFormat, "fmt": "%(asctime)s %(levelname)s [%(process)d] %(message)s"}
        },
        "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
        "root": {"handlers": ["stderr"], "level": "WARNING"},
        "loggers": {"tilehall": {"level": level.upper()}},
    }


def _application(settings: Settings) -> Any:
    # Imported here, so that a supervisor of several workers stays small.
    from tilehall.server.worker import start_worker

    return start_worker(settings)


def serve(settings: Settings, listener: socket.socket) -> None:
    allow_many_connections()
    config = uvicorn.Config(
        partial(_application, settings),
        factory=True,
        workers=settings.workers,
        log_config=_log_config(settings.log_level),
        access_log=False,
        proxy_headers=False,
        interface="asgi3",
        root_path=settings.root_path,
        date_header=False,
        server_header=False,
        http="tilehall.server.http_protocol:HttpProtocol",
        ws="none",
        lifespan="on",
        backlog=BACKLOG,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=3,
        timeout_worker_healthcheck=10,
    )
    if settings.workers == 1:
        # uvicorn raises the signal again after a clean stop, which should be a clean exit too.
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, lambda *_: sys.exit(0))
        uvicorn.Server(config).run([listener])
        return
    with tempfile.TemporaryDirectory(prefix="tilehall-metrics-") as folder:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
        supervisor = Multiprocess(config, [listener])
        supervisor.run()
    if any(process.exitcode == STARTUP_FAILURE for process in supervisor.processes):
        raise SetupError("a worker could not start, so the server has stopped: the log above says why")
