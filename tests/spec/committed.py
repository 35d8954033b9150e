"""The committed spec, taken apart for the tests."""

import json
from pathlib import Path

from jsonschema import Draft202012Validator

PATH = Path(__file__).parents[2] / "openapi" / "openapi.json"
SPEC = json.loads(PATH.read_text(encoding="utf-8"))
SCHEMAS = SPEC["components"]["schemas"]
OPERATIONS = {
    operation["operationId"]: {**operation, "method": method.upper(), "path": path}
    for path, methods in SPEC["paths"].items()
    for method, operation in methods.items()
}


def nodes(tree):
    """Every object in a piece of JSON."""
    if isinstance(tree, dict):
        yield tree
        tree = list(tree.values())
    if isinstance(tree, list):
        for child in tree:
            yield from nodes(child)


def only_media(body):
    """An image or a sheet has no schema to speak of, and no example."""
    (media,) = (
        media for kind, media in body["content"].items() if not kind.startswith(("image/", "text/csv"))
    )
    return media


def examples(body):
    shared = SPEC["components"]["examples"]
    return [
        (shared[example["$ref"].rpartition("/")[2]] if "$ref" in example else example)["value"]
        for example in only_media(body)["examples"].values()
    ]


def success(operation):
    status = min(operation["responses"])
    return int(status), operation["responses"][status]


def validate(value, schema):
    """Unlike the spec, which leaves responses room to grow, this refuses undeclared fields."""
    closed = {
        name: {**part, "additionalProperties": False} if "properties" in part else part
        for name, part in SCHEMAS.items()
    }
    Draft202012Validator({**schema, "components": {"schemas": closed}}).validate(value)
