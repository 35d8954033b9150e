"""Server-sent events on the wire."""

from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress

from fastapi import Response
from fastapi.sse import format_sse_event
from pydantic_core import to_json
from starlette.types import Receive, Scope, Send

from tilehall.server.schemas.errors import GameNotFound, InternalError
from tilehall_engine.shapes import GameEvent

Events = list[tuple[int, GameEvent]]


def encoded(events: Events) -> bytes:
    frames = [
        format_sse_event(
            id=str(number), event=event["type"], data_str=to_json(event, ensure_ascii=True).decode()
        )
        for number, event in events
    ]
    return b"".join(frames) or format_sse_event(comment="heartbeat")


class EventStream(Response):
    """Unlike Starlette's streaming response, it leaves noticing a disconnect to the source of the events."""

    def __init__(self, first: Events, rest: AsyncGenerator[Events]) -> None:
        self.status_code = 200
        self.background = None
        self.media_type = "text/event-stream"
        self.init_headers({"Cache-Control": "no-store", "X-Accel-Buffering": "no"})
        self._first = first
        self._rest = rest

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async with aclosing(self._rest):
            await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
            if scope["method"] != "HEAD":
                await send({"type": "http.response.body", "body": encoded(self._first), "more_body": True})
                with suppress(GameNotFound, InternalError):  # It was pruned or damaged.
                    async for events in self._rest:
                        await send({"type": "http.response.body", "body": encoded(events), "more_body": True})
        await send({"type": "http.response.body"})


async def event_stream(batches: AsyncGenerator[Events]) -> Response:
    """Takes the first events before answering, so that a refusal can still be an error status."""
    first = await anext(batches, None)
    return Response(status_code=204) if first is None else EventStream(first, batches)
