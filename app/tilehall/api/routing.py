"""The route class of the API.

FastAPI reads each endpoint's signature, for the spec and for the validators used here. Its general request
handler is replaced, because solving dependencies costs more than a whole move, and because bodies must go
through pydantic's own JSON parser, which refuses lone surrogates and deep nesting cleanly.
"""

import logging
import time
import traceback
from collections.abc import Awaitable, Callable, Iterator, Sequence
from functools import lru_cache
from typing import Any, Literal, TypeVar, get_type_hints
from urllib.parse import parse_qsl

from fastapi.routing import APIRoute
from pydantic import BaseModel, ValidationError
from pydantic_core import to_json
from starlette.requests import ClientDisconnect
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from tilehall import metrics
from tilehall.api.call import Call
from tilehall.api.problems import InvalidFields, internal_error, problem_response
from tilehall.responses import ErrorCode
from tilehall_engine import Refusal

Endpoint = TypeVar("Endpoint", bound=Callable[..., Awaitable[Any]])
Security = Literal["none", "optional token", "token", "create key"]
JSON_HEADERS = [(b"content-type", b"application/json"), (b"cache-control", b"no-store")]
log = logging.getLogger("tilehall")


class Json(Response):
    """A body that is serialised once and not validated. The tests hold it to the declared schema."""

    def __init__(self, content: object, status_code: int = 200) -> None:
        self.status_code = status_code
        self.background = None
        self.body = to_json(content)
        self.raw_headers = [*JSON_HEADERS, (b"content-length", b"%d" % len(self.body))]


class Operation(APIRoute):
    """Its endpoint takes a `Call`, parameters and perhaps a `body`, and gives JSON or a `Response`."""

    def __init__(
        self,
        method: str,
        path: str,
        endpoint: Callable[..., Awaitable[Any]],
        summary: str,
        tag: str,
        security: Security,
        errors: Sequence[ErrorCode],
        status: int,
        returns: Any,
    ) -> None:
        super().__init__(
            path,
            endpoint,
            methods=[method],
            operation_id=endpoint.__name__,
            summary=summary,
            tags=[tag],
            status_code=status,
            response_model=None,
        )
        hints = get_type_hints(endpoint)
        self.security = security
        self.returns = returns or hints["return"]
        self.body_model: type[BaseModel] | None = hints.get("body")
        self.errors: set[ErrorCode] = {*errors, *self._implied_errors()}
        self.app = self._serve
        self._query_arguments = lru_cache(maxsize=64)(self._parse_query)

    def _implied_errors(self) -> Iterator[ErrorCode]:
        if self.body_model is not None:
            yield from ("body_too_large", "unsupported_media_type")
        if self.body_model is not None or self.dependant.query_params:
            yield "invalid_request"
        if self.dependant.path_params:
            yield from ("game_not_found", "not_found", "overloaded", "database_unavailable")
        if self.security != "none":
            yield "invalid_token"
        if self.security in ("token", "create key"):
            yield "token_required"

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        started = time.perf_counter()
        call = Call(scope, receive)
        try:
            result = await self.endpoint(call, **await self._arguments(call))
            response = result if isinstance(result, Response) else Json(result)
        except Refusal as refusal:
            response = problem_response(refusal)
        except ClientDisconnect:
            return
        except Exception as error:
            # The exception's own message might quote a token or a hidden tile.
            where = "".join(traceback.format_tb(error.__traceback__))
            log.error("%s failed with %s\n%s", self.name, type(error).__name__, where)
            response = problem_response(internal_error())
        try:
            await response(scope, receive, send)
        finally:
            record_request(self.name, response.status_code, time.perf_counter() - started)

    async def _arguments(self, call: Call) -> dict[str, Any]:
        arguments: dict[str, Any] = {**call.scope["path_params"]}
        if self.body_model is not None:
            try:
                body = await call.json_bytes() or b"{}"
                arguments["body"] = self.body_model.model_validate_json(body, strict=True, extra="forbid")
            except ValidationError as error:
                raise InvalidFields(error.errors(include_input=False, include_url=False)) from None
        for field in self.dependant.header_params:
            arguments[field.name] = _validated(field, call.headers.get(field.alias) or None)
        if self.dependant.query_params:
            arguments.update(self._query_arguments(call.scope["query_string"]))
        return arguments

    def _parse_query(self, query: bytes) -> dict[str, Any]:
        given = dict(parse_qsl(query.decode("latin-1")))
        return {
            field.name: _validated(field, given.get(field.alias)) for field in self.dependant.query_params
        }


def _validated(field: Any, text: str | None) -> Any:
    if text is None:
        return field.default
    value, complaints = field.validate(text, loc=(field.alias,))
    if complaints:
        raise InvalidFields(complaints)
    return value


_request_timer = lru_cache(maxsize=None)(metrics.REQUEST_SECONDS.labels)


def record_request(operation: str, status: int, seconds: float) -> None:
    _request_timer(operation, status).observe(seconds)
    log.debug("%s %d %.1f ms", operation, status, seconds * 1000)


class Operations(list[Operation]):
    """The operations that share a tag in the spec."""

    def __init__(self, tag: str, description: str) -> None:
        self.tag = tag
        self.description = description

    def add(
        self,
        route: str,
        summary: str,
        security: Security = "none",
        errors: Sequence[ErrorCode] = (),
        status: int = 200,
        returns: Any = None,
    ) -> Callable[[Endpoint], Endpoint]:
        """`errors` are those that the signature and `security` do not imply.

        `returns` is the body's type, for an endpoint that builds its own `Response`.
        """

        def register(endpoint: Endpoint) -> Endpoint:
            method, path = route.split()
            self.append(
                Operation(method, path, endpoint, summary, self.tag, security, errors, status, returns)
            )
            return endpoint

        return register
