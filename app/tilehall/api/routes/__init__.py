"""A router for each resource."""

from fastapi import FastAPI
from fastapi.routing import APIRoute

from tilehall.api.fast_route import FastRoute
from tilehall.api.routes import (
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


def add_routes(app: FastAPI, move_route_class: type[APIRoute] = FastRoute) -> None:
    # Routes are tried in order, and most requests are moves.
    play.add_move_route(app.router, move_route_class)
    batch.add_fast_routes(app.router, move_route_class)
    # Thousands of these wait at once, and each would keep an included router's frames.
    games.add_view_route(app.router)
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
    ):
        app.include_router(resource.router)
