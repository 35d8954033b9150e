"""The Windows suite runs this too, so it must not need NumPy."""

import hashlib
import json

from tests.engine.positions import results
from tests.engine.samples import SETUPS
from tilehall_engine import Game


def test_seeded_playouts_are_the_same_compiled_and_interpreted():
    digest = hashlib.sha256()
    for seed, (name, seats, options) in enumerate(SETUPS):
        game = Game(name, seats, seed=2**53 - 1 - seed, **options)
        for played in (game, Game.from_view(game.view(0), seed)):
            played.play_out(seed)
            digest.update(json.dumps([played.ply, results(played, "points")]).encode())
    assert digest.hexdigest()[:16] == "6bee24d9dc311a36"
