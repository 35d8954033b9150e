"""The loops over many games that the vector environments run in each step."""

from collections.abc import Callable
from typing import Final, NamedTuple, TypeVar

from librt.vecs import append, vec
from mypy_extensions import i64, u8

from tilehall_engine.arguments import checked_action
from tilehall_engine.bots.movers import Mover
from tilehall_engine.encoding import NONE, Encoding, ObservationRows
from tilehall_engine.errors import Refusal
from tilehall_engine.position import Position, advance, encoding_of, legal_move_for
from tilehall_engine.rng import Rng, scrambled
from tilehall_engine.state import State

G = TypeVar("G", bound=Position)


def reward_for(state: State, seat: i64) -> float:
    """The share of opponents that the seat has beaten, less the share that beat it."""
    own = state.standing(seat)
    balance: i64 = 0
    for other in range(state.seats):
        standing = state.standing(other)
        balance += 1 if own > standing else -1 if own < standing else 0
    return float(balance) / float(state.seats - 1)


def _name_game(refusal: Refusal, index: int) -> None:
    refusal.args = (f"game {index}: {refusal}",)
    refusal.path = f"actions.{index}"


# Self-play: the caller moves every seat


class BatchStep:
    """What a step gives back, with a row for each game."""

    def __init__(self, encoding: Encoding[State], games: i64, seats: i64) -> None:
        self.shown: Final = ObservationRows(encoding, games)
        self.to_move: Final = vec[i64]([0] * games)
        self.rewards: Final = vec[float]([0.0] * (games * seats))
        self.terminated: Final = vec[u8]([0] * games)

    def show(self, row: i64, game: Position) -> None:
        state = game._state
        self.shown.show(row, state, state.to_move)
        self.to_move[row] = state.to_move

    def play(self, games: list[G], actions: list[object], deal: Callable[[int], G]) -> None:
        """`deal` gives the game that follows one that ends. If any action is refused, no game changes."""
        moves = vec[i64](capacity=len(games))
        try:
            for index in range(len(games)):
                moves = append(moves, legal_move_for(games[index], actions[index]))
        except Refusal as refusal:
            _name_game(refusal, len(moves))
            raise
        for row in range(len(moves)):
            game = games[row]
            state = game._state
            advance(game, moves[row])
            if state.over:
                self.terminated[row] = 1
                for seat in range(state.seats):
                    self.rewards[row * state.seats + seat] = reward_for(state, seat)
                games[row] = game = deal(row)
                game._encoding = self.shown.encoding
            self.show(row, game)


# One learner against built-in bots


class SoloGame(NamedTuple):
    game: Position
    seat: int
    bots: list[str | None]
    """By seat."""
    seed: int
    """For the bots."""


def play_bots(solo: SoloGame, movers: dict[str, Mover]) -> None:
    """Play up to the learner's turn."""
    state = solo.game._state
    rng = Rng(scrambled(solo.seed + state.ply))
    while not state.over and (bot := solo.bots[state.to_move]) is not None:
        advance(solo.game, movers[bot].move(state, rng))


def act_in_solos(
    solos: list[SoloGame], actions: list[object], resting: list[int], movers: dict[str, Mover]
) -> list[int]:
    """Returns the indexes of the games that ended, as one does at an illegal action. `resting` ones stand."""
    moves = vec[i64](capacity=len(solos))
    playing = vec[i64]([1] * len(solos))
    for index in resting:
        playing[index] = 0
    try:
        for index in range(len(solos)):
            moves = append(moves, _move_or_none(solos[index].game, actions[index]) if playing[index] else 0)
    except Refusal as refusal:
        _name_game(refusal, len(moves))
        raise
    ended = []
    for index in range(len(solos)):
        if playing[index]:
            state = solos[index].game._state
            if moves[index] != NONE:
                advance(solos[index].game, moves[index])
                play_bots(solos[index], movers)
            if moves[index] == NONE or state.over:
                ended.append(index)
    return ended


def _move_or_none(game: Position, action: object) -> i64:
    encoding = encoding_of(game)
    move = encoding.move_of(game._state, checked_action(action, encoding.actions))
    return move if move != NONE and game._state.refusal(move) is None else NONE


def show_learners(solos: list[SoloGame], shown: ObservationRows) -> None:
    for row in range(len(solos)):
        shown.show(row, solos[row].game._state, solos[row].seat)
