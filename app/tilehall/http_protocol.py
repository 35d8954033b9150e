"""uvicorn's fast HTTP protocol, with one mend and one saving."""

import asyncio
from typing import Any, cast

import httptools
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol


class _Parser(httptools.HttpRequestParser):
    """Java's `HttpClient` offers HTTP/2 with every plain request. The parser stops at such an offer and
    would lose the request's body, so the request is parsed again without it.
    """

    head_without_offer = b""

    def feed_data(self, data: Any) -> None:
        while True:
            try:
                return super().feed_data(data)
            except httptools.HttpParserUpgrade as offer:
                if not self.head_without_offer:
                    raise
                data = self.head_without_offer + data[offer.args[0] :]
                self.head_without_offer = b""


class _OneSend:
    """One response's transport. It sends the head together with the body, which saves a system call."""

    __slots__ = ("_head", "_transport")

    def __init__(self, transport: asyncio.Transport) -> None:
        self._transport = transport
        self._head: bytes | None = None

    def write(self, data: bytes) -> None:
        if self._head is None and data.startswith(b"HTTP/1.1 2"):
            self._head = data
        else:
            self._transport.write(self._head + data if self._head else data)
            self._head = b""

    def __getattr__(self, name: str) -> object:
        return getattr(self._transport, name)


class HttpProtocol(HttpToolsProtocol):
    parser: _Parser

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.parser = _Parser(self)
        # As uvicorn does, so that a request is answered even if more data follows its `Connection: close`.
        self.parser.set_dangerous_leniencies(lenient_data_after_close=True)

    def on_headers_complete(self) -> None:
        if self.parser.should_upgrade() and b"upgrade" in dict(self.headers):
            return self._decline_offer()
        super().on_headers_complete()
        if self.scope["method"] != "HEAD":
            self.cycle.transport = cast(asyncio.Transport, _OneSend(self.transport))

    def _decline_offer(self) -> None:
        parser = self.parser
        lines = [b"%s %s HTTP/%s" % (parser.get_method(), self.url, parser.get_http_version().encode())]
        lines += [b"%s: %s" % header for header in self.headers if header[0] != b"upgrade"]
        parser.head_without_offer = b"\r\n".join([*lines, b"", b""])

    def on_message_complete(self) -> None:
        if not self.parser.head_without_offer:
            super().on_message_complete()
