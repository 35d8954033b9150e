"""Turns every error into a problem."""

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.routing import Match

from tilehall.server.api.responses import problem_response
from tilehall.server.schemas.errors import InternalError, TokenRequired
from tilehall.server.schemas.problems import REFUSALS, InvalidFields, MethodNotAllowed, NoSuchRoute
from tilehall.server.storage.errors import Overloaded
from tilehall_engine import InvalidRequest, Refusal

METHODS = ["DELETE", "GET", "PATCH", "POST", "PUT"]
JSON_LINES = (
    "It should be one JSON object, but has one on each line, as a JSON Lines export of records does. "
    "Send each line in a request of its own"
)
# The code for an `HTTPException`, where more than one has its status.
GENERAL: dict[int, type[Refusal]] = {
    401: TokenRequired,
    404: NoSuchRoute,
    409: InvalidRequest,
    422: InvalidRequest,
    503: Overloaded,
}


def unreadable_json(cause: object) -> InvalidFields:
    return InvalidFields([{"type": "json", "loc": (), "msg": f"It should be valid JSON in UTF-8 ({cause})"}])


def add_error_handlers(app: FastAPI) -> None:
    @app.exception_handler(Refusal)
    async def refused(request: Request, refusal: Refusal) -> Response:
        return problem_response(refusal)

    @app.exception_handler(RequestValidationError)
    async def invalid(request: Request, error: RequestValidationError) -> Response:
        first = error.errors()[0]
        if first["type"] == "json_invalid":
            if first["ctx"]["error"] == "Extra data" and error.body.startswith("\n{", first["loc"][-1] - 1):
                return problem_response(InvalidFields([{"type": "json", "loc": (), "msg": JSON_LINES}]))
            return problem_response(
                unreadable_json(f"{first['ctx']['error']} at character {first['loc'][-1]}")
            )
        # A location starts with `body`, `query`, `path` or `header`.
        return problem_response(InvalidFields({**each, "loc": each["loc"][1:]} for each in error.errors()))

    @app.exception_handler(HTTPException)
    async def http_error(request: Request, error: HTTPException) -> Response:
        if error.status_code == 400 and isinstance(error.__cause__, RecursionError | ValueError):
            return problem_response(unreadable_json("it is nested too deeply, or has an unreadable value"))
        if error.status_code < 400:
            return Response(None, error.status_code, error.headers)
        if error.status_code == 405:
            allowed = _allowed_methods(request)
            return problem_response(MethodNotAllowed(f"This path takes {allowed}."), {"Allow": allowed})
        return problem_response(_refusal_for(error), error.headers)

    @app.exception_handler(Exception)
    async def failed(request: Request, error: Exception) -> Response:
        # This answer is sent from outside all middleware.
        return problem_response(InternalError(), {"Access-Control-Allow-Origin": "*"})


def _refusal_for(error: HTTPException) -> Refusal:
    status = error.status_code
    alike = next((refusal for refusal in REFUSALS.values() if refusal.status == status), None)
    kind = GENERAL.get(status) or alike or (InvalidRequest if status < 500 else InternalError)
    refusal = kind(None if error.detail == "Not Found" else str(error.detail))
    refusal.status = status
    return refusal


def _allowed_methods(request: Request) -> str:
    def is_routed(method: str) -> bool:
        return any(
            route.matches({**request.scope, "method": method})[0] == Match.FULL
            for route in request.app.routes
        )

    allowed = set(filter(is_routed, METHODS)) - {request.method} or {"GET"}
    return ", ".join(sorted(allowed | {"HEAD"} if "GET" in allowed else allowed))
