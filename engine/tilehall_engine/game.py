"""The public face of a game. It stays uncompiled so that it keeps its docstrings and can be subclassed."""

import sys
from collections.abc import Hashable, Sequence
from copy import deepcopy
from typing import Any, Generic, Literal, Self, overload

from typing_extensions import TypeVar

from tilehall_engine.arguments import (
    builtin,
    checked_deal,
    checked_integer,
    checked_move,
    checked_record,
    checked_rules,
    checked_seat,
    checked_view,
)
from tilehall_engine.bots import RANDOM, PlayoutBot, mover
from tilehall_engine.bots.games import kept_evaluator
from tilehall_engine.chance import new_secret, quick_rng, rng_at
from tilehall_engine.errors import InvalidRequest, Refusal
from tilehall_engine.pictures.table import picture
from tilehall_engine.position import Position, match_view, moves_since, play_out, score_of
from tilehall_engine.registry import GAMES, first_position, sample_position
from tilehall_engine.shapes import (
    BlockersView,
    GameView,
    LegalMove,
    MView,
    PlayedMove,
    Record,
    Rules,
    Score,
    SeatView,
)
from tilehall_engine.snapshot import Snapshot, restore_snapshot, take_snapshot
from tilehall_engine.state import State

View = TypeVar("View", bound=GameView, default=GameView, covariant=True)
Deal = Sequence[Sequence[str]]
Pickled = tuple[Rules, Snapshot, list[PlayedMove], dict[str, Any]]


class Game(Position, Generic[View]):
    """A game of Blockers or M with every hand dealt, played by any seat that is to move.

    `Game("m", seats=4, seed=7, passing="exchange")` takes the rules' options as keywords. A `seed` gives
    the same deal as on a server; `deal` lists the tiles; with neither, the deal is random.
    Raises `InvalidRequest` if these make no game.

    Until `is_over`, `legal_moves()` lists the moves in a stable order. `play(move)` plays one for the seat to
    move, in any letter case, and returns its canonical form. It raises `MalformedMove` or `IllegalMove`, and
    then changes nothing. `legal_actions()` and `act(action)` do the same with the integers of the
    environments, and `action_of(move)` and `move_of(action)` translate.
    """

    __slots__ = ()

    # The game's name tells a type checker which view it has.
    @overload
    def __init__(
        self: "Game[BlockersView]",
        game: Literal["blockers"],
        seats: int = 2,
        *,
        seed: int | None = None,
        **options: Any,
    ) -> None: ...
    @overload
    def __init__(
        self: "Game[MView]", game: Literal["m"], seats: int = 2, *, seed: int | None = None, **options: Any
    ) -> None: ...
    @overload
    def __init__(self, game: str, seats: int = 2, *, seed: int | None = None, **options: Any) -> None: ...
    def __init__(
        self, game: str, seats: int = 2, *, seed: int | None = None, deal: Deal | None = None, **options: Any
    ) -> None:
        rules = checked_rules({"game": game, **options}, seats)
        tiles = None if deal is None else checked_deal(deal)
        self._set_up(rules, first_position(rules, builtin(seats), new_secret(seed), seed, tiles))

    @classmethod
    def _at(cls, rules: Rules, state: State) -> Self:
        game = cls.__new__(cls)
        game._set_up(rules, state)
        return game

    @overload
    @classmethod
    def from_view(cls, view: View, seed: int | None = None) -> Self: ...  # type: ignore[misc]
    @overload
    @classmethod
    def from_view(cls, view: SeatView, seed: int | None = None) -> Self: ...
    @classmethod
    def from_view(cls, view: SeatView, seed: int | None = None) -> Self:
        """A game that agrees with a view, from the API or from `view`, with the hidden tiles dealt anew."""
        seen: Any = checked_view(view)
        game = cls._at(seen["rules"].copy(), sample_position(seen, rng_at(new_secret(seed), seen["ply"])))
        game._recall(seen.get("recent_moves", []))
        return game

    @classmethod
    def from_record(cls, record: Record, ply: int | None = None) -> Self:
        """A saved game with its true hands, after `ply` of its moves or after all of them."""
        record = checked_record(record)
        seats, moves = len(record["seats"]), record["moves"]
        stop = len(moves) if ply is None else checked_integer(ply, "ply")
        if not 0 <= stop <= len(moves):
            raise InvalidRequest(f"the plies are 0 to {len(moves)}, not {stop}", "ply")
        rules = checked_rules(record["rules"], seats)
        game = cls._at(rules, first_position(rules, seats, b"", None, checked_deal(record["deal"])))
        try:
            for move in moves[:stop]:
                game.play(move)
        except Refusal as refusal:
            refusal.path = f"moves.{game.ply}"
            raise
        return game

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

    def play_out(self, seed: int | None = None, bot: PlayoutBot = "random", moves: int | None = None) -> None:
        """Let a built-in bot play every seat, to the end or for at most so many moves.

        It is far faster than a Python loop. Each move is chosen from what its seat can see. `glance` is the
        built-in network with no search.
        """
        if moves is not None and (moves := checked_integer(moves, "moves")) < 0:
            raise InvalidRequest(f"moves is 0 or more, not {moves}", "moves")
        limit = -1 if moves is None else min(moves, sys.maxsize)
        player = RANDOM if bot == "random" else mover(bot, self.rules["game"])
        play_out(self, player, quick_rng(seed), limit)

    def win_chances(self, seat: int | None = None) -> list[float]:
        """Every seat's chance of winning, as the built-in network judges it from what `seat` can see."""
        return kept_evaluator(self.rules["game"]).win_chances(self._state, self._viewer(seat))

    def key(self) -> Hashable:
        """Equal for equal positions, hidden tiles included, whatever the order of the moves before."""
        return self.rules["game"], self._state.key()

    def score(self) -> Score:
        """The running or final score with ranks and their breakdown."""
        return score_of(self._ruleset, self._state, self._state.over, [])

    @overload
    def view(self, seat: None = None) -> GameView: ...
    @overload
    def view(self, seat: int | None) -> View: ...
    def view(self, seat: int | None = None) -> GameView:
        """What a bot in that seat is shown in a match, or with None a spectator. No clock runs."""
        return match_view(self, None if seat is None else checked_seat(seat, self._state.seats))

    def copy(self) -> Self:
        """An independent game in the same position, with the same hidden tiles."""
        return self._twin(self._state.copy())

    def redeal(self, seat: int | None, seed: int | None = None) -> Self:
        """A copy in which the tiles that a seat, or with None a spectator, cannot see are dealt anew.

        It depends only on the seed and on what the seat can see.
        """
        return self._twin(self._state.imagined(self._viewer(seat), quick_rng(seed)))

    def _viewer(self, seat: int | None) -> int:
        return -1 if seat is None else checked_seat(seat, self._state.seats)

    def _twin(self, state: State) -> Self:
        twin = self.__new__(type(self))
        twin._set_up_like(self, state)
        if type(self) is not Game and hasattr(self, "__dict__"):
            vars(twin).update(vars(self))
        return twin

    __copy__ = copy

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        twin = memo[id(self)] = self.copy()
        twin.rules = self.rules.copy()
        if hasattr(self, "__dict__"):
            vars(twin).update(deepcopy(vars(self), memo))
        return twin

    def __getstate__(self) -> Pickled:
        # No move was made by a seat beyond the last, so this gives them all.
        moves = moves_since(self, self.seats)
        return self.rules, take_snapshot(self._state), moves, getattr(self, "__dict__", {})

    def __setstate__(self, pickled: Pickled) -> None:
        rules, snapshot, moves, subclass_attributes = pickled
        self._set_up(rules, restore_snapshot(rules, snapshot))
        self._recall(moves)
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
