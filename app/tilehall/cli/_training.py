"""Trains each game in a process of its own, and shows the progress and the learning curves."""

import multiprocessing
import signal
import tempfile
import time
from collections.abc import Generator, Iterator, Mapping
from contextlib import closing, contextmanager
from multiprocessing.connection import Connection, wait
from pathlib import Path
from typing import NamedTuple, cast

import click
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from tilehall_engine.bots.games import weights_file
from tilehall_engine.bots.training import Training

# The learning curve has a point after each of these shares of the games. Most is learned early.
CHECKPOINTS = (1 / 256, 1 / 64, 1 / 16, 1 / 4, 1 / 2, 3 / 4, 1)
MOST_TRIAL_GAMES = 1000
BAR_WIDTH = 20


class TrainingError(Exception):
    """The message names the cause."""


class Update(NamedTuple):
    game: str
    played: int
    cpu_seconds: float
    win_shares: dict[int, float]
    """Against `greedy` at each of the usual seat counts; empty between checkpoints."""
    weights: bytes | None
    """Sent with the last update."""


def train(games: Mapping[str, int], seed: int, folder: Path) -> None:
    """`games` says how many games of self-play each game gets. Raises `TrainingError`."""
    with _writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    curves: dict[str, list[Update]] = {game: [] for game in games}
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console) as progress, closing(_updates(games, seed)) as updates:
        bars = {game: progress.add_task(game, total=count) for game, count in games.items()}
        for update in updates:
            progress.update(bars[update.game], completed=update.played)
            if update.win_shares:
                curves[update.game].append(update)
                if not console.is_terminal:
                    console.print(f"{update.game}: {update.played:,} of {games[update.game]:,} games")
            if update.weights is not None:
                with _writing(folder):
                    weights_file(update.game, folder).write_bytes(update.weights)
    for game, curve in curves.items():
        click.echo(f"\n{_describe_curve(curve)}\nWrote {weights_file(game, folder)}")


@contextmanager
def _writing(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise TrainingError(f"cannot write to {folder}: {error.strerror}") from None


def _updates(games: Mapping[str, int], seed: int) -> Generator[Update]:
    context = multiprocessing.get_context("spawn")
    running = {}
    try:
        for game, count in games.items():
            receiver, sender = context.Pipe(duplex=False)
            running[receiver] = context.Process(target=_work, args=(game, count, seed, sender), name=game)
            running[receiver].start()
            sender.close()
        while running:
            for receiver in cast(list[Connection], wait(list(running))):
                try:
                    update: Update = receiver.recv()
                except EOFError:
                    raise TrainingError(
                        f"the process that trains {running[receiver].name} has died"
                    ) from None
                if update.weights is not None:
                    running.pop(receiver).join()
                yield update
    finally:
        for process in running.values():
            process.terminate()


def _work(game: str, games: int, seed: int, parent: Connection) -> None:
    # Ctrl-C is for the parent, which then ends this process.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    training = Training(game, seed)
    reached = 0
    for played in training.run(games):
        due = len([share for share in CHECKPOINTS if share * games <= played])
        shares = training.trials(min(games, MOST_TRIAL_GAMES)) if due > reached else {}
        reached = due
        weights = training.network.to_bytes() if played == games else None
        parent.send(Update(game, played, time.process_time(), shares, weights))


def _describe_curve(curve: list[Update]) -> str:
    headings = "".join(f"  {f'{seats} seats':<{BAR_WIDTH + 7}}" for seats in curve[0].win_shares)
    lines = [f"{curve[0].game}: win share against greedy, with no rollouts", f"    Games  CPU s{headings}"]
    for point in curve:
        bars = "".join(
            f"  {share:6.1%} {'#' * round(share * BAR_WIDTH):<{BAR_WIDTH}}"
            for share in point.win_shares.values()
        )
        lines.append(f"{point.played:>9,}  {point.cpu_seconds:5.0f}{bars}")
    return "\n".join(line.rstrip() for line in lines)
