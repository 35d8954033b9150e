"""How strong and how quick the built-in bots are: `python -m benchmarks.strength`.

One bot plays three copies of another, each deal in all four seat rotations. The win shares follow from the
seed alone, on any machine and any number of cores.
"""

import json
import time
from statistics import fmean
from typing import NamedTuple, cast

import click

from tilehall.arena.game import GameResult
from tilehall.arena.match import Match, run_match
from tilehall_engine import Game, bots
from tilehall_engine.chance import new_secret
from tilehall_engine.registry import RULESETS
from tilehall_engine.shapes import BotName

SEATS = 4
TIMED_GAMES = 8
TARGETS: dict[tuple[BotName, BotName], dict[str, float]] = {
    ("greedy", "random"): {"blockers": 0.95, "m": 0.60},
    ("search", "greedy"): {"blockers": 0.60, "m": 0.45},
    ("expert", "greedy"): {"blockers": 0.85, "m": 0.60},
    ("expert", "search"): {"blockers": 0.45, "m": 0.33},
}
PAIRINGS = {f"{bot}-{rival}": (bot, rival) for bot, rival in TARGETS}


class Row(NamedTuple):
    game: str
    bot: str
    rival: str
    games: int
    win_share: float
    low: float
    high: float
    target: float
    mean_move_ms: float
    longest_move_ms: float

    def __str__(self) -> str:
        return (
            f"{self.game:<8}  {self.bot} v {self.rival}  wins {self.win_share:6.1%} of {self.games} games"
            f" ({self.low:.1%} to {self.high:.1%}), target {self.target:.0%}"
            f" {'met' if self.win_share >= self.target else 'MISSED'};"
            f" {self.mean_move_ms:.2f} ms a move, at most {self.longest_move_ms:.2f}"
        )


def move_times(bot: BotName, played: GameResult) -> list[float]:
    """CPU milliseconds for each of the bot's turns in a game. The arena's clock also counts waiting."""
    record, seat, secret = played.record, played.seating.index(0), new_secret(0)
    game = Game(record["rules"]["game"], SEATS, deal=record["deal"])
    times = []
    for move in record["moves"]:
        if game.to_move == seat:
            view = game.view(seat)
            started = time.process_time()
            bots.choose(bot, view, secret)
            times.append(1000 * (time.process_time() - started))
        game.play(move)
    return times


def measure(game: str, bot: BotName, rival: BotName, games: int, seed: int, jobs: int | None) -> Row:
    played: list[GameResult] = []
    match = Match({"game": game}, [bot, *[rival] * (SEATS - 1)], games, seed, seconds_per_move=600)
    report = run_match(match, jobs=jobs, on_game=lambda result, _: played.append(result))
    if report.forfeits:
        raise click.ClickException(f"a bot forfeited: {report.forfeits[0]}")
    share = report.bots[0].win_share
    low, high = cast(tuple[float, float], (share.low, share.high))
    times = [taken for result in played[:TIMED_GAMES] for taken in move_times(bot, result)]
    target = TARGETS[bot, rival][game]
    return Row(game, bot, rival, report.games, share.mean, low, high, target, fmean(times), max(times))


@click.command(help=__doc__)
@click.option("--game", "names", type=click.Choice(list(RULESETS)), multiple=True, help="Default: all.")
@click.option("--pairing", "pairings", type=click.Choice(list(PAIRINGS)), multiple=True, help="Default: all.")
@click.option("--games", type=click.IntRange(min=20), default=400, show_default=True)
@click.option("--seed", type=click.IntRange(min=0), default=2027, show_default=True)
@click.option("--jobs", type=click.IntRange(min=1), help="Processes. Default: one for each core.")
@click.option("--json", "as_json", is_flag=True, help="One JSON object a line.")
def main(
    names: tuple[str, ...], pairings: tuple[str, ...], games: int, seed: int, jobs: int | None, as_json: bool
) -> None:
    for pairing in pairings or PAIRINGS:
        for name in names or RULESETS:
            row = measure(name, *PAIRINGS[pairing], games, seed, jobs)
            click.echo(json.dumps(row._asdict()) if as_json else str(row))


if __name__ == "__main__":
    main()
