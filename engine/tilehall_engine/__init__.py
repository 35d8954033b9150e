"""The rules of Blockers and M, with no I/O. Start with `Game`."""

from tilehall_engine import state
from tilehall_engine.errors import IllegalMove, InvalidRequest, MalformedMove, Refusal
from tilehall_engine.explanation import explain_rules
from tilehall_engine.game import Game
from tilehall_engine.pictures.table import picture
from tilehall_engine.shapes import BlockersView, GameView, MView, SeatView

COMPILED = not state.__file__.endswith(".py")
"""Whether the engine runs as machine code. Uncompiled it gives the same results, more slowly."""

__all__ = [
    "COMPILED",
    "BlockersView",
    "Game",
    "GameView",
    "IllegalMove",
    "InvalidRequest",
    "MView",
    "MalformedMove",
    "Refusal",
    "SeatView",
    "explain_rules",
    "picture",
]
