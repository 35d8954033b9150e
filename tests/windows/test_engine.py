"""The compiled engine gives the results that are pinned for every system."""

import pytest

import tilehall_engine
from tests.engine.test_bots import test_a_seeded_search_repeats_at_its_full_budget  # noqa: F401
from tests.engine.test_seeded_playouts import (
    test_seeded_playouts_are_the_same_compiled_and_interpreted,  # noqa: F401
)
from tilehall_engine import Game

pytestmark = pytest.mark.slow


def test_the_engine_is_compiled():
    assert tilehall_engine.COMPILED


def test_a_picture_is_drawn():
    assert tilehall_engine.picture(Game("m", seed=1).view(0), "png").startswith(b"\x89PNG")
