"""The address of a server, or of a game or a tournament on it."""

import re
from typing import NamedTuple
from urllib.parse import quote, unquote

import httpx

from tilehall.client.errors import ClientError

# Where the server's own address ends: at a route of the API or of the browser's page.
ROUTE = re.compile(r"(?:/index\.html|/v1)?/*(?:#|$)|/v1/|/(?=(?:games|tournaments)/[^/#]+(?:/join)?/?$)")
NAMED = re.compile(r"(games|tournaments)/([\w-]+)(?:[/?].*)?")


class Address(NamedTuple):
    server: str
    game_id: str | None = None
    tournament_id: str | None = None


def parse_address(text: str) -> Address:
    """Reads `http://host:port` with any path prefix, and then the API's or the page's route, if it has one.

    An address that seems to name something else is refused, for it must not pass as the server's.
    """
    try:
        url = httpx.URL(text.strip())
        usable = url.scheme in ("http", "https") and url.host and (url.port or 0) < 2**16
    except (httpx.InvalidURL, UnicodeError):
        usable = False
    if not usable:
        raise ClientError(f"{text!r} is not a server's URL, such as http://127.0.0.1:8000")
    if url.userinfo:
        raise ClientError("a server's URL takes no user name or password")
    prefix, route = ROUTE.split(f"{url.path}#{unquote(url.fragment)}".removesuffix("#"), maxsplit=1)
    server = str(url.copy_with(path=prefix, query=None, fragment=None))
    route = route.strip("/#")
    if named := NAMED.fullmatch(route):
        return Address(server, named[2]) if named[1] == "games" else Address(server, None, named[2])
    if route or url.query:
        raise ClientError(f"{text.strip()} names no game and no tournament. The server's own URL is {server}")
    return Address(server)


def with_id(address: Address, field: str, text: str) -> Address:
    """The address with the `game_id` or `tournament_id` that `text` is, or is the URL of."""
    noun, given = field.removesuffix("_id"), text.strip()
    if "://" in given:
        linked = parse_address(given)
        if linked.server != address.server:
            raise ClientError(f"that {noun} is on {linked.server}, not on {address.server}")
        given = getattr(linked, field) or ""
    if not re.fullmatch(r"[\w-]+", given):
        raise ClientError(f"{text!r} is neither a {noun}'s id nor its URL")
    if getattr(address, field) not in (None, given):
        raise ClientError(f"the URL names the {noun} {getattr(address, field)}, not {given}")
    return address._replace(**{field: given})


def path_of(collection: str, name: str) -> str:
    return f"/v1/{collection}/{quote(name, safe='')}"
