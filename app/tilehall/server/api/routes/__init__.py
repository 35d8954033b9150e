"""A router for each resource."""

from importlib import import_module

from fastapi import FastAPI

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


# In the order of the spec.
RESOURCES = "games pictures play tables history analysis batch players ladder tournaments server"


def add_routes(app: FastAPI) -> None:
    for resource in RESOURCES.split():
        app.include_router(import_module(f"{__name__}.{resource}").router)
