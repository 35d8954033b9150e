"""A position in any game. Moves are integers here; `Ruleset` turns them into text."""

from librt.vecs import vec
from mypy_extensions import i64

from tilehall_engine.errors import IllegalMoveReason
from tilehall_engine.rng import Forgetful, Rng


class State:
    def __init__(self, seats: i64) -> None:
        self.seats = seats
        self.ply: i64 = 0
        self.to_move: i64 = 0
        self.over = False

    def copy(self) -> "State":
        raise NotImplementedError

    def legal(self) -> vec[i64]:
        """The moves that `refusal` accepts, in a stable order. The game must not be over."""
        raise NotImplementedError

    def refusal(self, move: i64) -> IllegalMoveReason | None:
        """Why the seat to move may not play this, or None if it may."""
        raise NotImplementedError

    def apply(self, move: i64) -> None:
        """Play a move that is known to be legal."""
        raise NotImplementedError

    def mid_turn(self) -> bool:
        """Whether the next move belongs to a turn that has already begun."""
        return False

    def points(self, seat: i64) -> i64:
        raise NotImplementedError

    def standing(self, seat: i64) -> i64:
        """Orders the seats, tie-breaks included: higher is better in every game."""
        raise NotImplementedError

    def redeal(self, viewer: i64, rng: Rng) -> None:
        """Shuffle every tile whose place `viewer` cannot know. A viewer of -1 is a spectator."""
        raise NotImplementedError

    def imagined(self, viewer: i64, rng: Rng) -> "State":
        """A redealt copy that depends only on what the viewer can see."""
        world = self.copy()
        world.redeal(viewer, Forgetful(rng.seed()))
        return world

    def key(self) -> bytes:
        """The options and all that bears on the rest of the game, however the position was reached."""
        raise NotImplementedError

    def random_move(self, rng: Rng) -> i64:
        """A legal move, each as likely as any other."""
        moves = self.legal()
        return moves[rng.below(len(moves))]
