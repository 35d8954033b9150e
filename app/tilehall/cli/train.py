"""Train the weights of search and expert from nothing, by self-play.

Trains each GAME, by default all, on a core of its own, and prints its learning curve.
"""

import multiprocessing
import signal
import sys
import tempfile
import time
from collections.abc import Mapping, MutableMapping
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, wait
from pathlib import Path

import click
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from tilehall.common.errors import failing_as
from tilehall_engine import COMPILED
from tilehall_engine.bots.games import weights_file
from tilehall_engine.bots.training import Training
from tilehall_engine.registry import GAMES

# The learning curve has a point after each of these shares of the games. Most is learned early.
CHECKPOINTS = (1 / 256, 1 / 64, 1 / 16, 1 / 4, 1 / 2, 3 / 4, 1)
MOST_TRIAL_GAMES = 1000
BAR_WIDTH = 20


@click.command(help=__doc__)
@click.argument("names", metavar="[GAME]...", nargs=-1)
@click.option(
    "--out",
    "folder",
    type=click.Path(file_okay=False, path_type=Path),
    required=True,
    help="The folder for GAME.weights, which is replaced. The bots read engine/tilehall_engine/bots/weights.",
)
@click.option(
    "--games",
    type=click.IntRange(min=1),
    help="Games of self-play.  [default: as many as the shipped weights had]",
)
@click.option("--seed", type=click.IntRange(0, 2**53 - 1), default=1, help="The same seed repeats a run.")
def command(names: tuple[str, ...], folder: Path, games: int | None, seed: int) -> None:
    chosen = [name.lower() for name in names or GAMES]
    for name in chosen:
        if name not in GAMES:
            raise click.UsageError(f"there is no game {name!r}: choose {' or '.join(GAMES)}")
    if not COMPILED:
        click.echo("The engine is not compiled, so this will take about 100 times as long.", err=True)
    with failing_as(f"cannot write to {folder}"):
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    counts = {name: games or GAMES[name].course.games for name in chosen}
    click.echo("\n".join(_train_side_by_side(counts, seed, folder)))


def _train_side_by_side(counts: Mapping[str, int], seed: int, folder: Path) -> list[str]:
    """Shows each game's progress, and returns the learning curves."""
    context = multiprocessing.get_context("spawn")
    bars = Progress(*Progress.get_default_columns(), MofNCompleteColumn(), console=Console(stderr=True))
    tasks = {game: bars.add_task(game, total=count) for game, count in counts.items()}
    with context.Manager() as shared, ProcessPoolExecutor(len(counts), context) as pool, bars:
        played = shared.dict()
        try:
            runs = [pool.submit(_train, game, count, seed, folder, played) for game, count in counts.items()]
            while wait(runs, timeout=0.2).not_done:
                for game, count in played.items():
                    bars.update(tasks[game], completed=count)
            return [run.result() for run in runs]
        except BrokenExecutor:
            raise click.ClickException("a process that was training has died") from None
        finally:
            for process in multiprocessing.active_children():
                process.terminate()


def _train(game: str, games: int, seed: int, folder: Path, played: MutableMapping[str, int]) -> str:
    """Writes the weights, and returns the learning curve as text."""
    # Ctrl-C is for the parent, which then ends this process.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    training, rows, reached = Training(game, seed), [], 0
    for count in training.run(games):
        played[game] = count
        if (due := sum(share * games <= count for share in CHECKPOINTS)) > reached:
            reached, shares = due, training.trials(min(games, MOST_TRIAL_GAMES))
            bars = [
                f"  {share:6.1%} {'#' * round(share * BAR_WIDTH):<{BAR_WIDTH}}" for share in shares.values()
            ]
            rows.append(f"{count:>9,}  {time.process_time():5.0f}{''.join(bars)}".rstrip())
            if not sys.stderr.isatty():
                click.echo(f"{game}: {count:,} of {games:,} games", err=True)
    with failing_as(f"cannot write to {folder}"):
        (file := weights_file(game, folder)).write_bytes(training.network.to_bytes())
    headings = "".join(f"  {f'{seats} seats':<{BAR_WIDTH + 7}}" for seats in shares).rstrip()
    title = f"\n{game}: win share against greedy, with no rollouts\n    Games  CPU s{headings}"
    return "\n".join([title, *rows, f"Wrote {file}"])
