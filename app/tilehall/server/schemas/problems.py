"""Every error as an RFC 9457 problem. Each code is declared by the subclass of `Refusal` that raises it."""

from collections.abc import Iterable, Iterator, Mapping
from http import HTTPStatus
from typing import TYPE_CHECKING, Any, Literal, NotRequired

from typing_extensions import TypeAliasType

import tilehall.server.schemas.errors
import tilehall.server.storage.errors  # noqa: F401
from tilehall.server.schemas.sentences import from_pydantic, sentence_about
from tilehall_engine import IllegalMove, InvalidRequest, Refusal
from tilehall_engine.documented_dict import DocumentedDict
from tilehall_engine.errors import IllegalMoveReason, RecordMismatch

MAX_BODY_BYTES = 1 << 20
MAX_HEAD_BYTES = 32 << 10
MOST_FIELD_ERRORS = 20
# RFC 9110's names, where those of `HTTPStatus` differ between versions of Python.
TITLES = {status.value: status.phrase for status in HTTPStatus} | {
    413: "Content Too Large",
    422: "Unprocessable Content",
}


class BodyTooLarge(Refusal):
    """A request's body may hold at most 1 MiB."""

    code, status = "body_too_large", 413


class HeadersTooLarge(Refusal):
    """A request's address and headers may hold at most 32 KiB."""

    code, status = "headers_too_large", 431


class UnsupportedMediaType(Refusal):
    """The body needs the header Content-Type: application/json."""

    code, status = "unsupported_media_type", 415


class NoSuchRoute(Refusal):
    """There is no such route. The page /docs lists them all."""

    code, status = "not_found", 404


class MethodNotAllowed(Refusal):
    """The path does not take this method."""

    code, status = "method_not_allowed", 405


class InvalidFields(InvalidRequest):
    """pydantic's complaints, without the input that it would quote."""

    def __init__(self, complaints: Iterable[Mapping[str, Any]]) -> None:
        faults = [from_pydantic(complaint) for complaint in list(complaints)[:MOST_FIELD_ERRORS]]
        self.errors: list[FieldError] = [{"path": fault.path, "message": fault.message} for fault in faults]
        super().__init__(" ".join(fault.sentence for fault in faults[:3]))


def _declared_under(base: type[Refusal]) -> Iterator[type[Refusal]]:
    for refusal in base.__subclasses__():
        if "code" in vars(refusal):
            yield refusal
        yield from _declared_under(refusal)


REFUSALS = {
    refusal.code: refusal
    for refusal in sorted(_declared_under(Refusal), key=lambda refusal: (refusal.status, refusal.code))
}
if TYPE_CHECKING:
    ErrorCode = str
else:
    ErrorCode = TypeAliasType("ErrorCode", Literal[*REFUSALS])


class FieldError(DocumentedDict):
    """A fault in one field of a request."""

    path: str
    """The field, with dots between its parts: `seats.0.name`. Empty for the body as a whole."""
    message: str
    """What is wrong with it."""


class Problem(DocumentedDict):
    """An error, after RFC 9457."""

    type: str
    """Always `about:blank`: tell errors apart by `code`."""
    title: str
    """The name of the HTTP status."""
    status: int
    """The HTTP status."""
    code: ErrorCode
    """A stable name for the error."""
    detail: str
    """The cause, for people."""
    reason: NotRequired[IllegalMoveReason]
    """With `illegal_move`: the rule that forbids the move."""
    errors: NotRequired[list[FieldError]]
    """With `invalid_request`, or a bad move in `moves`: the fields at fault."""


def problem(refusal: Refusal) -> Problem:
    body: Problem = {
        "type": "about:blank",
        "title": TITLES.get(refusal.status, "Error"),
        "status": refusal.status,
        "code": refusal.code,
        "detail": str(refusal),
    }
    if isinstance(refusal, IllegalMove):
        body["reason"] = refusal.reason
    if isinstance(refusal, InvalidFields):
        body["errors"] = refusal.errors
    elif refusal.path is not None:
        body["errors"] = [{"path": refusal.path, "message": str(refusal)}]
        # A record's fault names its own place.
        is_placed = isinstance(refusal, RecordMismatch) or str(refusal).startswith("move ")
        body["detail"] = sentence_about("" if is_placed else refusal.path, str(refusal))
    return body
