"""Every error as an RFC 9457 problem."""

from collections.abc import Iterable, Mapping
from typing import Any, cast, get_args

from pydantic_core import to_json
from starlette.responses import Response

from tilehall.responses import ErrorCode, FieldError, Problem
from tilehall_engine import IllegalMove, Refusal
from tilehall_engine.errors import ConflictCode
from tilehall_engine.registry import RULESETS

PROBLEM_TYPE = "application/problem+json"
MAX_BODY_BYTES = 1 << 20
MOST_FIELD_ERRORS = 20

CODES_BY_STATUS: dict[int, list[ErrorCode]] = {
    401: ["token_required", "invalid_token"],
    404: ["game_not_found", "not_found"],
    405: ["method_not_allowed"],
    409: list(get_args(ConflictCode)),
    413: ["body_too_large"],
    415: ["unsupported_media_type"],
    422: ["invalid_request", "malformed_move", "illegal_move"],
    500: ["internal_error"],
    503: ["overloaded", "database_unavailable"],
}
STATUSES: dict[str, int] = {code: status for status, codes in CODES_BY_STATUS.items() for code in codes}
# RFC 9110's names. Those of `http.HTTPStatus` differ between versions of Python.
TITLES = {
    401: "Unauthorized",
    404: "Not Found",
    405: "Method Not Allowed",
    409: "Conflict",
    413: "Content Too Large",
    415: "Unsupported Media Type",
    422: "Unprocessable Content",
    500: "Internal Server Error",
    503: "Service Unavailable",
}
HEADERS = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "1"}}


class HttpRefusal(Refusal):
    """A request that is refused before any game is looked at."""

    def __init__(self, code: ErrorCode, message: str) -> None:
        super().__init__(message)
        self.code = code


def body_too_large() -> HttpRefusal:
    return HttpRefusal("body_too_large", f"a request's body may hold at most 1 MiB ({MAX_BODY_BYTES} bytes)")


def unsupported_media_type() -> HttpRefusal:
    return HttpRefusal("unsupported_media_type", "send the header Content-Type: application/json")


def no_such_route() -> HttpRefusal:
    return HttpRefusal("not_found", "there is no such route; /docs lists them all")


def internal_error() -> HttpRefusal:
    return HttpRefusal("internal_error", "the server failed; its log says where")


class InvalidFields(HttpRefusal):
    """pydantic's complaints, without the input that it would quote."""

    def __init__(self, complaints: Iterable[Mapping[str, Any]]) -> None:
        self.errors = [_field_error(complaint) for complaint in list(complaints)[:MOST_FIELD_ERRORS]]
        super().__init__("invalid_request", "; ".join(map(_sentence, self.errors[:3])))


def _field_error(complaint: Mapping[str, Any]) -> FieldError:
    parts = [str(part)[:64] for part in complaint["loc"]]
    # pydantic puts the union's tag into the path: rules.blockers.scoring.
    path = [part for n, part in enumerate(parts) if not (n and parts[n - 1] == "rules" and part in RULESETS)]
    message = "there is no such field" if complaint["type"] == "extra_forbidden" else complaint["msg"][:300]
    return {"path": ".".join(path), "message": message}


def _sentence(error: FieldError) -> str:
    return f"{error['path']}: {error['message']}" if error["path"] else error["message"]


def problem(refusal: Refusal) -> Problem:
    status = STATUSES[refusal.code]
    body: Problem = {
        "type": "about:blank",
        "title": TITLES[status],
        "status": status,
        "code": cast(ErrorCode, refusal.code),
        "detail": str(refusal),
    }
    if isinstance(refusal, IllegalMove):
        body["reason"] = refusal.reason
    if isinstance(refusal, InvalidFields):
        body["errors"] = refusal.errors
    elif refusal.path is not None:
        body["errors"] = [{"path": refusal.path, "message": str(refusal)}]
        body["detail"] = _sentence(body["errors"][0])
    return body


def problem_response(refusal: Refusal) -> Response:
    body = problem(refusal)
    headers = {"Cache-Control": "no-store", **HEADERS.get(body["status"], {})}
    return Response(to_json(body), body["status"], headers, PROBLEM_TYPE)
