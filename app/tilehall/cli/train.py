"""`tilehall train`"""

from pathlib import Path

import click

from tilehall.cli._kit import refusing


@click.command("train")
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
    """Train the weights of search and expert from nothing, by self-play.

    Trains each GAME, by default all, on a core of its own, and prints its learning curve.
    """
    from tilehall.cli._training import TrainingError, train
    from tilehall_engine import COMPILED
    from tilehall_engine.registry import GAMES

    chosen = list(dict.fromkeys(name.lower() for name in names or GAMES))
    for name in chosen:
        if name not in GAMES:
            raise click.UsageError(f"there is no game {name!r}: choose {' or '.join(GAMES)}")
    if not COMPILED:
        click.echo("The engine is not compiled, so this will take about 100 times as long.", err=True)
    with refusing(TrainingError):
        train({name: games or GAMES[name].course.games for name in chosen}, seed, folder)
