"""What routes depend on, apart from credentials."""

from codecs import BOM_UTF8
from functools import partial
from typing import Annotated
from urllib.parse import quote

from fastapi import Depends, Request
from pydantic_core import from_json

from tilehall.server.api.error_handlers import unreadable_json
from tilehall.server.api.responses import SERVICES
from tilehall.server.schemas.problems import UnsupportedMediaType
from tilehall.server.service import services, waiting
from tilehall.server.service.fairness.limits import LARGE_BODY_BYTES
from tilehall_engine import InvalidRequest

MOST_FIELDS = 64


async def get_services(request: Request) -> services.Services:
    found: services.Services = request.scope[SERVICES]
    return found


async def until_disconnect(request: Request) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass


async def get_disconnect(request: Request) -> waiting.Disconnect:
    return partial(until_disconnect, request)


async def check_json(request: Request) -> None:
    """Python's own parser, which FastAPI uses, lets lone surrogates, NaN and UTF-16 through."""
    if body := await request.body():
        if request.headers.get("content-type", "").partition(";")[0].strip().lower() != "application/json":
            raise UnsupportedMediaType
        try:
            parsed = from_json(body.removeprefix(BOM_UTF8), allow_inf_nan=False)
        except ValueError as error:
            raise unreadable_json(error) from None
        if len(body) > LARGE_BODY_BYTES:
            if _has_huge_object(parsed):
                raise InvalidRequest(f"An object in the request's body has more than {MOST_FIELDS} fields.")
            del parsed
            # Validating it comes next, and takes as long again.
            await request.scope[SERVICES].scheduler.checkpoint()


def _has_huge_object(value: object) -> bool:
    """pydantic would list each of its unknown fields, and hold up the worker."""
    if isinstance(value, dict):
        return len(value) > MOST_FIELDS or any(map(_has_huge_object, value.values()))
    return (
        isinstance(value, list)
        and bool(value)
        and isinstance(value[0], dict)
        and any(map(_has_huge_object, value))
    )


def path_to(request: Request, operation: str, **parameters: str) -> str:
    """With the prefix that the application is served under."""
    return str(quote(request.scope.get("root_path", "")) + request.app.url_path_for(operation, **parameters))


Services = Annotated[services.Services, Depends(get_services)]
Disconnect = Annotated[waiting.Disconnect, Depends(get_disconnect)]
JSON_BODY = Depends(check_json)
