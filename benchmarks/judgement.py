"""A network against the shipped one, with no rollouts: `python -m benchmarks.judgement GAME FOLDER`.

FOLDER is the `--out` of `tilehall train`. A game takes milliseconds, so this ranks ideas for training long
before `expert` could. The results follow from the seed alone.
"""

from pathlib import Path
from statistics import fmean

import click

from tilehall.common.competition.intervals import estimate_share
from tilehall.common.wording import changed_options, describe_rules
from tilehall_engine.bots.evaluator import CERTAIN, Evaluator
from tilehall_engine.bots.games import new_evaluator, weights_file
from tilehall_engine.bots.network import Network
from tilehall_engine.bots.training import Setup, every_setup
from tilehall_engine.registry import GAMES

SHORTLIST = 6


def win_share(setup: Setup, deal: bytes, seat: int, judge: Evaluator, rival: Evaluator) -> float:
    state = setup.start(deal)
    while not state.over:
        state.apply((judge if state.to_move == seat else rival).judged_move(state, SHORTLIST))
    return judge.win_chance(state, seat) / CERTAIN


@click.command(help=__doc__)
@click.argument("game", type=click.Choice(list(GAMES)))
@click.argument("folder", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--seats", "seat_counts", type=int, multiple=True, help="Default: all.")
@click.option("--games", type=click.IntRange(min=30), default=2000, show_default=True, help="For each row.")
@click.option("--seed", type=int, default=2028, show_default=True)
def main(game: str, folder: Path, seat_counts: tuple[int, ...], games: int, seed: int) -> None:
    network = Network(GAMES[game].features())
    network.load(weights_file(game, folder).read_bytes())
    judge, rival = Evaluator(GAMES[game].features(), network), new_evaluator(game)
    for setup in every_setup(game):
        seats = setup.seats
        if len(changed_options(setup.rules)) < 2 and (not seat_counts or seats in seat_counts):
            # A deal in all its rotations is one sample.
            deals = [b"%d %d" % (seed, number) for number in range(games // seats)]
            share = estimate_share(
                [fmean(win_share(setup, deal, seat, judge, rival) for seat in range(seats)) for deal in deals]
            )
            click.echo(
                f"{describe_rules(setup.rules)}, {seats} seats: wins {share.mean:.1%}"
                f" ({share.low:.1%} to {share.high:.1%}), where par is {1 / seats:.1%}"
            )


if __name__ == "__main__":
    main()
