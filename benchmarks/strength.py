"""How strong and how quick the built-in bots are: `python -m benchmarks.strength`.

One bot plays copies of another, each deal in every seat rotation. The results follow from the seed alone.
Each game is saved as it ends, so a run that is stopped goes on where it was, and runs of different parts
can share the cores.
"""

import hashlib
import json
import math
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from statistics import fmean
from typing import NamedTuple, cast

import click

from benchmarks import yardstick
from tilehall.arena.game import play_game
from tilehall.arena.plan import Match
from tilehall.arena.runner.bot import Bot, BuiltinBot
from tilehall.arena.runner.child import LaunchOptions
from tilehall.arena.runner.programs import CommandBot
from tilehall.common.competition.intervals import estimate_mean, estimate_share
from tilehall.common.wording import changed_options, describe_rules
from tilehall_engine import GameView
from tilehall_engine.bots import BOT_NAMES, BOTS
from tilehall_engine.bots.games import GAMES, weights_file
from tilehall_engine.bots.training import Setup, every_setup
from tilehall_engine.shapes import BotName
from tilehall_engine.table import TimeControl

RESULTS = yardstick.ROOT / "build" / "strength"
YARDSTICK = "yardstick"
LEARNED: list[BotName] = ["search", "expert"]
PARTS = ["yardstick", "steps", "setups"]


class Pairing(NamedTuple):
    setup: Setup
    bot: BotName
    rival: str

    def results_file(self, seed: int) -> Path:
        """Its name changes with whatever changes the bots' moves."""
        game = self.setup.rules["game"]
        versions = [
            (BOTS[name].version, GAMES[game].efforts.get(name))
            for name in BOT_NAMES
            if name in (self.bot, self.rival)
        ]
        digest = hashlib.sha256(repr((self, seed, versions)).encode() + weights_file(game).read_bytes())
        return RESULTS / f"{game}-{self.setup.seats}-{self.bot}-{self.rival}-{digest.hexdigest()[:12]}.jsonl"


class Outcome(NamedTuple):
    """One game, for the bot that is measured. `above` is the share of its rivals that it outranked."""

    won: float
    above: float
    points_over_rivals: float
    moves: int
    seconds: float
    longest: float


class TimedBot(BuiltinBot):
    """Counts CPU time. The arena's timing also counts waiting."""

    def __init__(self, name: BotName) -> None:
        super().__init__(name)
        self.times: list[float] = []

    def choose(self, view: GameView, seconds: float, secret: bytes | None = None) -> str:
        started = time.process_time()
        move = super().choose(view, seconds, secret)
        self.times.append(time.process_time() - started)
        return move


def pairings(part: str, game: str) -> list[Pairing]:
    setups = every_setup(game)
    plain = [setup for setup in setups if not changed_options(setup.rules)]
    usual = [setup for setup in reversed(plain) if setup.seats in (2, 4)]
    if part == "yardstick":
        return [Pairing(setup, bot, YARDSTICK) for bot in LEARNED for setup in usual]
    if part == "steps":
        steps = zip(BOT_NAMES[1:], BOT_NAMES, strict=False)
        return [Pairing(setup, bot, rival) for bot, rival in steps for setup in usual]
    # Each other seat count, and each option alone at the most seats, up to four, that it allows.
    alone = [setup for setup in setups if len(changed_options(setup.rules)) == 1 and setup.seats <= 4]
    options = {describe_rules(setup.rules): setup for setup in alone}
    others = [setup for setup in plain if setup not in usual]
    return [Pairing(setup, bot, YARDSTICK) for bot in LEARNED for setup in [*others, *options.values()]]


def play(match: Match, number: int, name: BotName, rival: Bot) -> Outcome:
    bot = TimedBot(name)
    played = play_game(match, number, [bot, *[rival] * (match.seats - 1)])
    if played.failures:
        raise click.ClickException(f"a bot forfeited: {played.failures[0]}")
    score, seat = played.record["score"], played.seating.index(0)
    own, rivals = score["seats"][seat], [other for other in score["seats"] if other["seat"] != seat]
    return Outcome(
        won=(seat in score["winners"]) / len(score["winners"]),
        above=fmean((own["rank"] < other["rank"]) + (own["rank"] == other["rank"]) / 2 for other in rivals),
        points_over_rivals=own["points"] - fmean(other["points"] for other in rivals),
        moves=len(bot.times),
        seconds=sum(bot.times),
        longest=max(bot.times),
    )


def outcomes(pairing: Pairing, games: int, seed: int) -> Iterator[Outcome]:
    setup, bot, rival_name = pairing
    match = Match(setup.rules, [bot, *[rival_name] * (setup.seats - 1)], games, seed, TimeControl(600))
    file = pairing.results_file(seed)
    RESULTS.mkdir(parents=True, exist_ok=True)
    saved = file.read_text().splitlines() if file.exists() else []
    yield from (Outcome(*json.loads(line)) for line in saved[: len(match.numbers)])
    is_program = rival_name == YARDSTICK
    rival = (
        CommandBot(yardstick.command(), LaunchOptions())
        if is_program
        else BuiltinBot(cast(BotName, rival_name))
    )
    with closing(rival), file.open("a") as results:
        for number in match.numbers[len(saved) :]:
            outcome = play(match, number, bot, rival)
            print(json.dumps(outcome), file=results, flush=True)
            yield outcome


def report(pairing: Pairing, played: list[Outcome]) -> dict[str, object]:
    """A deal in all its rotations is one sample."""
    seats = pairing.setup.seats
    deals = [played[start : start + seats] for start in range(0, len(played), seats)]
    share = estimate_share([fmean(game.won for game in deal) for deal in deals])
    points = estimate_mean([fmean(game.points_over_rivals for game in deal) for deal in deals])
    above = estimate_share([fmean(game.above for game in deal) for deal in deals])
    return {
        "rules": describe_rules(pairing.setup.rules),
        "seats": seats,
        "bot": pairing.bot,
        "rival": pairing.rival,
        "games": len(played),
        "win_share": [share.mean, share.low, share.high],
        "points_over_rivals": [points.mean, points.low, points.high],
        "elo": [_elo(cast(float, chance)) for chance in (above.mean, above.low, above.high)],
        "mean_move_ms": 1000 * sum(game.seconds for game in played) / sum(game.moves for game in played),
        "longest_move_ms": 1000 * max(game.longest for game in played),
    }


def _elo(chance: float) -> float:
    """A clean sweep counts as 999 games in 1,000."""
    chance = min(max(chance, 0.001), 0.999)
    return 400 * math.log10(chance / (1 - chance))


LINE = (
    "{rules}, {seats} seats, {bot} v {rival}, {games} games:"
    " wins {win_share[0]:.1%} ({win_share[1]:.1%} to {win_share[2]:.1%}),"
    " points {points_over_rivals[0]:+.2f} ({points_over_rivals[1]:+.2f} to {points_over_rivals[2]:+.2f}),"
    " Elo {elo[0]:+.0f} ({elo[1]:+.0f} to {elo[2]:+.0f}),"
    " {mean_move_ms:.2f} ms a move, at most {longest_move_ms:.1f}"
)


@click.command(help=__doc__)
@click.argument("parts", nargs=-1, type=click.Choice(PARTS))
@click.option("--game", "names", type=click.Choice(list(GAMES)), multiple=True, help="Default: all.")
@click.option("--bot", "bots", type=click.Choice(BOT_NAMES), multiple=True, help="Default: all.")
@click.option("--seats", "seat_counts", type=int, multiple=True, help="Default: all.")
@click.option("--games", type=click.IntRange(min=30), default=400, show_default=True)
@click.option("--seed", type=click.IntRange(min=0), default=2028, show_default=True)
@click.option("--json", "as_json", is_flag=True, help="One JSON object a line.")
def main(
    parts: tuple[str, ...],
    names: tuple[str, ...],
    bots: tuple[str, ...],
    seat_counts: tuple[int, ...],
    games: int,
    seed: int,
    as_json: bool,
) -> None:
    for pairing in [
        each for part in parts or PARTS for game in names or GAMES for each in pairings(part, game)
    ]:
        if pairing.bot in (bots or BOT_NAMES) and (not seat_counts or pairing.setup.seats in seat_counts):
            row = report(pairing, list(outcomes(pairing, games, seed)))
            click.echo(json.dumps(row) if as_json else LINE.format(**row))


if __name__ == "__main__":
    main()
