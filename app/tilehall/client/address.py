"""The address of a server, or of a game on it."""

from typing import NamedTuple

import httpx

from tilehall.client.connection import ClientError


class Address(NamedTuple):
    server: str
    game_id: str | None


def parse_address(text: str) -> Address:
    """Reads `http://host:port`, with any path prefix, and optionally `/v1/games/ID` after it."""
    try:
        url = httpx.URL(text.strip())
        usable = url.scheme in ("http", "https") and url.host and (url.port or 0) < 2**16
    except (httpx.InvalidURL, UnicodeError):
        usable = False
    if not usable:
        raise ClientError(f"{text!r} is not a server's URL, such as http://127.0.0.1:8000")
    prefix, _, rest = f"{url.path}/".partition("/v1/")
    game_id = rest.split("/")[1] if rest.startswith("games/") else None
    server = url.copy_with(path=prefix.rstrip("/"), query=None, fragment=None)
    return Address(str(server), game_id or None)
