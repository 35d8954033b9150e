"""OpenAPI links: how a game's id and a seat's token pass from one answer into the next request.

They carry no move, because openapi-generator refuses a link whose `requestBody` is an object.
"""

from tilehall.server.api.spec.for_generators import Json, operations_of

_SAME_SEAT = "$request.header.Authorization"
# Where an answer has its view, where the seat's `Authorization` is, and the operations that may follow.
SOURCES = {
    "create_game": ("$response.body#/game", "Bearer {$response.body#/tokens/0}", None),
    "join_game": (
        "$response.body#/game",
        "Bearer {$response.body#/token}",
        ["get_game", "leave_game", "resign"],
    ),
    "play_move": ("$response.body#", _SAME_SEAT, ["play_move", "resign"]),
    "resign": ("$response.body#", _SAME_SEAT, ["get_record", "get_replay", "stream_events", "rematch"]),
}


def add_links(spec: Json) -> None:
    on_a_game = {
        path: spec["paths"][path] for path in spec["paths"] if path.startswith("/v1/games/{game_id}")
    }
    for source, (view, authorization, targets) in SOURCES.items():
        responses = operations_of(spec)[source]["responses"]
        links: Json = responses[min(responses)].setdefault("links", {})
        for name, target in operations_of({"paths": on_a_game}).items():
            if name in (targets or [name]):
                links[name] = {"operationId": name, "parameters": {"game_id": f"{view}/id"}}
                if {"SeatToken": []} in target.get("security", []):
                    links[name]["parameters"]["header.Authorization"] = authorization
