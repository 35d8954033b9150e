"""Finishes the spec that FastAPI has made."""

import json
import sys
from pathlib import Path

from typing_extensions import is_typeddict

from tilehall.server.api.operations import explained
from tilehall.server.api.spec.for_generators import PREFIX, Json, fit_for_generators, operations_of
from tilehall.server.api.spec.links import add_links
from tilehall.server.schemas.problems import REFUSALS, problem
from tilehall_engine import IllegalMove
from tilehall_engine.documented_dict import field_descriptions

# Recorded from a server by `make openapi`.
EXAMPLES = Path(__file__).with_name("examples.json")
ILLEGAL_MOVE = IllegalMove("C is not in your hand", "tile_not_in_hand")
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
    examples = json.loads(EXAMPLES.read_bytes())
    for name, operation in operations_of(spec).items():
        _drop_stock_422(operation)
        if name in examples["operations"]:
            _illustrate(operation, examples["operations"][name], examples["parameters"], schemas)
    add_links(spec)
    spec["components"]["examples"] = {
        code: {"value": problem(ILLEGAL_MOVE if refusal is IllegalMove else refusal())}
        for code, refusal in REFUSALS.items()
        if refusal.status not in (405, 431)
    }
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


def _illustrate(operation: Json, examples: list[Json], in_path: Json, schemas: Json) -> None:
    def add(body: Json, part: str) -> None:
        for kind, media in body.get("content", {}).items():
            if kind.startswith(("image/", "text/csv")):
                continue
            media["examples"] = {
                example["summary"].lower().replace(" ", "_"): {
                    "summary": example["summary"],
                    "value": example[part],
                }
                for example in examples
            }

    success = operation["responses"][min(operation["responses"])]
    add(operation.get("requestBody", {}), "request")
    add(success, "response")
    if answer := success.get("content", {}).get("application/json"):
        success["description"] = schemas[answer["schema"]["$ref"].removeprefix(PREFIX)]["description"]
    for parameter in operation.get("parameters", []):
        if parameter["in"] == "path":
            parameter["example"] = in_path[parameter["name"]]
