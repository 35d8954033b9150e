"""A router for each resource."""

from collections.abc import Callable

from fastapi import FastAPI
from fastapi.routing import APIRoute

from tilehall.server.api.routes import (
    analysis,
    batch,
    games,
    history,
    ladder,
    pictures,
    play,
    players,
    server,
    tables,
    tournaments,
)
from tilehall.server.api.shortcut import DirectEndpoint

TAGS = {
    "games": "Create, find, join and look at games.",
    "play": "Make moves and keep score.",
    "history": "Follow a game as it happens, and study it afterwards.",
    "batch": "Many games in one request, for self-play and for hosts.",
    "players": "A name and a key, for all of a player's games.",
    "ladder": "Rated games.",
    "tournaments": "Everybody plays everybody, as far as the numbers allow.",
    "server": "For whoever runs the server.",
}


ROUTERS = [
    resource.router
    for resource in (
        games,
        pictures,
        play,
        tables,
        history,
        analysis,
        batch,
        players,
        ladder,
        tournaments,
        server,
    )
]
# In the order in which the shortcut tries them.
BUSIEST: list[Callable[..., object]] = [play.play_move, games.get_game, batch.play_moves, batch.watch_games]


def add_routes(app: FastAPI) -> None:
    for router in ROUTERS:
        app.include_router(router)


def direct_endpoints() -> list[DirectEndpoint]:
    routes = {
        route.endpoint: route for router in ROUTERS for route in router.routes if isinstance(route, APIRoute)
    }
    return [DirectEndpoint(routes[endpoint]) for endpoint in BUSIEST]
