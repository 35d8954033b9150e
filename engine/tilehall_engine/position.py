"""A position in any game: stepping through it, its score and a seat's view of it."""

from mypy_extensions import i64, mypyc_attr

from tilehall_engine.arguments import checked_action, checked_move
from tilehall_engine.encoding import NONE, Encoding
from tilehall_engine.errors import MalformedMove
from tilehall_engine.registry import RULESETS, encoding_for
from tilehall_engine.ruleset import Ruleset
from tilehall_engine.shapes import Rules, Score, SeatScore, SeatView
from tilehall_engine.state import State


@mypyc_attr(allow_interpreted_subclasses=True)
class Stepping:
    """The part of `Game` that a loop calls for every move. A Python frame would cost as much as the move."""

    # Uncompiled, these would land in a `__dict__`, which `Game` copies as a subclass's own attributes.
    __slots__ = ("_encoding", "_ruleset", "_state", "rules")

    rules: Rules
    # None until an action is asked for.
    _encoding: Encoding[State] | None
    _ruleset: Ruleset[State]
    _state: State

    def _set_up(self, rules: Rules, state: State) -> None:
        self.rules, self._ruleset, self._state, self._encoding = rules, RULESETS[rules["game"]], state, None

    @property
    def is_over(self) -> bool:
        """Whether the last move has been made."""
        return self._state.over

    def legal_moves(self) -> list[str]:
        """The moves that `play` accepts now, in a stable order; none once the game is over."""
        return self._ruleset.legal_moves(self._state)

    def play(self, move: object) -> str:
        """Play a move for the seat to move and return its canonical form. Case and spaces are ignored.

        Raises `MalformedMove` or `IllegalMove`, and then changes nothing.
        """
        return self._ruleset.play(self._state, checked_move(move))

    def legal_actions(self) -> list[int]:
        """The legal moves as the environments number them, in the order of `legal_moves`."""
        state, encoding = self._state, encoding_of(self)
        return [] if state.over else [encoding.action_of(state, move) for move in state.legal()]

    def act(self, action: object) -> str:
        """Like `play`, but for an action."""
        move = legal_move_for(self, action)
        self._state.apply(move)
        return self._ruleset.name(self._state, move)

    def action_of(self, move: object) -> int:
        """The action for a move that is legal now. Raises `MalformedMove` or `IllegalMove`."""
        return encoding_of(self).action_of(self._state, self._ruleset.check(self._state, checked_move(move)))

    def move_of(self, action: object) -> str:
        """The move, legal or not, that an action stands for in this position. Raises `MalformedMove`."""
        return self._ruleset.name(self._state, move_for(self, action))


def encoding_of(game: Stepping) -> Encoding[State]:
    if game._encoding is None:
        game._encoding = encoding_for(game.rules, game._state)
    return game._encoding


def move_for(game: Stepping, action: object) -> i64:
    encoding = encoding_of(game)
    number = checked_action(action, encoding.actions)
    move = encoding.move_of(game._state, number)
    if move == NONE:
        raise MalformedMove(f"action {number} stands for no move with this hand")
    return move


def legal_move_for(game: Stepping, action: object) -> i64:
    # With no hand left, no action stands for a move, but that is not what is wrong.
    return game._ruleset.permit(game._state, NONE if game._state.over else move_for(game, action))


def score_of(ruleset: Ruleset[State], state: State, final: bool, forfeited: list[int]) -> Score:
    """`forfeited` lists seats, earliest first. They rank below all others, whatever their points."""
    standings = [state.standing(seat) for seat in range(state.seats)]
    for order, loser in enumerate(forfeited):
        standings[loser] = order - 1_000_000
    seats: list[SeatScore] = []
    winners: list[int] = []
    for seat in range(state.seats):
        rank = 1
        for other in standings:
            if other > standings[seat]:
                rank += 1
        if final and rank == 1:
            winners.append(seat)
        breakdown = ruleset.breakdown(state, seat)
        seats.append({"seat": seat, "points": state.points(seat), "rank": rank, "breakdown": breakdown})
    score: Score = {"final": final, "seats": seats, "winners": winners}
    if final:
        score["reason"] = ruleset.end_reason(state) if state.over else "forfeits"
    return score


def seat_view(
    ruleset: Ruleset[State], rules: Rules, state: State, you: int | None, playing: bool, score: Score
) -> SeatView:
    viewer: i64 = -1 if you is None else you
    return {
        "rules": rules.copy(),
        "ply": state.ply,
        "to_move": state.to_move if playing else None,
        "you": you,
        "legal_moves": ruleset.legal_moves(state) if playing and viewer == state.to_move else [],
        "state": ruleset.view(state, viewer),
        "score": score,
    }
