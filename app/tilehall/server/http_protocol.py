"""uvicorn's fast HTTP protocol, with limits on a client's head and time, and a mend for Java's client."""

import asyncio
import logging
import os
import socket
import sys
from contextlib import suppress
from typing import Any, ClassVar, NamedTuple, cast

import httptools
from pydantic_core import to_json
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from tilehall.server.api.responses import PROBLEM_TYPE
from tilehall.server.output import Output
from tilehall.server.schemas.problems import MAX_HEAD_BYTES, HeadersTooLarge, problem

HEAD_SECONDS = 10
BODY_SECONDS = 30
UNREAD_SECONDS = 30
# For the database, the bots' processes and new connections.
SPARE_FILES = 48
log = logging.getLogger("tilehall")


class _Parser(httptools.HttpRequestParser):
    """Java's `HttpClient` offers HTTP/2 with every plain request. A parser stops at such an offer and
    would lose the request's body, so a new one is given the request again without it.
    """

    __slots__ = ("_protocol", "head_without_offer")

    def __init__(self, protocol: "HttpProtocol") -> None:
        super().__init__(protocol)
        # As uvicorn does, so that a request is answered even if more data follows its `Connection: close`.
        self.set_dangerous_leniencies(lenient_data_after_close=True)
        self.head_without_offer = b""
        self._protocol = protocol

    def feed_data(self, data: Any) -> None:
        parser = self
        while True:
            try:
                return httptools.HttpRequestParser.feed_data(parser, data)
            except httptools.HttpParserUpgrade as offer:
                if not parser.head_without_offer:
                    raise
                data = parser.head_without_offer + data[offer.args[0] :]
                parser = self._protocol.parser = _Parser(self._protocol)


class _Unread(NamedTuple):
    request: object
    size: int
    seconds: int


class _Connections:
    """Cuts off those that are too slow to send a request, or to read an answer."""

    def __init__(self) -> None:
        self.seconds_left: dict[HttpProtocol, int] = {}
        """Those that are yet to send a whole request, oldest first."""
        self.open: set[HttpProtocol] = set()
        self._stalled: dict[HttpProtocol, _Unread] = {}
        self._most_open = sys.maxsize if sys.platform == "win32" else os.sysconf("SC_OPEN_MAX") - SPARE_FILES
        self._closed = 0
        self._was_full = False
        asyncio.get_running_loop().call_later(1, self._each_second)

    def make_room(self) -> None:
        if len(self.open) > self._most_open:
            self._was_full = True
            if len(self.seconds_left) > 1:
                self._close(next(iter(self.seconds_left)))

    def _close(self, connection: "HttpProtocol") -> None:
        del self.seconds_left[connection]
        self._closed += 1
        connection.transport.abort()

    def _close_stalled(self) -> None:
        before, self._stalled = self._stalled, {}
        for connection in self.open:
            if size := connection.transport.get_write_buffer_size():
                last = before.get(connection)
                has_read = last is None or last.request is not connection.cycle or size < last.size
                seconds = 0 if last is None or has_read else last.seconds + 1
                self._stalled[connection] = _Unread(connection.cycle, size, seconds)
                if seconds >= UNREAD_SECONDS:
                    # A transport that is closing waits for its buffer, and uvloop's then ignores `abort`.
                    with suppress(OSError), connection.transport.get_extra_info("socket").dup() as twin:
                        twin.shutdown(socket.SHUT_RDWR)
                    connection.transport.abort()

    def _each_second(self) -> None:
        self._close_stalled()
        # Counting beats, not time, means that a server which was frozen blames nobody for it.
        for connection, seconds in list(self.seconds_left.items()):
            self.seconds_left[connection] = seconds - 1
            if seconds <= 0:
                self._close(connection)
        if self._was_full:
            log.warning(
                "Nearly out of file descriptors, with %d connections: raise the limit on open files",
                len(self.open),
            )
        if self._closed:
            log.info("Closed %d connections that sent no whole request", self._closed)
        self._closed, self._was_full = 0, False
        asyncio.get_running_loop().call_later(1, self._each_second)


class HttpProtocol(HttpToolsProtocol):
    # With more attributes in its `__dict__`, a connection would take over a kilobyte more.
    __slots__ = ("_is_refused", "_received")

    parser: _Parser
    _connections: ClassVar[_Connections]

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        if not hasattr(HttpProtocol, "_connections"):
            HttpProtocol._connections = _Connections()
        self.parser = _Parser(self)
        self._received = 0
        """Bytes since the last piece of a body or the last whole request, so that trailers count too."""
        self._is_refused = False

    def connection_made(self, transport: Any) -> None:
        super().connection_made(cast(asyncio.Transport, Output(transport, self.loop)))
        self._connections.seconds_left[self] = HEAD_SECONDS
        self._connections.open.add(self)
        self._connections.make_room()

    def connection_lost(self, error: Exception | None) -> None:
        self._connections.seconds_left.pop(self, None)
        self._connections.open.discard(self)
        super().connection_lost(error)

    def data_received(self, data: bytes) -> None:
        if self._is_refused:
            return
        self._received += len(data)
        self._connections.seconds_left.setdefault(self, HEAD_SECONDS)
        super().data_received(data)
        if self._received > MAX_HEAD_BYTES:
            self._refuse_head()

    def on_message_begin(self) -> None:
        self._connections.seconds_left.setdefault(self, HEAD_SECONDS)
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        if self._received > MAX_HEAD_BYTES and len(self._head()) > MAX_HEAD_BYTES:
            self._refuse_head()
        if self._is_refused:
            return
        if self.parser.should_upgrade() and b"upgrade" in dict(self.headers):
            self.parser.head_without_offer = self._head()
            return
        self._received = 0
        self._connections.seconds_left[self] = BODY_SECONDS
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._received = 0
        if not self._is_refused:
            super().on_body(body)

    def on_message_complete(self) -> None:
        if not self._is_refused and not self.parser.head_without_offer:
            self._connections.seconds_left.pop(self, None)
            super().on_message_complete()

    def _head(self) -> bytes:
        """The request's line and headers, without any offer to upgrade."""
        lines = [
            b"%s %s HTTP/%s" % (self.parser.get_method(), self.url, self.parser.get_http_version().encode())
        ]
        lines += [b"%s: %s" % header for header in self.headers if header[0] != b"upgrade"]
        return b"\r\n".join([*lines, b"", b""])

    def _refuse_head(self) -> None:
        """What still comes is dropped for a moment, since closing at once would destroy the answer."""
        if self._is_refused or self.transport.is_closing():
            return
        self._is_refused = True
        body = to_json(problem(HeadersTooLarge()))
        head = f"content-type: {PROBLEM_TYPE}\r\ncontent-length: {len(body)}\r\nconnection: close"
        self.transport.write(
            f"HTTP/1.1 431 Request Header Fields Too Large\r\n{head}\r\n\r\n".encode() + body
        )
        self.transport.write_eof()
        self._connections.seconds_left[self] = 1
