"""The compiled engine gives the results that are pinned for every system."""

import hashlib
import json

import pytest

import tilehall_engine
from tests.engine.positions import results
from tests.engine.samples import SETUPS
from tests.engine.test_bots import test_a_seeded_search_repeats_at_its_full_budget  # noqa: F401
from tilehall_engine import Game

pytestmark = pytest.mark.slow


def test_the_engine_is_compiled():
    assert tilehall_engine.COMPILED


def test_seeded_playouts_of_every_setup():
    digest = hashlib.sha256()
    for seed, (name, seats, options) in enumerate(SETUPS):
        game = Game(name, seats, seed=2**53 - 1 - seed, **options)
        for played in (game, Game.from_view(game.view(0), seed)):
            played.play_out(seed)
            digest.update(json.dumps([played.ply, results(played, "points")]).encode())
    assert digest.hexdigest()[:16] == "6bee24d9dc311a36"


def test_a_picture_is_drawn():
    assert tilehall_engine.picture(Game("m", seed=1).view(0), "png").startswith(b"\x89PNG")
