"""OpenAPI links: how a game's id and a seat's token pass from one answer into the next request.

They carry no move, because openapi-generator refuses a link whose `requestBody` is an object.
"""

from collections.abc import Sequence
from typing import NamedTuple

from tilehall.api.routing import Operation
from tilehall.api.spec.schemas import Json


class Source(NamedTuple):
    """Runtime expressions for where an answer leaves the view and the seat's `Authorization`."""

    view: str
    authorization: str
    targets: Sequence[str] | None = None
    """By default, every operation on a game."""


_SAME_SEAT = "$request.header.Authorization"
SOURCES = {
    "create_game": Source("$response.body#/game", "Bearer {$response.body#/tokens/0}"),
    "join_game": Source("$response.body#/game", "Bearer {$response.body#/token}", ["get_game", "resign"]),
    "play_move": Source("$response.body#", _SAME_SEAT, ["play_move", "resign"]),
    "resign": Source("$response.body#", _SAME_SEAT, ["get_record", "get_replay", "stream_events"]),
}


def _link(source: Source, target: Operation) -> Json:
    parameters = {"game_id": f"{source.view}/id"}
    if target.security != "none":
        parameters["header.Authorization"] = source.authorization
    return {"operationId": target.name, "parameters": parameters}


def links_from(operation: Operation, operations: Sequence[Operation]) -> Json:
    source = SOURCES.get(operation.name)
    if source is None:
        return {}
    return {
        target.name: _link(source, target)
        for target in operations
        if "game_id" in target.param_convertors and (source.targets is None or target.name in source.targets)
    }
