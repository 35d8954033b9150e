"""The OpenAPI spec."""

from typing import Any

from fastapi.openapi.utils import get_openapi

from tilehall import __version__
from tilehall.api.routes import GROUPS


def build_spec() -> dict[str, Any]:
    return get_openapi(title="Tilehall", version=__version__, routes=[op for group in GROUPS for op in group])
