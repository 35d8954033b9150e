"""The engine beside OpenSpiel and PettingZoo, which play Go 9×9: `python -m benchmarks.engine`.

Needs the `bench` extra. Every contender plays whole games of evenly random moves. Runs alternate, and the
figures are medians in process CPU time.
"""

import json
import random
import statistics
import time
from collections.abc import Callable
from itertools import cycle
from typing import Any, NamedTuple

import click
import pettingzoo  # type: ignore[import-untyped]
import pyspiel  # type: ignore[import-not-found,import-untyped,unused-ignore]
from rich.console import Console
from rich.table import Table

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
    Contest("stepping", our_stepping, "OpenSpiel from Python", peer_stepping, {"blockers": 1, "m": 1}),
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


def measure(runs: int = 5, seconds: float = 0.2, seed: int | None = None) -> list[Row]:
    """A row for each kind of work, game and seat count. Without a seed the games are new every time."""
    rng = random.Random(seed)
    return [row for contest in CONTESTS for row in _rows(contest, runs, seconds, rng)]


def as_table(rows: list[Row]) -> Table:
    mode = "compiled" if COMPILED else "interpreted"
    table = Table("Work", "Game", title=f"Moves a CPU second: the {mode} engine, and its peers on Go 9×9")
    for heading in ("Seats", "Tilehall", "Peer", "Ratio", "Target"):
        table.add_column(heading, justify="right")
    for row in rows:
        rates = (f"{rate:,.0f}" for rate in (row.moves_per_second, row.peer_moves_per_second))
        target = f"{row.target:g}× {'met' if row.ratio >= row.target else 'MISSED'}"
        table.add_row(row.work, row.game, str(row.seats), *rates, f"{row.ratio:.2f}×", target)
    table.caption = "Peers: " + "; ".join(dict.fromkeys(f"{row.work}, {row.peer}" for row in rows))
    return table


@click.command(help=__doc__)
@click.option("--runs", type=click.IntRange(1), default=5, show_default=True, help="Runs of each contender.")
@click.option(
    "--seconds", type=click.FloatRange(0.01), default=0.2, show_default=True, help="CPU time of a run."
)
@click.option("--seed", type=int, help="Play the same games again.")
@click.option("--json", "as_json", is_flag=True, help="Print the rows as JSON.")
def main(runs: int, seconds: float, seed: int | None, as_json: bool) -> None:
    rows = measure(runs, seconds, seed)
    if as_json:
        print(json.dumps([row._asdict() for row in rows], indent=2))
    else:
        Console().print(as_table(rows))


if __name__ == "__main__":
    main()
