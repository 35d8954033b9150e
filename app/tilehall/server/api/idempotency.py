"""The `Idempotency-Key` header, as a dependency."""

import json
import re
from typing import Annotated

from fastapi import Depends, Header, Request
from pydantic import BeforeValidator

from tilehall.server.api.intake import bearer_token
from tilehall.server.api.parameters import OR_BLANK
from tilehall.server.schemas.fields import IdempotencyKeyText
from tilehall.server.service.idempotency import IdempotencyKey

DESCRIPTION = (
    "A random secret of 32 to 255 characters, new for each thing that you create. For a day, a repeat of the"
    " request with the same one makes nothing new, and gets the same ids, tokens and key."
)
# The draft standard puts the key in quotes, and many clients do not.
UNQUOTED = BeforeValidator(lambda key: key and re.sub('^"(.*)"$', r"\1", key))


async def get_idempotency_key(
    request: Request,
    key: Annotated[
        IdempotencyKeyText | None,
        Header(alias="Idempotency-Key", description=DESCRIPTION),
        OR_BLANK,
        UNQUOTED,
    ] = None,
) -> IdempotencyKey | None:
    if key is None:
        return None
    # A client may write the same body in another order of fields.
    body = await request.json() if request.scope["route"].body_field and await request.body() else None
    sender = bearer_token(request.headers.get("authorization"))
    parts = [request.scope["route"].name, sorted(request.query_params.items()), sender, body]
    return IdempotencyKey(key, json.dumps(parts, sort_keys=True))


Once = Annotated[IdempotencyKey | None, Depends(get_idempotency_key)]
