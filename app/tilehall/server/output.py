"""A connection's output, held until the present pass of the event loop has ended.

An answer's head and body then leave in one packet. The system calls of many answers also follow each other,
so that they do not push the server's own code out of the processor's cache.
"""

import asyncio
from typing import Any

# More goes out at once, so that the transport can tell its writer to pause.
MOST_HELD_BYTES = 16 << 10


class Output:
    """Stands in for a transport."""

    __slots__ = ("_held", "_loop", "_transport", "is_closing")

    def __init__(self, transport: asyncio.Transport, loop: asyncio.AbstractEventLoop) -> None:
        self._transport = transport
        self._loop = loop
        self._held = b""
        self.is_closing = transport.is_closing

    def __getattr__(self, name: str) -> Any:
        return getattr(self._transport, name)

    def write(self, data: bytes) -> None:
        if not self._held:
            self._loop.call_soon(self._flush)
        self._held += data
        if len(self._held) > MOST_HELD_BYTES:
            self._flush()

    def write_eof(self) -> None:
        self._flush()
        self._transport.write_eof()

    def close(self) -> None:
        self._flush()
        self._transport.close()

    def _flush(self) -> None:
        held, self._held = self._held, b""
        if held and not self.is_closing():
            self._transport.write(held)
