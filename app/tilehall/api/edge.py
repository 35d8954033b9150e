"""What happens to a request before and outside the routes: the size limit, CORS, and no route at all."""

from starlette.exceptions import HTTPException
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Match
from starlette.types import ASGIApp, Receive, Scope, Send

from tilehall.api.problems import MAX_BODY_BYTES, HttpRefusal, body_too_large, no_such_route, problem_response
from tilehall.api.routing import record_request


def _with_cors(app: ASGIApp) -> ASGIApp:
    # A clock needs the server's time, which is in Date.
    exposed = ["Location", "Retry-After", "Date"]
    return CORSMiddleware(app, ["*"], ["*"], ["*"], expose_headers=exposed, max_age=7200)


def _unrouted(refusal: HttpRefusal) -> Response:
    response = problem_response(refusal)
    record_request("none", response.status_code, 0)
    return response


async def _refuse_size(scope: Scope, receive: Receive, send: Send) -> None:
    await _unrouted(body_too_large())(scope, receive, send)


class Edge:
    """One pass over the headers, so that only browsers pay for CORS."""

    def __init__(self, app: ASGIApp) -> None:
        self._apps = {
            (False, False): app,
            (False, True): _with_cors(app),
            (True, False): _refuse_size,
            (True, True): _with_cors(_refuse_size),
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        too_large = has_origin = False
        for name, value in scope.get("headers", ()):
            if name == b"content-length":
                too_large = float(value) > MAX_BODY_BYTES
            elif name == b"origin":
                has_origin = True
        await self._apps[too_large, has_origin](scope, receive, send)


async def no_route(request: Request, error: Exception) -> Response:
    if not isinstance(error, HTTPException) or error.status_code != 405:
        return _unrouted(no_such_route())
    allowed = {
        method
        for route in request.app.routes
        if route.matches(request.scope)[0] != Match.NONE
        for method in getattr(route, "methods", None) or ()
    } or {"GET"}
    allow = ", ".join(sorted(allowed | {"HEAD"} if "GET" in allowed else allowed))
    response = _unrouted(HttpRefusal("method_not_allowed", f"this path takes {allow}"))
    response.headers["Allow"] = allow
    return response
