"""A quicker handler for the routes that moves go through. Solving dependencies costs as much as a move.

It serves only a request that is plainly valid. Any other goes to FastAPI's handler, for the same errors.
"""

import inspect
from functools import lru_cache, partial
from typing import Any, get_type_hints

from fastapi import Request, Response
from fastapi.routing import APIRoute
from pydantic import BaseModel, TypeAdapter, ValidationError
from starlette.types import Receive, Scope, Send

from tilehall.api.dependencies import JSON_BODY, Disconnect, Services, until_disconnect
from tilehall.api.intake import BODY, SERVICES, bearer_token
from tilehall.api.parameters import GameId, Wait, WaitForNews
from tilehall.api.security import MaybeCredential, get_credential

SERVED: dict[str, list[Any]] = {
    "services": [Services],
    "disconnect": [Disconnect],
    "credential": [MaybeCredential],
    "game_id": [GameId],
    "wait": [Wait, WaitForNews],
}


@lru_cache(maxsize=64)
def _wait_in(query: bytes) -> float | None:
    """None for a query that is anything but one valid `wait`."""
    name, _, value = query.partition(b"=")
    try:
        return (
            TypeAdapter[float](Wait).validate_python(value.decode())
            if name == b"wait" and value.isdigit()
            else None
        )
    except ValidationError:
        return None


class FastRoute(APIRoute):
    """Add it straight to the application. Included from another router, it uses FastAPI's own handler."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._names, self._body_model = self._checked_signature()
        self._stock, self.app = self.app, self._serve

    async def _serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        media_type = authorization = None
        for name, value in reversed(scope["headers"]):
            if name == b"content-type":
                media_type = value
            elif name == b"authorization":
                authorization = value.decode("latin-1")
        wait = _wait_in(scope["query_string"]) if scope["query_string"] else 0
        is_overridden = getattr(self.dependency_overrides_provider, "dependency_overrides", None)
        if wait is None or media_type != b"application/json" or is_overridden:
            return await self._stock(scope, receive, send)
        try:
            body = self._body_model.model_validate_json(scope[BODY])
        except ValidationError:
            return await self._stock(scope, receive, send)
        request = Request(scope, receive)
        arguments = {"services": scope[SERVICES], "body": body, **scope["path_params"]}
        if "wait" in self._names:
            arguments["wait"] = wait
        if "disconnect" in self._names:
            arguments["disconnect"] = partial(until_disconnect, request)
        if "credential" in self._names:
            arguments["credential"] = await get_credential(request, bearer_token(authorization))
        response: Response = await self.endpoint(**arguments)
        await response(scope, receive, send)

    def _checked_signature(self) -> tuple[set[str], type[BaseModel]]:
        hints = get_type_hints(self.endpoint, include_extras=True)
        returns, body = hints.pop("return", None), hints.pop("body", None)
        parameters = inspect.signature(self.endpoint).parameters
        faults = [
            f"the parameter {name}"
            for name, parameter in parameters.items()
            if name != "body"
            and (
                hints.get(name) not in SERVED.get(name, ())
                or parameter.default != (0 if name == "wait" else parameter.empty)
            )
        ]
        faults += [
            f"a signature without {name}"
            for name in ("services", *self.param_convertors)
            if name not in hints
        ]
        faults += ["dependencies"] * any(dependency is not JSON_BODY for dependency in self.dependencies)
        faults += ["a body that is no model"] * (not (isinstance(body, type) and issubclass(body, BaseModel)))
        is_response = isinstance(returns, type) and issubclass(returns, Response)
        faults += ["anything but an async function that returns a Response"] * (
            not is_response or not inspect.iscoroutinefunction(self.endpoint)
        )
        if faults:
            raise TypeError(f"FastRoute cannot serve {self.name}, for {' and '.join(faults)}: use APIRoute")
        return set(hints), body
