"""What a game's own `shapes.py` is made with. The shared `shapes.py` joins those of all games."""

from typing import Literal, NamedTuple

from typing_extensions import TypeAliasType

MoveKind = TypeAliasType("MoveKind", Literal["place", "discard", "exchange", "mark", "take"])


class Shapes(NamedTuple):
    rules: type
    state: type
    breakdown: type
    effects: type
