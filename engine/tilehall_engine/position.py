"""The score and a seat's view of a position in any game."""

from mypy_extensions import i64

from tilehall_engine.ruleset import Ruleset
from tilehall_engine.shapes import Rules, Score, SeatScore, SeatView
from tilehall_engine.state import State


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
