"""The engine beside OpenSpiel and PettingZoo, which play Go 9×9: `make bench PARTS=engine`.

Every contender plays whole games of evenly random moves. Runs alternate, and the
figures are medians in process CPU time.
"""

import random
import statistics
import time
from collections.abc import Callable
from itertools import cycle
from typing import Any, NamedTuple

import pettingzoo  # type: ignore[import-untyped]
import pyspiel  # type: ignore[import-not-found,import-untyped,unused-ignore]

from benchmarks.rig import show, verdict
from tilehall_engine import COMPILED, Game
from tilehall_engine.registry import RULESETS
from tilehall_engine.rl import GameEnv

# Plays a game or a few and returns the number of moves.
Player = Callable[[], float]
GO = "go(board_size=9)"


class Row(NamedTuple):
    work: str
    game: str
    seats: int
    moves_per_second: float
    peer: str
    peer_moves_per_second: float
    ratio: float
    target: float


def our_playouts(name: str, seats: int, rng: random.Random) -> Player:
    """As in a search, each playout starts from a copy of a position."""
    starts = cycle([Game(name, seats, seed=rng.getrandbits(53)) for _ in range(64)])

    def play() -> int:
        game = next(starts).copy()
        game.play_out(rng.getrandbits(53))
        return game.ply

    return play


def peer_playouts(rng: random.Random) -> Player:
    """The rollouts of OpenSpiel's tree search, its fastest way to play. One simulation runs them all.

    It does not count their moves, so each counts as the mean length of other games played as randomly.
    """
    go, rollouts = pyspiel.load_game(GO), 16
    stepped = peer_stepping(rng)
    mean_length = statistics.mean(stepped() for _ in range(2000))
    evaluator = pyspiel.RandomRolloutEvaluator(n_rollouts=rollouts, seed=rng.getrandbits(31))
    search = pyspiel.MCTSBot(
        go, evaluator, uct_c=2, max_simulations=1, max_memory_mb=10, solve=False, seed=0, verbose=False
    )
    start = go.new_initial_state()

    def play() -> float:
        search.mcts_search(start)
        return rollouts * mean_length

    return play


def our_stepping(name: str, seats: int, rng: random.Random) -> Player:
    """Shuffling and dealing are part of the work."""

    def play() -> int:
        game = Game(name, seats, seed=rng.getrandbits(53))
        while not game.is_over:
            game.play(rng.choice(game.legal_moves()))
        return game.ply

    return play


def peer_stepping(rng: random.Random) -> Player:
    go = pyspiel.load_game(GO)

    def play() -> int:
        state = go.new_initial_state()
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
        return int(state.move_number())

    return play


def episodes(env: Any, rng: random.Random) -> Player:
    def play() -> int:
        moves = 0
        env.reset(seed=rng.getrandbits(31))
        for _ in env.agent_iter():
            seen, _, terminated, truncated, _ = env.last()
            if terminated or truncated:
                env.step(None)
            else:
                legal = seen["action_mask"].nonzero()[0]
                env.step(legal[rng.randrange(len(legal))])
                moves += 1
        return moves

    return play


def our_episodes(name: str, seats: int, rng: random.Random) -> Player:
    return episodes(GameEnv(name, seats), rng)


def peer_episodes(rng: random.Random) -> Player:
    """Without PettingZoo's checking wrappers, since ours runs without them."""
    return episodes(pettingzoo.make("aec", "classic/go_v6", board_size=9).unwrapped, rng)


class Contest(NamedTuple):
    work: str
    ours: Callable[[str, int, random.Random], Player]
    peer: str
    theirs: Callable[[random.Random], Player]
    targets: dict[str, float]


CONTESTS = [
    Contest("playouts", our_playouts, "OpenSpiel in C++", peer_playouts, {"blockers": 8, "m": 2}),
    Contest("stepping", our_stepping, "OpenSpiel from Python", peer_stepping, {"blockers": 2, "m": 2}),
    Contest("environment", our_episodes, "PettingZoo", peer_episodes, {"blockers": 5, "m": 5}),
]
SETUPS = [
    (name, seats)
    for name, ruleset in RULESETS.items()
    for seats in (ruleset.info["min_seats"], 4, ruleset.info["max_seats"])
]


def moves_per_second(play: Player, seconds: float) -> float:
    moves, start = 0.0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        # Reading the clock costs a good part of a playout.
        moves += sum(play() for _ in range(8))
    return moves / spent


def _rows(contest: Contest, runs: int, seconds: float, rng: random.Random) -> list[Row]:
    players = [contest.theirs(rng), *(contest.ours(name, seats, rng) for name, seats in SETUPS)]
    rounds = [[moves_per_second(play, seconds) for play in players] for _ in range(runs)]
    theirs, *ours = map(statistics.median, zip(*rounds, strict=True))
    return [
        Row(contest.work, name, seats, rate, contest.peer, theirs, rate / theirs, contest.targets[name])
        for (name, seats), rate in zip(SETUPS, ours, strict=True)
    ]


def measure(runs: int = 5, seconds: float = 0.2) -> list[Row]:
    """A row for each kind of work, game and seat count. The games are new every time."""
    rng = random.Random()
    return [row for contest in CONTESTS for row in _rows(contest, runs, seconds, rng)]


def report() -> None:
    show(
        f"Moves a CPU second: the {'compiled' if COMPILED else 'interpreted'} engine; peers on Go 9×9",
        ["Work", "Game", "Seats", "Tilehall", "Peer", "Peer's moves", "Ratio", "Target"],
        (
            [
                *(row.work, row.game, row.seats, f"{row.moves_per_second:,.0f}"),
                *(row.peer, f"{row.peer_moves_per_second:,.0f}", f"{row.ratio:.2f}×"),
                f"{row.target:g}× {verdict(row.ratio >= row.target)}",
            ]
            for row in measure()
        ),
    )
