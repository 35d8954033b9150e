"""OpenAPI links: how a game's id and a seat's token pass from one answer into the next request.

They carry no move, because openapi-generator refuses a link whose `requestBody` is an object.
"""

from collections.abc import Sequence
from typing import NamedTuple

from tilehall.server.api.spec.for_generators import Json, operations_of


class Source(NamedTuple):
    """Runtime expressions for where an answer leaves the view and the seat's `Authorization`."""

    view: str
    authorization: str
    targets: Sequence[str] | None = None
    """By default, every operation on a game."""


_SAME_SEAT = "$request.header.Authorization"
SOURCES = {
    "create_game": Source("$response.body#/game", "Bearer {$response.body#/tokens/0}"),
    "join_game": Source(
        "$response.body#/game", "Bearer {$response.body#/token}", ["get_game", "leave_game", "resign"]
    ),
    "play_move": Source("$response.body#", _SAME_SEAT, ["play_move", "resign"]),
    "resign": Source("$response.body#", _SAME_SEAT, ["get_record", "get_replay", "stream_events", "rematch"]),
}


def _link(source: Source, target: Json) -> Json:
    parameters = {"game_id": f"{source.view}/id"}
    if {"SeatToken": []} in target.get("security", []):
        parameters["header.Authorization"] = source.authorization
    return {"operationId": target["operationId"], "parameters": parameters}


def add_links(spec: Json) -> None:
    operations = operations_of(spec)
    paths = {path: spec["paths"][path] for path in spec["paths"] if path.startswith("/v1/games/{game_id}")}
    for operation_id, source in SOURCES.items():
        responses = operations[operation_id]["responses"]
        responses[min(responses)]["links"] = {
            name: _link(source, target)
            for name, target in operations_of({"paths": paths}).items()
            if source.targets is None or name in source.targets
        }
