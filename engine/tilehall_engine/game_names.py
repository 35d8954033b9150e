"""The one list of the games. Each is a folder here, with a `description.py` and a `shapes.py`."""

GAME_NAMES = ["blockers", "m"]
