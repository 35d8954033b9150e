"""A router for each resource."""

from fastapi import FastAPI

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


def add_routes(app: FastAPI) -> None:
    for router in ROUTERS:
        app.include_router(router)
