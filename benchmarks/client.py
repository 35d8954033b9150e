"""An HTTP client that costs far less than the server it loads."""

import asyncio
import random
import secrets
import time
from collections.abc import Coroutine
from typing import Any, TypeVar

import httptools
import uvloop
from pydantic_core import from_json, to_json

from tilehall_engine import Game

T = TypeVar("T")


class Connection(asyncio.Protocol):
    """One keep-alive connection with one request at a time."""

    def __init__(self, port: int, headers: str) -> None:
        self.port = port
        self._headers = f"Host: bench\r\n{headers}"
        self.answered_at = 0.0
        self._parser = httptools.HttpResponseParser(self)
        self._chunks: list[bytes] = []
        self._answer: asyncio.Future[bytes] | None = None

    def connection_made(self, transport: Any) -> None:
        self._transport = transport

    def data_received(self, data: bytes) -> None:
        self._parser.feed_data(data)

    def on_body(self, chunk: bytes) -> None:
        self._chunks.append(chunk)

    def on_message_complete(self) -> None:
        self.answered_at = time.perf_counter()
        body, self._chunks = b"".join(self._chunks), []
        if self._answer is None or self._answer.done():
            return
        if self._parser.get_status_code() < 300:
            self._answer.set_result(body)
        else:
            self._answer.set_exception(RuntimeError(body.decode()))

    def close(self) -> None:
        self._transport.close()

    def send(
        self, path: str, body: object = None, token: str | None = None, once: bool = False
    ) -> asyncio.Future[bytes]:
        """A POST if there is a body, else a GET, unless the path starts with a method and a space.

        `once` sends a new idempotency key.
        """
        content = b"" if body is None else to_json(body)
        line = path if " " in path else f"{'POST' if content else 'GET'} {path}"
        head = f"{line} HTTP/1.1\r\n{self._headers}"
        if token:
            head += f"Authorization: Bearer {token}\r\n"
        if once:
            head += f"Idempotency-Key: {secrets.token_hex(16)}\r\n"
        if content:
            head += f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n"
        self._answer = asyncio.get_running_loop().create_future()
        self._transport.write(f"{head}\r\n".encode() + content)
        return self._answer

    async def call(self, path: str, body: object = None, token: str | None = None) -> Any:
        return from_json(await self.send(path, body, token))

    async def timed(
        self, path: str, body: object = None, token: str | None = None, once: bool = False
    ) -> float:
        """Seconds until the whole answer has come."""
        start = time.perf_counter()
        await self.send(path, body, token, once)
        return self.answered_at - start


async def connect(port: int, headers: str = "") -> Connection:
    return (
        await asyncio.get_running_loop().create_connection(
            lambda: Connection(port, headers), "127.0.0.1", port
        )
    )[1]


def new_game(game: str = "blockers", seats: int = 4, **fields: object) -> dict[str, Any]:
    return {"rules": {"game": game}, "seats": [{}] * seats, **fields}


def random_game(game: str, seats: int) -> tuple[int, list[str]]:
    """A seed, and moves that finish its game."""
    seed = secrets.randbits(53)
    local, moves = Game(game, seats, seed=seed), []
    while not local.is_over:
        moves.append(local.play(random.choice(local.legal_moves())))
    return seed, moves


def run(work: Coroutine[Any, Any, T]) -> T:
    return uvloop.run(work)
