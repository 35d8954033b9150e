"""The client's files, read and compressed once, with the headers that they are sent under."""

import gzip
import json
from functools import cache
from hashlib import sha256
from pathlib import Path

from starlette.datastructures import Headers
from starlette.responses import Response

from tilehall_engine.pictures.artist import artwork
from tilehall_engine.pictures.names import naming
from tilehall_engine.registry import GAMES

STATIC = Path(__file__).parent / "static"
# Not `mimetypes`: on Windows it asks the registry, which may call a script plain text.
MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)


class Asset:
    def __init__(self, content: bytes, media_type: str) -> None:
        self._content = content
        self._compressed = gzip.compress(content)
        self._media_type = media_type
        # From the content, so that every node agrees and an upgrade is never stale.
        self._tag = f'"{sha256(content).hexdigest()[:32]}"'
        self._headers = {
            "ETag": f"W/{self._tag}",
            "Cache-Control": "no-cache",
            "Vary": "Accept-Encoding",
            "Content-Security-Policy": CONTENT_SECURITY_POLICY,
            "Referrer-Policy": "no-referrer",
            "X-Content-Type-Options": "nosniff",
        }

    def response(self, asked: Headers) -> Response:
        if self._tag in asked.get("if-none-match", ""):
            return Response(None, 304, self._headers)
        if "gzip" in asked.get("accept-encoding", ""):
            return Response(
                self._compressed, 200, {**self._headers, "Content-Encoding": "gzip"}, self._media_type
            )
        return Response(self._content, 200, self._headers, self._media_type)


@cache
def static_files() -> dict[str, Asset]:
    return {
        path.relative_to(STATIC).as_posix(): Asset(path.read_bytes(), MEDIA_TYPES[path.suffix])
        for path in sorted(STATIC.rglob("*"))
        if path.suffix in MEDIA_TYPES
    }


@cache
def page() -> Asset:
    """It names every module, so that a browser need not discover them import by import."""
    modules = (name for name in static_files() if name.endswith(".js"))
    preloads = "\n".join(f'<link rel="modulepreload" href="static/{name}">' for name in modules)
    html = (STATIC / "index.html").read_text("utf-8").replace("<!-- modulepreload -->", preloads)
    html = html.replace("<!-- artwork -->", "".join(map(artwork, GAMES)))
    html = html.replace("<!-- naming -->", json.dumps(naming(), separators=(",", ":")))
    return Asset(html.encode(), "text/html")
