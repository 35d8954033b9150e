"""The built-in bots' fixed ratings on the ladder: `python -m benchmarks.bot_ratings`.

The results follow from the seed alone. Each game is saved as it ends, so a stopped run goes on where it was.
"""

import json
import random
from collections.abc import Iterator
from itertools import pairwise

import click

from benchmarks.rig import show
from benchmarks.yardstick import ROOT
from tilehall.common.competition.ladder_ratings import FIRST_RATING
from tilehall.common.competition.ratings import AVERAGE, ratings
from tilehall.common.competition.results import Result, result_of
from tilehall_engine.bots import BOT_NAMES, BOTS, choose
from tilehall_engine.registry import GAMES, RULESETS
from tilehall_engine.shapes import BotName
from tilehall_engine.table import Player, open_table, views

RESULTS = ROOT / "build" / "bot_ratings"


def play(game: str, bots: list[BotName], seed: int) -> Result:
    table = open_table({"game": game}, [Player(bot=bot) for bot in bots], seed=seed)
    while (bot := table.bot_to_move()) is not None:
        table.advance(choose(bot, views.position_view(table, table.to_move), table.header.secret), 0)
    return result_of([BOT_NAMES.index(bot) for bot in bots], views.score(table), [])


def results(game: str, seats: int, bot: BotName, rival: BotName, games: int, seed: int) -> Iterator[Result]:
    """One bot plays copies of the one below it, in each seat by turns, and always on a fresh deal."""
    name = f"{game}-{seats}-{bot}-{BOTS[bot].version}-{rival}-{BOTS[rival].version}-{seed}"
    file = RESULTS / f"{name}.jsonl"
    saved = file.read_text().splitlines()[:games] if file.exists() else []
    yield from (Result(*json.loads(line)) for line in saved)
    with file.open("a") as lines:
        for number in range(len(saved), games):
            bots = [bot if seat == number % seats else rival for seat in range(seats)]
            result = play(game, bots, random.Random(f"{name} {number}").getrandbits(48))
            print(json.dumps(result[:2]), file=lines, flush=True)
            yield result


@click.command(help=__doc__)
@click.option("--game", "names", type=click.Choice(list(GAMES)), multiple=True, help="Default: all.")
@click.option("--seats", "seat_counts", type=int, multiple=True, help="Default: all.")
@click.option("--games", default=600, show_default=True, help="For each step up to search, in each pool.")
@click.option("--expert-games", default=72, show_default=True, help="For expert, in each pool.")
@click.option("--seed", default=2028, show_default=True)
def main(
    names: tuple[str, ...], seat_counts: tuple[int, ...], games: int, expert_games: int, seed: int
) -> None:
    RESULTS.mkdir(parents=True, exist_ok=True)
    rows = []
    for game in names or GAMES:
        info = RULESETS[game].info
        for seats in seat_counts or range(info["min_seats"], info["max_seats"] + 1):
            played = [
                result
                for rival, bot in pairwise(BOT_NAMES)
                for result in results(
                    game, seats, bot, rival, expert_games if bot == "expert" else games, seed
                )
            ]
            cells = {
                row["name"]: f"{row['rating'] - AVERAGE + FIRST_RATING} ± {row['deviation']}"
                for row in ratings(BOT_NAMES, played, anchor="greedy")
            }
            rows.append([game, seats, *(cells[bot] for bot in BOT_NAMES)])
    show("Ratings, each with one deviation", ["Game", "Seats", *BOT_NAMES], rows)


if __name__ == "__main__":
    main()
