"""A game's rules in words and JSON. With `State`, this is all that the referee knows of it."""

import unicodedata
from typing import Any, Final, Generic, TypeVar, cast

from mypy_extensions import i64

from tilehall_engine.errors import IllegalMove, IllegalMoveReason
from tilehall_engine.shapes import (
    Breakdown,
    Effects,
    EndReason,
    GameState,
    LegalMove,
    Rules,
    RulesetInfo,
    SeatView,
    WinningScore,
)
from tilehall_engine.state import State

S = TypeVar("S", bound=State)

DASHES: Final = str.maketrans("‐‑‒–—−", "------")


def plain(text: str) -> str:
    """Typed text without what does not count: letter case, spaces, and a keyboard's choice of dash."""
    return "".join(unicodedata.normalize("NFKC", text).split()).translate(DASHES).lower()


class Ruleset(Generic[S]):
    def __init__(self, info: RulesetInfo, defaults: Rules) -> None:
        self.info = info
        self.defaults = defaults

    def wins(self) -> WinningScore:
        return "most_points"

    def start_shuffled(self, rules: Rules, seats: int, secret: bytes) -> S:
        """The first position of a deal that is drawn from the secret."""
        raise NotImplementedError

    def start(self, rules: Rules, seats: int, deal: list[list[str]]) -> S:
        """The first position of a given deal. Raises `InvalidRequest` if it does not fit the rules."""
        raise NotImplementedError

    def dealt(self, state: S) -> list[list[str]]:
        """The deal of a first position, in canonical names."""
        raise NotImplementedError

    def restore(self, seen: SeatView) -> S:
        """The position that a view shows, with the hidden tiles in a fixed order: `redeal` it."""
        raise NotImplementedError

    def parse(self, state: S, text: str) -> i64:
        """Read a move, legal or not. Raises `MalformedMove`."""
        raise NotImplementedError

    def name(self, state: S, move: i64) -> str:
        raise NotImplementedError

    def explain(self, state: S, move: i64, reason: IllegalMoveReason) -> str:
        """A refusal in words that hold nothing hidden from the seat to move."""
        raise NotImplementedError

    def effects(self, state: S, move: i64, after: S) -> Effects:
        """What a legal move does. `after` is the position that it leads to."""
        raise NotImplementedError

    def end_reason(self, state: S) -> EndReason:
        """Why a position is over."""
        return "played_out"

    def view(self, state: S, viewer: i64) -> GameState:
        """What a seat sees. A viewer of -1 is a spectator."""
        raise NotImplementedError

    def breakdown(self, state: S, seat: i64) -> Breakdown:
        raise NotImplementedError

    def legal_moves(self, state: S) -> list[str]:
        return [] if state.over else [self.name(state, move) for move in state.legal()]

    def describe_moves(self, state: S) -> list[LegalMove]:
        return [] if state.over else [self.describe(state, move) for move in state.legal()]

    def describe(self, state: S, move: i64) -> LegalMove:
        after, mover = cast(S, state.copy()), state.to_move
        after.apply(move)
        effects = self.effects(state, move, after)
        done = cast(dict[str, Any], effects)
        return {
            "move": self.name(state, move),
            "kind": done["kind"],
            "tile": done["tile"],
            "cell": done["cell"],
            "captures": done.get("captured"),
            "chips": sum(p["count"] if p["to_seat"] == mover else -p["count"] for p in done.get("chips", ())),
            "lines": list(done.get("lines", ())),
            "points": after.points(mover) - state.points(mover),
            "effects": effects,
        }

    def check(self, state: S, text: str) -> i64:
        """Read a move that must be legal. Raises `MalformedMove` or `IllegalMove`."""
        return self.permit(state, self.parse(state, text))

    def permit(self, state: S, move: i64) -> i64:
        """Returns a legal move. Raises `IllegalMove` for any other."""
        if state.over:
            raise IllegalMove("the game is over", "game_over")
        reason = state.refusal(move)
        if reason is not None:
            raise IllegalMove(self.explain(state, move, reason), reason)
        return move

    def play(self, state: S, text: str) -> str:
        """Check a move, play it and return its canonical name. A refused move changes nothing."""
        move = self.check(state, text)
        state.apply(move)
        return self.name(state, move)
