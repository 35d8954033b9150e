"""One request, as the routes see it."""

import secrets
from codecs import BOM_UTF8

from starlette.requests import ClientDisconnect, Request

from tilehall.api.problems import MAX_BODY_BYTES, body_too_large, unsupported_media_type
from tilehall.errors import InvalidToken, TokenRequired
from tilehall.service.hall import Hall


class Call(Request):
    @property
    def hall(self) -> Hall:
        hall: Hall = self.scope["state"]["hall"]
        return hall

    def header(self, name: bytes) -> str | None:
        """Like `headers.get`, which costs several times as much."""
        for key, value in self.scope["headers"]:
            if key == name:
                return str(value, "latin-1")
        return None

    @property
    def token(self) -> str | None:
        """The bearer token. Any other `Authorization` is a wrong token, never a missing one."""
        authorization = self.header(b"authorization")
        if authorization is None:
            return None
        scheme, _, token = authorization.partition(" ")
        return token.strip() if scheme.lower() == "bearer" else ""

    def check_create_key(self) -> None:
        key = self.hall.settings.create_key
        if key is None:
            return
        given = self.header(b"x-create-key") or self.token
        if given is None:
            raise TokenRequired("creating games on this server needs its key: send the header X-Create-Key")
        if not secrets.compare_digest(given.encode("latin-1"), key.get_secret_value().encode()):
            raise InvalidToken("this is not the server's key for creating games")

    async def json_bytes(self) -> bytes:
        """The body, which may be empty."""
        body = bytearray()
        while True:
            message = await self.receive()
            if message["type"] == "http.disconnect":
                raise ClientDisconnect
            body += message.get("body", b"")
            if len(body) > MAX_BODY_BYTES:
                raise body_too_large()
            if not message.get("more_body"):
                break
        media_type = (self.header(b"content-type") or "").partition(";")[0].strip().lower()
        if body and media_type != "application/json":
            raise unsupported_media_type()
        return bytes(body).removeprefix(BOM_UTF8)

    async def disconnect(self) -> None:
        """Returns when the client has gone."""
        while (await self.receive())["type"] != "http.disconnect":
            pass
