"""The engine beside OpenSpiel and Pgx, and its fast calls beside its plain ones: `make bench PARTS=engine`.

Runs alternate, and the figures are medians in process CPU time. Where games are stepped in batches, the
choice of their random actions is not timed.
"""

import random
import statistics
import time
from collections.abc import Callable
from functools import partial
from itertools import cycle
from typing import Any, NamedTuple

import gymnasium
import jax
import numpy as np
import pgx
import pyspiel  # type: ignore[import-not-found,import-untyped,unused-ignore]
from pgx.experimental import auto_reset

from benchmarks.rig import show, verdict
from tilehall_engine import COMPILED, Game, bots
from tilehall_engine.registry import RULESETS
from tilehall_engine.rl import BatchEnv

# Plays a little, and returns the number of moves and the CPU seconds that they took.
Player = Callable[[], tuple[float, float]]
GO = "go(board_size=9)"
BATCH = 512
VECTOR = 64
ROLLOUT = 8


class Row(NamedTuple):
    work: str
    game: str
    seats: int
    moves_per_second: float
    peer: str
    peer_moves_per_second: float
    ratio: float
    target: float


def timed(play: Callable[[], float]) -> Player:
    def several() -> tuple[float, float]:
        # Reading the clock costs a good part of a playout.
        start = time.process_time()
        return sum(play() for _ in range(8)), time.process_time() - start

    return several


def our_playouts(name: str, seats: int, rng: random.Random) -> Player:
    """As in a search, each playout starts from a copy of a position."""
    starts = cycle([Game(name, seats, seed=rng.getrandbits(53)) for _ in range(64)])

    def play() -> int:
        game = next(starts).copy()
        game.play_out(rng.getrandbits(53))
        return game.ply

    return timed(play)


def peer_playouts(rng: random.Random) -> Player:
    """The rollouts of OpenSpiel's tree search, its fastest way to play. One simulation runs them all.

    It does not count their moves, so each counts as the mean length of other games played as randomly.
    """
    go, rollouts = pyspiel.load_game(GO), 16
    stepped = peer_stepping(rng)
    mean_length = statistics.mean(stepped()[0] / 8 for _ in range(250))
    evaluator = pyspiel.RandomRolloutEvaluator(n_rollouts=rollouts, seed=rng.getrandbits(31))
    search = pyspiel.MCTSBot(
        go, evaluator, uct_c=2, max_simulations=1, max_memory_mb=10, solve=False, seed=0, verbose=False
    )
    start = go.new_initial_state()

    def play() -> float:
        search.mcts_search(start)
        return rollouts * mean_length

    return timed(play)


def our_stepping(name: str, seats: int, rng: random.Random) -> Player:
    """Shuffling and dealing are part of the work."""

    def play() -> int:
        game = Game(name, seats, seed=rng.getrandbits(53))
        while not game.is_over:
            game.play(rng.choice(game.legal_moves()))
        return game.ply

    return timed(play)


def peer_stepping(rng: random.Random) -> Player:
    go = pyspiel.load_game(GO)

    def play() -> int:
        state = go.new_initial_state()
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
        return int(state.move_number())

    return timed(play)


def batched(masks: Any, step: Callable[[Any], Any], rng: random.Random) -> Player:
    """`step` takes an action for each game, and returns the next masks."""
    noise = np.random.default_rng(rng.getrandbits(53))

    def play() -> tuple[float, float]:
        nonlocal masks
        actions = (noise.random(masks.shape, np.float32) + np.asarray(masks)).argmax(axis=1)
        start = time.process_time()
        masks = step(actions)
        return len(actions), time.process_time() - start

    # This lets JAX compile.
    play()
    return play


def our_batches(name: str, seats: int, rng: random.Random) -> Player:
    env = BatchEnv(name, seats, BATCH)
    return batched(env.reset(rng.getrandbits(53)).masks, lambda actions: env.step(actions).masks, rng)


def peer_batches(rng: random.Random) -> Player:
    """Jitted and batched. As in ours, each step gives observations and masks, and deals again at an end."""
    othello = pgx.make("othello")
    keys = jax.random.split(jax.random.PRNGKey(rng.getrandbits(31)), BATCH)
    state = jax.jit(jax.vmap(othello.init))(keys)
    jitted = jax.jit(jax.vmap(auto_reset(othello.step, othello.init)))

    def step(actions: Any) -> Any:
        nonlocal state
        state = jax.block_until_ready(jitted(state, actions, keys))
        return state.legal_action_mask

    return batched(state.legal_action_mask, step, rng)


def vectors(mode: str | None, name: str, seats: int, rng: random.Random) -> Player:
    """Only the learner's moves count. Its opponents are `greedy`."""
    title = RULESETS[name].info["title"]
    envs = gymnasium.make_vec(f"tilehall/{title}-v0", VECTOR, mode, opponents=["greedy"] * (seats - 1))
    masks = envs.reset(seed=rng.getrandbits(53))[1]["action_mask"]
    return batched(masks, lambda actions: envs.step(actions)[4]["action_mask"], rng)


def rollouts(roll: Callable[[Game, int], None], name: str, seats: int, rng: random.Random) -> Player:
    """A few moves of `greedy` from a copy of a position, anywhere in a game."""
    positions = []
    while len(positions) < 512:
        game = Game(name, seats, seed=rng.getrandbits(53))
        while not game.is_over:
            positions.append(game.copy())
            game.play_out(rng.getrandbits(53), "greedy", moves=5)
    starts = cycle(positions)

    def play() -> int:
        start = next(starts)
        roll(game := start.copy(), rng.getrandbits(53))
        return game.ply - start.ply

    return timed(play)


def roll_inside(game: Game, seed: int) -> None:
    game.play_out(seed, "greedy", ROLLOUT)


def roll_through_views(game: Game, seed: int) -> None:
    secret = seed.to_bytes(8)
    for _ in range(ROLLOUT):
        if not game.is_over:
            game.play(bots.choose("greedy", game.view(game.to_move), secret))


SETUPS = [
    (name, seats)
    for name, ruleset in RULESETS.items()
    for seats in (ruleset.info["min_seats"], 4, ruleset.info["max_seats"])
]
Contender = Callable[[str, int, random.Random], Player]


class Contest(NamedTuple):
    work: str
    ours: Contender
    peer: str
    theirs: Callable[[random.Random], list[Player]]
    """One for all of `SETUPS`, or one for each."""
    targets: dict[str, float]


def one(peer: Callable[[random.Random], Player]) -> Callable[[random.Random], list[Player]]:
    return lambda rng: [peer(rng)]


def each(contender: Contender) -> Callable[[random.Random], list[Player]]:
    return lambda rng: [contender(name, seats, rng) for name, seats in SETUPS]


CONTESTS = [
    Contest("playouts", our_playouts, "OpenSpiel's Go in C++", one(peer_playouts), {"blockers": 8, "m": 2}),
    Contest(
        "stepping", our_stepping, "OpenSpiel's Go from Python", one(peer_stepping), {"blockers": 2, "m": 2}
    ),
    Contest("BatchEnv", our_batches, "Pgx's Othello", one(peer_batches), {"blockers": 3, "m": 2}),
    Contest(
        "make_vec", partial(vectors, None), '"sync"', each(partial(vectors, "sync")), {"blockers": 6, "m": 6}
    ),
    Contest(
        "greedy rollouts",
        partial(rollouts, roll_inside),
        "through views",
        each(partial(rollouts, roll_through_views)),
        {"blockers": 8, "m": 8},
    ),
]


def moves_per_second(play: Player, seconds: float) -> float:
    moves = spent = 0.0
    while spent < seconds:
        more_moves, more_spent = play()
        moves, spent = moves + more_moves, spent + more_spent
    return moves / spent


def _rows(contest: Contest, runs: int, seconds: float, rng: random.Random) -> list[Row]:
    players = [*each(contest.ours)(rng), *contest.theirs(rng)]
    rounds = [[moves_per_second(play, seconds) for play in players] for _ in range(runs)]
    rates = list(map(statistics.median, zip(*rounds, strict=True)))
    return [
        Row(contest.work, name, seats, ours, contest.peer, theirs, ours / theirs, contest.targets[name])
        for (name, seats), ours, theirs in zip(SETUPS, rates, cycle(rates[len(SETUPS) :]), strict=False)
    ]


def measure(runs: int = 5, seconds: float = 0.2) -> list[Row]:
    """A row for each kind of work, game and seat count. The games are new every time."""
    rng = random.Random()
    return [row for contest in CONTESTS for row in _rows(contest, runs, seconds, rng)]


def report() -> None:
    show(
        f"Moves a CPU second of the {'compiled' if COMPILED else 'interpreted'} engine",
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
