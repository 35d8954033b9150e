"""One worker process of `tilehall serve`."""

import gc
import os
import signal
import sys
import threading
from contextlib import ExitStack
from functools import partial

from opentelemetry import trace
from starlette.types import ASGIApp
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from tilehall.server.api.shortcut import with_shortcut
from tilehall.server.application import build_app
from tilehall.server.conditional import OnlyWithHeader
from tilehall.server.lifecycle import before_stop_signals
from tilehall.server.service.processes import when_parent_dies
from tilehall.server.settings import Settings

# Nothing that hangs can hold a worker longer. What was not acknowledged is safe to repeat.
EXIT_SECONDS = 4.5
# The database's threads wait this long for the interpreter, several times in each call.
SWITCH_SECONDS = 0.001
# In the order in which the shortcut tries them.
BUSIEST = ["play_move", "get_game", "play_moves", "watch_games"]
_for_life = ExitStack()


def _exit_soon() -> None:
    last_resort = threading.Timer(EXIT_SECONDS, os._exit, [1])
    last_resort.daemon = True
    last_resort.start()


def start_worker(settings: Settings) -> ASGIApp:
    """uvicorn calls this in the worker's event loop, once its own signal handlers are set."""
    # FastAPI would look for a tracer in every request. Here one can come only from the environment.
    has_tracer = not isinstance(trace.get_tracer_provider(), trace.ProxyTracerProvider)
    tracing = has_tracer or any("OTEL" in name for name in os.environ)
    app = build_app(settings, is_worker=True, tracing=tracing)
    # Only FastAPI itself names the spans of a traced request.
    served = app if tracing else with_shortcut(app, BUSIEST)
    _for_life.enter_context(before_stop_signals(_exit_soon))
    when_parent_dies(lambda: signal.raise_signal(signal.SIGTERM))
    sys.setswitchinterval(SWITCH_SECONDS)
    # Requests make few cycles, and the collector need not walk the program's own objects for them.
    gc.freeze()
    # Young collections come often enough to be brief. Older ones walk the cache, so they are rare.
    gc.set_threshold(20_000, 100)
    behind_proxy = partial(ProxyHeadersMiddleware, trusted_hosts=settings.trusted_proxies)
    return OnlyWithHeader(served, b"x-forwarded-for", behind_proxy)
