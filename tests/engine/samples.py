"""One seeded game for every seat count and combination of options, played by the oracle alone."""

import itertools
import random
from functools import cache
from typing import NamedTuple

import pytest

from tests.engine.oracles import BLOCKERS_FACES, M_BOX, ORACLES, around, matches
from tilehall_engine import Game

SETUPS = [
    *[
        ("blockers", seats, {"scoring": scoring, "two_colours": two_colours})
        for seats, two_colours in [(2, False), (3, False), (4, False), (5, False), (2, True)]
        for scoring in ("blockers", "uptown")
    ],
    *[
        ("m", seats, {"trigger": trigger, "take_order": take_order, "passing": passing})
        for seats, trigger, take_order, passing in itertools.product(
            range(2, 7), ("either", "both"), ("right", "left"), ("discard", "exchange")
        )
    ],
]
SETUP_IDS = ["-".join(map(str, (game, seats, *options.values()))) for game, seats, options in SETUPS]
every_setup = pytest.mark.parametrize("number", range(len(SETUPS)), ids=SETUP_IDS)


class Expected(NamedTuple):
    """What the oracle says of one position."""

    to_move: int | None
    legal_moves: list[str]
    hands: list[list[str]]
    table: dict
    points: list[int]
    ranks: list[int]
    unseen: dict


class Sample(NamedTuple):
    game: str
    seats: int
    options: dict
    deal: list[list[str]]
    moves: list[str]
    expected: list[Expected]

    def start(self, deal=None):
        return Game(self.game, self.seats, deal=deal or self.deal, **self.options)

    def positions(self, every=1):
        """The game before every so many moves, and at its end. It is one object, which moves on."""
        game = self.start()
        for move in self.moves:
            if game.ply % every == 0:
                yield game
            game.play(move)
        yield game


def _expected(oracle, options):
    seats = range(oracle.seats)
    return Expected(
        oracle.to_move,
        sorted(options),
        [oracle.hand(seat) for seat in seats],
        oracle.table(),
        [oracle.points(seat) for seat in seats],
        oracle.ranks(),
        {seat: oracle.unseen_by(seat) for seat in (None, *seats)},
    )


def _builds(oracle, option):
    """Whether a move grows M's layout quietly. Purely random play seldom fills the window or gets stuck."""
    return option[0] == "place" and all(
        matches(option[1], oracle.layout[near]) < 2 for near in around(option[2]) if near in oracle.layout
    )


@cache
def sample(number):
    game, seats, options = SETUPS[number]
    rng = random.Random(number)
    if game == "m":
        deal = [rng.sample(M_BOX, 30 + 10 * seats)]
    else:
        deal = [rng.sample(BLOCKERS_FACES, 28) for _ in range(4 if options["two_colours"] else seats)]
    oracle = ORACLES[game](seats, deal, **options)
    building = rng.random() < 0.5
    moves, expected = [], []
    while oracle.to_move is not None:
        legal = oracle.options()
        expected.append(_expected(oracle, legal))
        quiet = [move for move, option in legal.items() if building and _builds(oracle, option)]
        moves.append(rng.choice(sorted(quiet or legal)))
        oracle.play(legal[moves[-1]])
    return Sample(game, seats, options, deal, moves, [*expected, _expected(oracle, [])])
