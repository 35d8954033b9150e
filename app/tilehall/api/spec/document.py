"""Assembles the spec."""

from collections.abc import Hashable, Iterator
from typing import Any, get_type_hints

from tilehall import __version__
from tilehall.api.problems import CODES_BY_STATUS, PROBLEM_TYPE
from tilehall.api.routes import GROUPS
from tilehall.api.routing import Operation, Security
from tilehall.api.spec.errors import MEANINGS, problem_examples
from tilehall.api.spec.examples import Example, game_id_example, operation_examples
from tilehall.api.spec.links import links_from
from tilehall.api.spec.schemas import PREFIX, Json, derive, unwrapped
from tilehall.responses import ErrorCode, Problem

OPERATIONS = [operation for group in GROUPS for operation in group]
Schemas = dict[Hashable, Json]

INTRODUCTION = """\
A game server for the tile games Blockers and M. To play a move:

1. Call `create_game`, and keep `game.id` and your entry in `tokens`.
2. Send that token as `Authorization: Bearer <token>`. On the docs page, paste it under **Authorize**.
3. Call `play_move` with one of the game's `legal_moves` and its `ply`. The answer is your next view.

Every error is a `Problem` with a stable `code`."""

SECURITY_SCHEMES = {
    "SeatToken": {
        "type": "http",
        "scheme": "bearer",
        "description": "A seat's token, from `create_game` or `join_game`. Without one you are a spectator.",
    },
    "CreateKey": {
        "type": "apiKey",
        "in": "header",
        "name": "X-Create-Key",
        "description": "Needed to create games only if the server's operator has set `TILEHALL_CREATE_KEY`.",
    },
}
REQUIREMENTS: dict[Security, list[Json]] = {
    "none": [],
    "optional token": [{"SeatToken": []}, {}],
    "token": [{"SeatToken": []}],
    "create key": [{"CreateKey": []}, {}],
}


def _header(name: str, kind: str, description: str) -> Json:
    return {name: {"description": description, "required": True, "schema": {"type": kind}}}


HEADERS_BY_STATUS = {
    201: _header("Location", "string", "The path of the new game."),
    401: _header("WWW-Authenticate", "string", "Always `Bearer`."),
    503: _header("Retry-After", "integer", "Seconds to wait before repeating the request."),
}

# Generators that know server-sent events give the schema's type to each event, and the others to the whole
# body. OpenAPI 3.2 has `itemSchema` for this, but openapi-generator refuses a spec that holds it.
EVENT_STREAM = {
    "description": "A `GameEvent` at a time to a client that parses server-sent events, else the whole text.",
    "anyOf": [{"$ref": f"{PREFIX}GameEvent"}, {"type": "string"}],
}


def _parameter_fields(operation: Operation) -> Iterator[tuple[str, Any]]:
    yield from (("path", field) for field in operation.dependant.path_params)
    yield from (("query", field) for field in operation.dependant.query_params)
    yield from (("header", field) for field in operation.dependant.header_params)


def _declared_types() -> Iterator[tuple[Hashable, Any]]:
    yield Problem, Problem
    for operation in OPERATIONS:
        yield operation.returns, operation.returns
        if operation.body_model is not None:
            yield operation.body_model, operation.body_model
        hints = get_type_hints(operation.endpoint, include_extras=True)
        for _, field in _parameter_fields(operation):
            yield (operation.name, field.name), hints[field.name]


def _parameter(place: str, field: Any, schema: Json) -> Json:
    # In a URL or a header, None is sent by leaving the parameter out.
    schema = {**schema.get("anyOf", [schema])[0]}
    if isinstance(schema.get("type"), list):
        schema["type"] = schema["type"][0]
    schema.pop("description", None)
    parameter = {"name": field.alias, "in": place, "description": field.field_info.description}
    if place == "path":
        return {**parameter, "required": True, "schema": schema, "example": game_id_example()}
    return {**parameter, "schema": schema if field.default is None else {**schema, "default": field.default}}


def _content(media_type: str, schema: Json, examples: list[tuple[str, Any]]) -> Json:
    named = {
        summary.lower().replace(" ", "_"): {"summary": summary, "value": value} for summary, value in examples
    }
    return {media_type: {"schema": schema, "examples": named}}


def _response(status: int, description: str, content: Json) -> Json:
    headers = {"headers": HEADERS_BY_STATUS[status]} if status in HEADERS_BY_STATUS else {}
    return {"description": description, **headers, "content": content}


def _successes(operation: Operation, schema: Json, components: Json, examples: list[Example]) -> Json:
    shown = [(example.summary, example.response) for example in examples]
    if operation.name == "stream_events":
        content = _content("text/event-stream", {"$ref": f"{PREFIX}EventStream"}, shown)
        return {
            "200": _response(200, "The events, as they happen.", content),
            "204": {"description": "The game is over, and no event is left to send."},
        }
    if operation.returns is str:
        return {"200": _response(200, "Plain text.", _content("text/plain", schema, shown))}
    status = operation.status_code or 200
    description = components[schema["$ref"].removeprefix(PREFIX)]["description"]
    response = _response(status, description, _content("application/json", schema, shown))
    links = links_from(operation, OPERATIONS)
    return {str(status): {**response, "links": links} if links else response}


def _explained(codes: list[ErrorCode]) -> str:
    return "\n".join(f"- `{code}`: {MEANINGS[code]}" for code in codes)


def _failures(operation: Operation, schema: Json) -> Iterator[tuple[str, Json]]:
    for status, all_codes in CODES_BY_STATUS.items():
        codes = [code for code in all_codes if code in operation.errors or code == "internal_error"]
        if codes:
            examples = {code: {"$ref": f"#/components/examples/{code}"} for code in codes}
            content = {PROBLEM_TYPE: {"schema": schema, "examples": examples}}
            yield str(status), _response(status, _explained(codes), content)


def _operation(operation: Operation, schemas: Schemas, components: Json, examples: list[Example]) -> Json:
    described: Json = {
        "operationId": operation.name,
        "tags": operation.tags,
        "summary": operation.summary,
        "description": unwrapped(operation.description),
        "security": REQUIREMENTS[operation.security],
    }
    for place, field in _parameter_fields(operation):
        parameter = _parameter(place, field, schemas[operation.name, field.name])
        described.setdefault("parameters", []).append(parameter)
    if (body := operation.body_model) is not None:
        shown = [(example.summary, example.request) for example in examples]
        described["requestBody"] = {
            "required": any(field.is_required() for field in body.model_fields.values()),
            "content": _content("application/json", schemas[body], shown),
        }
    described["responses"] = {
        **_successes(operation, schemas[operation.returns], components, examples),
        **dict(_failures(operation, schemas[Problem])),
    }
    return described


def document() -> Json:
    schemas, components = derive(dict(_declared_types()))
    components["EventStream"] = EVENT_STREAM
    components["ErrorCode"]["description"] = _explained(components["ErrorCode"]["enum"])
    examples = operation_examples()
    paths: Json = {}
    for operation in OPERATIONS:
        for method in operation.methods or ():
            described = _operation(operation, schemas, components, examples[operation.name])
            paths.setdefault(operation.path, {})[method.lower()] = described
    return {
        "openapi": "3.1.0",
        "info": {"title": "Tilehall", "version": __version__, "description": INTRODUCTION},
        "tags": [{"name": group.tag, "description": group.description} for group in GROUPS],
        "paths": paths,
        "components": {
            "securitySchemes": SECURITY_SCHEMES,
            "schemas": dict(sorted(components.items())),
            "examples": {code: {"value": body} for code, body in problem_examples().items()},
        },
    }
