"""The kinds of move in all games. The games' own shapes and the shared ones both name them."""

from typing import Literal

from typing_extensions import TypeAliasType

MoveKind = TypeAliasType("MoveKind", Literal["place", "discard", "exchange", "mark", "take"])
