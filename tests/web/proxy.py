"""A proxy on loopback that swallows, delays and cuts single connections."""

import re
import socket
import threading
import time
from contextlib import suppress
from typing import NamedTuple

REQUEST_LINE = re.compile(rb"(GET|POST|PUT|PATCH|DELETE) \S+(?= HTTP/1)")


class Request(NamedTuple):
    line: str
    at: float


class Link:
    """One connection from the browser, and the proxy's own to the server."""

    def __init__(self, browser, server):
        self.browser, self.server = browser, server
        self.passes_requests = True
        # Called before each piece of an answer. It gives whether to pass that on.
        self.on_answer = lambda: True

    def die(self):
        """In silence: neither end is told."""
        self.passes_requests = False
        self.on_answer = lambda: False

    def cut(self):
        for end in (self.browser, self.server):
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)


# What can befall the connection that a request comes on.
swallow_request = Link.die
cut_request = Link.cut


def swallow_answer(link):
    link.on_answer = lambda: False


def cut_answer(link):
    link.on_answer = link.cut


def delay_request(until):
    return lambda link: until.wait(60)


def delay_answer(until):
    def delay(link):
        link.on_answer = lambda: until.wait(60)

    return delay


class Proxy:
    """Stands in for a server: `visit(game, at=proxy)`."""

    def __init__(self, server):
        self._server = server
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self.latency = 0
        self._requests = []
        self.swallowed = []
        self._links = []
        self._fates = {}
        threading.Thread(target=self._accept, daemon=True).start()

    def treat(self, pattern, *fates):
        """The next requests whose lines match meet these fates, one each."""
        self._fates = {**self._fates, pattern: list(fates)}

    def times_of(self, pattern):
        return [request.at for request in self._requests if re.search(pattern, request.line)]

    def change_network(self):
        """Every connection dies in silence, idle or not. New ones work."""
        for link in self._links:
            link.die()

    def close(self):
        self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()
        for link in self._links:
            link.cut()

    def _accept(self):
        with suppress(OSError):
            while True:
                link = Link(
                    self._listener.accept()[0], socket.create_connection(("127.0.0.1", self._server.port))
                )
                self._links.append(link)
                for carry in (self._carry_requests, self._carry_answers):
                    threading.Thread(target=carry, args=[link], daemon=True).start()

    def _carry_requests(self, link):
        with link.browser, suppress(OSError):
            while data := link.browser.recv(65536):
                if start := REQUEST_LINE.match(data):
                    self._meet(link, start[0].decode())
                if link.passes_requests:
                    link.server.sendall(data)
            # The server still gets all that was sent, however late.
            link.server.shutdown(socket.SHUT_WR)

    def _meet(self, link, line):
        self._requests.append(Request(line, time.monotonic()))
        for pattern, fates in self._fates.items():
            if fates and re.search(pattern, line):
                fates.pop(0)(link)
        if not link.passes_requests:
            self.swallowed.append(line)
        time.sleep(self.latency)

    def _carry_answers(self, link):
        with link.server, suppress(OSError):
            while data := link.server.recv(65536):
                if link.on_answer():
                    link.browser.sendall(data)
            if link.on_answer():
                link.cut()
