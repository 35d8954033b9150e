"""Finishes the spec that FastAPI has made."""

import json
import sys
from typing import Any

from typing_extensions import is_typeddict

from tilehall.server.api.operations import explained
from tilehall.server.api.spec.examples import (
    Example,
    operation_examples,
    parameter_examples,
    problem_examples,
)
from tilehall.server.api.spec.for_generators import PREFIX, Json, fit_for_generators, operations_of
from tilehall.server.api.spec.links import links_from
from tilehall.server.schemas.problems import REFUSALS
from tilehall_engine.documented_dict import field_descriptions

STOCK_422 = ("HTTPValidationError", "ValidationError")
# `Game` is the engine's class, and `Record` would hide a built-in type of TypeScript and Java.
RENAMED = {"GameView": "Game", "Record": "GameRecord"}
WITH_SHAPES = ("tilehall.server.schemas", "tilehall.common", "tilehall_engine")


def finished(stock: Json) -> Json:
    text = json.dumps(_with_descriptions(stock))
    for python_name, name in RENAMED.items():
        text = text.replace(f'"{python_name}"', f'"{name}"').replace(
            f'{PREFIX}{python_name}"', f'{PREFIX}{name}"'
        )
    spec: Json = json.loads(text)
    schemas = spec["components"]["schemas"]
    # A reader needs to create a game first.
    spec["paths"] = {"/v1/games": None, **spec["paths"]}
    fit_for_generators(spec)
    schemas["ErrorCode"]["description"] = explained(list(REFUSALS.values()))
    operations, examples = operations_of(spec), operation_examples()
    for name, operation in operations.items():
        _drop_stock_422(operation)
        if name in examples:
            _illustrate(operation, examples[name], schemas)
            if links := links_from(name, spec):
                operation["responses"][min(operation["responses"])]["links"] = links
    spec["components"]["examples"] = {code: {"value": body} for code, body in problem_examples().items()}
    spec["components"]["schemas"] = {name: schemas[name] for name in sorted(schemas) if name not in STOCK_422}
    return spec


def _with_descriptions(spec: Json) -> Json:
    modules = [module for name, module in list(sys.modules.items()) if name.startswith(WITH_SHAPES)]
    shapes = {
        kind.__name__: kind for module in modules for kind in vars(module).values() if is_typeddict(kind)
    }
    for name, schema in spec["components"]["schemas"].items():
        for field, description in field_descriptions(shapes[name]).items() if name in shapes else ():
            schema["properties"][field]["description"] = description
    return spec


def _drop_stock_422(operation: Json) -> None:
    """FastAPI describes an error body that the handlers never send."""
    if STOCK_422[0] in json.dumps(operation["responses"].get("422")):
        del operation["responses"]["422"]


def _illustrate(operation: Json, examples: list[Example], schemas: Json) -> None:
    def add(body: Json, values: list[Any]) -> None:
        for kind, media in body.get("content", {}).items():
            if kind.startswith(("image/", "text/csv")):
                continue
            media["examples"] = {
                example.summary.lower().replace(" ", "_"): {"summary": example.summary, "value": value}
                for example, value in zip(examples, values, strict=True)
            }

    success = operation["responses"][min(operation["responses"])]
    add(operation.get("requestBody", {}), [example.request for example in examples])
    add(success, [example.response for example in examples])
    if answer := success.get("content", {}).get("application/json"):
        success["description"] = schemas[answer["schema"]["$ref"].removeprefix(PREFIX)]["description"]
    for parameter in operation.get("parameters", []):
        if parameter["in"] == "path":
            parameter["example"] = parameter_examples()[parameter["name"]]
