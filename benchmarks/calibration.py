"""Whether the win chances of an analysis come true: `python -m benchmarks.calibration`.

`search` plays itself on the seat counts and options of training. A few plies of each game are analysed, since
more games tell more than more plies do.
"""

import math
import random
import time
from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean

import click

from tilehall.common.competition.intervals import Z
from tilehall_engine import bots
from tilehall_engine.analysis import analyse
from tilehall_engine.bots.games import GAMES
from tilehall_engine.bots.training import training_mix
from tilehall_engine.shapes import Record
from tilehall_engine.table import Player, open_table, views

PLIES_A_GAME = 4
TIMED_GAMES = 10


def records(game: str, count: int, rng: random.Random) -> Iterator[Record]:
    for rules, seats in rng.choices(training_mix(game), k=count):
        table = open_table(rules, [Player(bot="search")] * seats, seed=rng.getrandbits(53))
        while table.to_move is not None:
            table.advance(
                bots.choose("search", views.position_view(table, table.to_move), table.header.secret), 0
            )
        yield views.record(table)


def describe_tenth(tenth: int, games: list[list[tuple[float, float]]]) -> str:
    """Each game gives pairs of a chance and a share of the win. The interval takes a game as one sample."""
    calls = [call for game in games for call in game]
    called, won = fmean(chance for chance, _ in calls), fmean(share for _, share in calls)
    margin = Z * math.hypot(*[sum(share - won for _, share in game) for game in games]) / len(calls)
    return f"  {tenth / 10:4.0%}: called {called:5.1%}, won {won:5.1%} ± {margin:.1%} of {len(calls):,}"


@click.command(help=__doc__)
@click.option("--game", "names", type=click.Choice(list(GAMES)), multiple=True, help="Default: all.")
@click.option("--games", type=click.IntRange(min=1), default=1500, show_default=True)
@click.option("--seed", type=int, default=2028, show_default=True)
def main(names: tuple[str, ...], games: int, seed: int) -> None:
    for name in names or GAMES:
        rng = random.Random(seed)
        tenths: dict[int, dict[int, list[tuple[float, float]]]] = defaultdict(lambda: defaultdict(list))
        seconds = []
        for number, record in enumerate(records(name, games, rng)):
            winners = record["score"]["winners"]
            for ply in rng.sample(range(len(record["moves"])), PLIES_A_GAME):
                for seat, chance in enumerate(analyse(record, ply, ply + 1)[0]["win_chances"]):
                    tenths[round(10 * chance)][number].append((chance, (seat in winners) / len(winners)))
            if number < TIMED_GAMES:
                started = time.process_time()
                analyse(record)
                seconds.append(time.process_time() - started)
        click.echo(
            f"{name}: a whole game takes {fmean(seconds):.2f} CPU s to analyse, at most {max(seconds):.2f}"
        )
        for tenth in sorted(tenths):
            click.echo(describe_tenth(tenth, list(tenths[tenth].values())))


if __name__ == "__main__":
    main()
