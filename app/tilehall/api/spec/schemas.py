"""JSON schemas of the declared types, in the dialect that SDK generators handle best."""

import json
import re
from collections.abc import Hashable, Iterator, Mapping
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from tilehall_engine.documented_dict import DocumentedDict

Json = dict[str, Any]
PREFIX = "#/components/schemas/"
PUBLIC_NAMES = {"GameView": "Game"}


def unwrapped(text: str) -> str:
    """A docstring with each paragraph on one line, because viewers show every line break."""
    return re.sub(r"(?<!\n)\n(?!\n)", " ", text.strip())


def _inherited_descriptions(shape: Any) -> Iterator[tuple[str, str]]:
    """pydantic reads the docstrings of a TypedDict's own fields only."""
    for base in shape.__orig_bases__:
        if base is not DocumentedDict:
            for name, field in TypeAdapter(base).json_schema(schema_generator=_Dialect)["properties"].items():
                yield name, field["description"]


class _Dialect(GenerateJsonSchema):
    def normalize_name(self, name: str) -> str:
        return super().normalize_name(PUBLIC_NAMES.get(name, name))

    def field_title_should_be_set(self, schema: object) -> bool:
        # Generators would name a class after each title.
        return False

    def handle_ref_overrides(self, json_schema: JsonSchemaValue) -> JsonSchemaValue:
        # A field keeps its description even if its type has the same one.
        return json_schema

    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        inner = self.generate_inner(schema["schema"])
        if "type" in inner and "$ref" not in inner:
            return {**inner, "type": [inner["type"], "null"]}
        return {"anyOf": [inner, {"type": "null"}]}

    def typed_dict_schema(self, schema: core_schema.TypedDictSchema) -> JsonSchemaValue:
        derived = super().typed_dict_schema(schema)
        for name, description in _inherited_descriptions(schema["cls"]):
            derived["properties"][name].setdefault("description", description)
        return derived

    def float_schema(self, schema: core_schema.FloatSchema) -> JsonSchemaValue:
        return {**super().float_schema(schema), "format": "double"}


def _tidy_field(field: Json) -> None:
    field["description"] = unwrapped(field["description"])
    # Given a `default`, some generators make the field required and others always send it.
    default = field.pop("default", None)
    if default is not None:
        shown = default if isinstance(default, str) else json.dumps(default)
        field["description"] += f" Default: `{shown}`."


def _tidy(schema: Json) -> None:
    schema.pop("title", None)
    if "description" in schema:
        schema["description"] = unwrapped(schema["description"])
    for field in schema.get("properties", {}).values():
        _tidy_field(field)


def _reached_from(node: object, components: Json) -> Iterator[Json]:
    if isinstance(node, dict):
        if "$ref" in node:
            node = components[node["$ref"].removeprefix(PREFIX)]
            yield node
        node = list(node.values())
    if isinstance(node, list):
        for child in node:
            yield from _reached_from(child, components)


def _fit_for_requests(schema: Json) -> None:
    # A request refuses unknown fields at any depth, even in a shape that responses share.
    schema["additionalProperties"] = False
    for field in schema["properties"].values():
        if "const" in field:
            # So that `MOptions()` needs no `game="m"`.
            field["default"] = field["const"]


def derive(types: Mapping[Hashable, Any]) -> tuple[dict[Hashable, Json], Json]:
    """Each type's schema under its key, and the components that they refer to."""
    schemas, shared = TypeAdapter.json_schemas(
        [(key, "validation", TypeAdapter(kind)) for key, kind in types.items()],
        ref_template=PREFIX + "{model}",
        schema_generator=_Dialect,
    )
    components: Json = shared["$defs"]
    for schema in components.values():
        _tidy(schema)
    for request in [schema for schema in components.values() if schema.get("additionalProperties") is False]:
        for part in _reached_from(request, components):
            if "properties" in part:
                _fit_for_requests(part)
    return {key: schema for (key, _), schema in schemas.items()}, components
