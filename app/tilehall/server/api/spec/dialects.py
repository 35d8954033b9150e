"""The spec, rewritten for generators that need the opposite of what the others do. The JSON is the same."""

from collections.abc import Iterator

from tilehall.server.api.spec.for_generators import NULL, PREFIX, Json, operations_of


def _unions(schemas: Json) -> Iterator[tuple[str, Json, list[Json]]]:
    """Each tagged union's name, schema and variants. The variants lose the tag, which the client sets."""
    for name, union in schemas.items():
        if discriminator := union.get("discriminator"):
            variants = [schemas[part["$ref"].removeprefix(PREFIX)] for part in union["oneOf"]]
            for variant in variants:
                del variant["properties"][discriminator["propertyName"]]
                variant["required"].remove(discriminator["propertyName"])
            yield name, union, variants


def _fields(schemas: Json) -> Iterator[tuple[Json, bool]]:
    """Each field's schema, and whether the field is required."""
    for schema in schemas.values():
        for name, field in schema.get("properties", {}).items():
            yield field, name in schema.get("required", [])


def _for_rust(spec: Json) -> None:
    schemas = spec["components"]["schemas"]
    # serde takes the tag out of an object before it reads the variant.
    list(_unions(schemas))
    # Of `anyOf`, the generator makes a struct that can hold nothing.
    schemas["OptionValue"]["oneOf"] = schemas["OptionValue"].pop("anyOf")
    for field, is_required in _fields(schemas):
        # An optional field that is also nullable would be an `Option<Option<T>>`.
        if not is_required and NULL in field.get("anyOf", []):
            field.update(field.pop("anyOf")[0])
        elif not is_required and isinstance(field.get("type"), list):
            field["type"] = field["type"][0]
        # The generator forgets that an array's items may be null, unless they may be anything.
        if isinstance(field.get("items", {}).get("type"), list):
            field["items"] = {}


def _for_nswag(spec: Json) -> None:
    schemas = spec["components"]["schemas"]
    for field, _ in _fields(schemas):
        if "anyOf" in field:
            field["oneOf"] = field.pop("anyOf")
    # NSwag knows a union only as a base class.
    for name, union, variants in _unions(schemas):
        del union["oneOf"]
        tag = union["discriminator"]["propertyName"]
        union.update(type="object", properties={tag: {"type": "string"}}, required=[tag])
        for variant in variants:
            variant["allOf"] = [{"$ref": PREFIX + name}]
    # It would make an empty class of any other union.
    option = schemas["RuleOption"]["properties"]
    del schemas["OptionValue"], option["default"]["$ref"], option["values"]["items"]["$ref"]
    # With text among the formats, it uses a class for files and does not write it.
    del operations_of(spec)["get_picture"]["responses"]["200"]["content"]["text/plain"]


def rewrite(spec: Json, dialect: str) -> None:
    # Neither generator parses server-sent events.
    spec["components"]["schemas"]["EventStream"] = {"type": "string"}
    {"nswag": _for_nswag, "rust": _for_rust}[dialect](spec)
