"""Hints and analyses."""

from tilehall_engine.analysis import AnalysedMove, HintMove
from tilehall_engine.documented_dict import DocumentedDict
from tilehall_engine.shapes import Effects
from tilehall_engine.table import Table, views


class Hint(DocumentedDict):
    """Your moves as the `expert` bot sees them."""

    ply: int
    """The ply to send with one of them."""
    moves: list[HintMove]
    """Best first. Empty unless it is your turn."""


class JudgedMove(AnalysedMove):
    """A move that was made, judged by what its mover could see."""

    best_effects: Effects
    """What `best` would have done."""


class Analysis(DocumentedDict):
    """How a game was won and lost."""

    moves: list[JudgedMove]
    """In the order played."""


def analysis(table: Table, moves: list[AnalysedMove]) -> Analysis:
    effects = views.effects_instead(table, [move["best"] for move in moves])
    return {"moves": [{**move, "best_effects": best} for move, best in zip(moves, effects, strict=True)]}
