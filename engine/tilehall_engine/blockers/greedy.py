"""The best move of Blockers one ply ahead."""

from mypy_extensions import i64

from tilehall_engine.blockers.rules import EMPTY, JOKER, ZONES, Blockers, colour_of, face_of, make_move
from tilehall_engine.rng import Rng


def greedy_move(state: Blockers, rng: Rng) -> i64:
    seat = state.to_move
    most_captured = state.capture_points(seat)
    best_move: i64 = -1
    best_value: i64 = -1_000_000
    for index in range(state.choices()):
        tile = state.choice(index)
        for cell in ZONES[face_of(tile)]:
            value = 100 * state.groups_beside(colour_of(tile), cell) + rng.below(10)
            if face_of(tile) == JOKER:
                value -= 50
            occupant = state.board[cell]
            if occupant != EMPTY:
                from_victim = state.captures[seat * state.seats + state.owner(colour_of(occupant))]
                value -= 110 if state.captures_score and from_victim == most_captured else 20
            if value > best_value and state.cell_refusal(cell) is None:
                best_move = make_move(tile, cell)
                best_value = value
    return best_move if best_move >= 0 else state.random_move(rng)
