"""The address of a server, or of a game or a tournament on it."""

import re
from typing import Literal, NamedTuple
from urllib.parse import unquote

import httpx

from tilehall.client._errors import ClientError

# Where the server's own address ends: at a route of the API or of the browser's page.
ROUTE = re.compile(r"(?:/index\.html|/v1)?/*(?:#|$)|/v1/|/(?=(?:games|tournaments)/[^/#]+(?:/join)?/?$)")
NAMED = re.compile(r"(games|tournaments)/([\w-]+)(?:[/?].*)?")


class Address(NamedTuple):
    """A server's URL, and the game or the tournament that a link to it has named."""

    server: str
    game_id: str | None = None
    tournament_id: str | None = None

    @classmethod
    def parse(cls, text: str) -> "Address":
        """Reads `http://host:port` with any path prefix, and then the API's or the page's route, if any.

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
        server = str(url.copy_with(path=prefix, query=None, fragment=None)).rstrip("/")
        route = route.strip("/#")
        if named := NAMED.fullmatch(route):
            return cls(server, named[2]) if named[1] == "games" else cls(server, None, named[2])
        if route or url.query:
            raise ClientError(f"{text.strip()} names no game and no tournament. The server's URL is {server}")
        return cls(server)

    def id_of(self, noun: Literal["game", "tournament"], text: str) -> str:
        """The id that `text` is, or links to. It must be on this server, and not contradict this address."""
        given = text.strip()
        if "://" in given:
            linked = Address.parse(given)
            if linked.server != self.server:
                raise ClientError(f"that {noun} is on {linked.server}, not on {self.server}")
            given = getattr(linked, f"{noun}_id") or ""
        if not re.fullmatch(r"[\w-]+", given):
            raise ClientError(f"{text!r} is neither a {noun}'s id nor its URL")
        if (named := getattr(self, f"{noun}_id")) not in (None, given):
            raise ClientError(f"the URL names the {noun} {named}, not {given}")
        return given
