"""The public face of a game. It stays uncompiled so that it keeps its docstrings and can be subclassed."""

from collections.abc import Sequence
from copy import deepcopy
from typing import Any, Self

from tilehall_engine.arguments import (
    builtin,
    checked_deal,
    checked_move,
    checked_rules,
    checked_seat,
    checked_view,
)
from tilehall_engine.chance import new_secret, quick_rng, rng_at
from tilehall_engine.pictures.table import picture
from tilehall_engine.position import Stepping, score_of, seat_view
from tilehall_engine.registry import GAMES, RULESETS, first_position, sample_position
from tilehall_engine.shapes import LegalMove, Rules, Score, SeatView
from tilehall_engine.snapshot import Snapshot, restore_snapshot, take_snapshot
from tilehall_engine.state import State


class Game(Stepping):
    """A game of Blockers or M with every hand dealt, played by any seat that is to move.

    `Game("m", seats=4, seed=7, passing="exchange")` takes the rules' options as keywords. A `seed` gives
    the same deal as on a server; `deal` lists the tiles; with neither, the deal is random.
    Raises `InvalidRequest` if these make no game.

    Until `is_over`, `legal_moves()` lists the moves in a stable order. `play(move)` plays one for the seat to
    move, in any letter case, and returns its canonical form. It raises `MalformedMove` or `IllegalMove`, and
    then changes nothing.
    """

    __slots__ = ("rules",)

    def __init__(
        self,
        game: str,
        seats: int = 2,
        *,
        seed: int | None = None,
        deal: Sequence[Sequence[str]] | None = None,
        **options: str | bool,
    ) -> None:
        self.rules = checked_rules({"game": game, **options}, seats)
        self._ruleset = RULESETS[game]
        tiles = None if deal is None else checked_deal(deal)
        self._state = first_position(self.rules, builtin(seats), new_secret(seed), seed, tiles)

    @classmethod
    def _at(cls, rules: Rules, state: State) -> Self:
        game = cls.__new__(cls)
        game.rules, game._ruleset, game._state = rules, RULESETS[rules["game"]], state
        return game

    @classmethod
    def from_view(cls, view: SeatView, seed: int | None = None) -> Self:
        """A game that agrees with a view, from the API or from `view`, with the hidden tiles dealt anew."""
        view = checked_view(view)
        return cls._at(view["rules"].copy(), sample_position(view, rng_at(new_secret(seed), view["ply"])))

    @property
    def seats(self) -> int:
        """The number of seats."""
        return self._state.seats

    @property
    def ply(self) -> int:
        """The number of moves made so far."""
        return self._state.ply

    @property
    def to_move(self) -> int | None:
        """The seat to move, or None once the game is over."""
        return None if self._state.over else self._state.to_move

    def describe_moves(self) -> list[LegalMove]:
        """The legal moves with their parts and effects."""
        return self._ruleset.describe_moves(self._state)

    def parse_move(self, move: str) -> str:
        """The canonical form of a move, legal or not. Raises `MalformedMove`."""
        return self._ruleset.name(self._state, self._ruleset.parse(self._state, checked_move(move)))

    def play_out(self, seed: int | None = None) -> None:
        """Finish the game with random moves, far faster than a Python loop could."""
        self._state.play_out(quick_rng(seed))

    def score(self) -> Score:
        """The running or final score with ranks and their breakdown."""
        return score_of(self._ruleset, self._state, self._state.over, [])

    def view(self, seat: int | None = None) -> SeatView:
        """What a seat can see, or with None a spectator, in the shape of the API's `Game`."""
        if seat is not None:
            seat = checked_seat(seat, self._state.seats)
        return seat_view(self._ruleset, self.rules, self._state, seat, not self._state.over, self.score())

    def copy(self) -> Self:
        """An independent game in the same position, with the same hidden tiles."""
        twin = self._at(self.rules, self._state.copy())
        if hasattr(self, "__dict__"):
            vars(twin).update(vars(self))
        return twin

    __copy__ = copy

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        twin = memo[id(self)] = self._at(self.rules.copy(), self._state.copy())
        if hasattr(self, "__dict__"):
            vars(twin).update(deepcopy(vars(self), memo))
        return twin

    def __getstate__(self) -> tuple[Rules, Snapshot, dict[str, Any]]:
        return self.rules, take_snapshot(self._state), getattr(self, "__dict__", {})

    def __setstate__(self, pickled: tuple[Rules, Snapshot, dict[str, Any]]) -> None:
        self.rules, snapshot, subclass_attributes = pickled
        self._ruleset, self._state = RULESETS[self.rules["game"]], restore_snapshot(self.rules, snapshot)
        if subclass_attributes:
            vars(self).update(subclass_attributes)

    def __str__(self) -> str:
        lines = [GAMES[self.rules["game"]].artist.text(self.view()["state"]), ""]
        for result in self.score()["seats"]:
            seat = result["seat"]
            hand = " ".join(self._ruleset.view(self._state, seat)["hand"]) or "nothing"
            pointer = ">" if seat == self.to_move else " "
            lines.append(f"{pointer} seat {seat}: {result['points']:>3} points, holds {hand}")
        return "\n".join(lines)

    def _repr_svg_(self) -> str:
        """A notebook shows the table as the seat to move sees it."""
        return picture(self.view(self.to_move))

    def __repr__(self) -> str:
        return f"<Game of {self._ruleset.info['title']}, {self.seats} seats, ply {self.ply}>"
