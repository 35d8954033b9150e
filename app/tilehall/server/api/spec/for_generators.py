"""Puts FastAPI's schemas into the dialect that SDK generators handle best."""

import json
import re
from collections.abc import Iterator
from typing import Any

Json = dict[str, Any]
PREFIX = "#/components/schemas/"
NULL = {"type": "null"}
BOUNDS = ("minimum", "maximum", "exclusiveMinimum")

# Generators that know server-sent events give the schema's type to each event, and the others to the whole
# body. OpenAPI 3.2 has `itemSchema` for this, but openapi-generator refuses a spec that holds it.
EVENT_STREAM = {
    "description": "A `GameEvent` at a time to a client that parses server-sent events, else the whole text.",
    "anyOf": [{"$ref": f"{PREFIX}GameEvent"}, {"type": "string"}],
}


def operations_of(spec: Json) -> dict[str, Json]:
    return {
        operation["operationId"]: operation for path in spec["paths"].values() for operation in path.values()
    }


def unwrapped(text: str) -> str:
    """A docstring with each paragraph on one line, because viewers show every line break."""
    return re.sub(r"(?<!\n)\n(?!\n)", " ", text.strip())


def _tidy(schema: Json) -> None:
    # Generators would name a class after each title, and after each union with null.
    schema.pop("title", None)
    for part in [*schema.get("properties", {}).values(), *schema.get("anyOf", []), schema.get("items")]:
        if part:
            _tidy(part)
    match schema.get("anyOf"):
        case [{"type": str(kind)} as inner, {"type": "null"}]:
            del schema["anyOf"]
            schema.update(inner, type=[kind, "null"])
    if schema.get("type") == "number":
        schema["format"] = "double"
    schema.update(
        {bound: int(schema[bound]) for bound in BOUNDS if bound in schema and schema[bound] % 1 == 0}
    )
    if "description" in schema:
        schema["description"] = unwrapped(schema["description"])


def _fit_request(schema: Json) -> None:
    for name, field in schema["properties"].items():
        # Null for an optional field means the same as leaving it out.
        if name not in schema.get("required", []):
            if "$ref" in field:
                field["anyOf"] = [{"$ref": field.pop("$ref")}, NULL]
            elif isinstance(field.get("type"), str):
                field["type"] = [field["type"], "null"]
        # Given a `default`, some generators make the field required and others always send it.
        if (default := field.pop("default", None)) is not None:
            shown = default if isinstance(default, str) else json.dumps(default)
            field["description"] = f"{field.get('description', '')} Default: `{shown}`.".strip()
        if "const" in field:
            # So that `MOptions()` needs no `game="m"`.
            field["default"] = field["const"]


def _fit_parameter(parameter: Json) -> None:
    schema = parameter["schema"]
    # In a URL or a header, None is sent by leaving the parameter out.
    if schema.get("anyOf", [])[1:] == [NULL]:
        schema.update(schema.pop("anyOf")[0])
    schema.pop("description", None)
    _tidy(schema)


def _bodies(operation: Json) -> Iterator[Json]:
    for body in (operation.get("requestBody", {}), *operation["responses"].values()):
        yield from body.get("content", {}).values()


def fit_for_generators(spec: Json) -> None:
    schemas = spec["components"]["schemas"]
    # Requests refuse unknown fields even in this shape, which responses share.
    schemas["Forfeit"]["additionalProperties"] = False
    for schema in schemas.values():
        _tidy(schema)
        if schema.get("additionalProperties") is False:
            _fit_request(schema)
    for operation in operations_of(spec).values():
        operation["description"] = unwrapped(operation.get("description", ""))
        for parameter in operation.get("parameters", []):
            _fit_parameter(parameter)
        for media in _bodies(operation):
            if "$ref" in media.get("schema", {}):
                media["schema"] = {"$ref": media["schema"]["$ref"]}
    # Java takes the first that fits, and would read a boolean as a string.
    schemas["OptionValue"]["anyOf"].reverse()
    schemas["EventStream"] = EVENT_STREAM
    stream = operations_of(spec)["stream_events"]["responses"]["200"]
    stream["content"] = {"text/event-stream": {"schema": {"$ref": f"{PREFIX}EventStream"}}}
