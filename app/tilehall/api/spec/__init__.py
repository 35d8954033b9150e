"""The OpenAPI spec, derived from what the operations declare. It is built when first asked for."""

from typing import Any


def build_spec() -> dict[str, Any]:
    from tilehall.api.spec.document import document

    return document()
