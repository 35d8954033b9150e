"""The class of every route of the API. Its checks and its errors follow from what it takes."""

import inspect
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from fastapi import APIRouter
from fastapi.dependencies.models import Dependant
from fastapi.routing import APIRoute

from tilehall.server.api import security
from tilehall.server.api.dependencies import JSON_BODY, get_services
from tilehall.server.api.idempotency import get_idempotency_key
from tilehall.server.api.responses import PROBLEM_TYPE
from tilehall.server.schemas import errors
from tilehall.server.schemas.problems import REFUSALS, BodyTooLarge, NoSuchRoute, UnsupportedMediaType
from tilehall.server.storage.errors import DatabaseUnavailable, Overloaded
from tilehall_engine import InvalidRequest, Refusal

Endpoint = TypeVar("Endpoint")
NEED_A_TOKEN = {security.given_credential, security.own_seat, security.given_key}
# By a dependency, or by the name of a parameter in the path.
REFUSED_BY: dict[object, list[type[Refusal]]] = {
    JSON_BODY.dependency: [BodyTooLarge, UnsupportedMediaType, InvalidRequest],
    get_services: [Overloaded, DatabaseUnavailable],
    get_idempotency_key: [errors.IdempotencyKeyReused, InvalidRequest],
    security.seat_token: [errors.InvalidToken],
    security.player_key: [errors.InvalidToken],
    security.create_key: [errors.InvalidToken, errors.TokenRequired],
    **{dependency: [errors.TokenRequired] for dependency in NEED_A_TOKEN},
    "game_id": [errors.GameNotFound, NoSuchRoute],
    "name": [errors.PlayerNotFound, NoSuchRoute],
    "tournament_id": [errors.TournamentNotFound, NoSuchRoute],
}


def router_for(prefix: str = "", tag: str | None = None) -> APIRouter:
    return APIRouter(prefix=prefix, tags=[tag] if tag else None, route_class=Operation)


def refuses(*refusals: type[Refusal]) -> Callable[[Endpoint], Endpoint]:
    """Declares the errors that a route has beyond those of its parameters."""

    def declare(endpoint: Endpoint) -> Endpoint:
        REFUSED_BY[endpoint] = list(refusals)
        return endpoint

    return declare


def _all_that_it_takes(dependant: Dependant) -> Iterator[object]:
    yield dependant.call
    yield from (parameter.name for parameter in dependant.path_params)
    for dependency in dependant.dependencies:
        yield from _all_that_it_takes(dependency)


class Operation(APIRoute):
    def __init__(self, path: str, endpoint: Callable[..., Any], **options: Any) -> None:
        if "body" in inspect.signature(endpoint).parameters:
            options["dependencies"] = [JSON_BODY, *options["dependencies"]]
        super().__init__(path, endpoint, **options)
        taken = set(_all_that_it_takes(self.dependant))
        if {Overloaded, DatabaseUnavailable} & {*REFUSED_BY.get(endpoint, ())}:
            # A route that names one of the two never gives the other.
            taken.remove(get_services)
        refusals = {refusal for each in taken for refusal in REFUSED_BY.get(each, ())} | {
            errors.InternalError
        }
        if self.dependant.query_params:
            refusals.add(InvalidRequest)
        made: dict[int | str, dict[str, Any]] = (
            {201: _header("Location", "string", "The path of what was made.")}
            if self.status_code == 201
            else {}
        )
        self.responses = {**made, **self.responses, **_problems(refusals)}
        takes_token = {security.seat_token, security.player_key, security.create_key} & taken
        if (
            takes_token
            and not NEED_A_TOKEN & taken
            and errors.TokenRequired not in REFUSED_BY.get(endpoint, ())
        ):
            # FastAPI has no way to say that a security scheme is optional.
            self.openapi_extra = {"security": [{}]}


def explained(refusals: list[type[Refusal]]) -> str:
    return "\n".join(f"- `{refusal.code}`: {refusal.__doc__}" for refusal in refusals)


def _header(name: str, kind: str, description: str, required: bool = True) -> dict[str, Any]:
    return {"headers": {name: {"description": description, "required": required, "schema": {"type": kind}}}}


_HEADERS = {
    401: _header("WWW-Authenticate", "string", "Always `Bearer`."),
    429: _header("Retry-After", "integer", "Seconds to wait, if waiting can help.", required=False),
    503: _header("Retry-After", "integer", "Seconds to wait before repeating the request."),
}


def _problems(refusals: set[type[Refusal]]) -> dict[int | str, dict[str, Any]]:
    by_status: dict[int, list[type[Refusal]]] = {}
    for refusal in REFUSALS.values():
        if refusal in refusals:
            by_status.setdefault(refusal.status, []).append(refusal)
    return {
        status: {
            "description": explained(alike),
            "content": {
                PROBLEM_TYPE: {
                    "schema": {"$ref": "#/components/schemas/Problem"},
                    "examples": {each.code: {"$ref": f"#/components/examples/{each.code}"} for each in alike},
                }
            },
            **_HEADERS.get(status, {}),
        }
        for status, alike in by_status.items()
    }
