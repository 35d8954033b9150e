"""A position in any game: stepping through it, its score and a seat's view of it."""

from mypy_extensions import i64, mypyc_attr

from tilehall_engine.arguments import checked_move
from tilehall_engine.ruleset import Ruleset
from tilehall_engine.shapes import Rules, Score, SeatScore, SeatView
from tilehall_engine.state import State


@mypyc_attr(allow_interpreted_subclasses=True)
class Stepping:
    """The part of `Game` that a loop calls for every move. A Python frame would cost as much as the move."""

    # Uncompiled, these would land in a `__dict__`, which `Game` copies as a subclass's own attributes.
    __slots__ = ("_ruleset", "_state")

    _ruleset: Ruleset[State]
    _state: State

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
