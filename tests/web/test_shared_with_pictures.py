"""The page names seats and draws tiles from what the server's pictures use."""

import json

import pytest

from tests.engine.names import NAMES

pytestmark = pytest.mark.slow

SEAT_NAMES = """async (tables) => {
  const { seatName } = await import("./static/ui/names.js");
  return JSON.parse(tables).map((seats) => seats.map((_, seat) => seatName({ seats }, seat)));
}"""
UNDEFINED_ARTWORK = """() => [...document.querySelectorAll("main svg *")]
  .flatMap((part) => ["href", "fill", "stroke"].map((name) => part.getAttribute(name)))
  .flatMap((value) => value?.match(/#[\\w-]+/) ?? [])
  .filter((id) => !document.querySelector(id))"""


def test_the_page_calls_seats_what_a_picture_calls_them(visit):
    tables = [[{"name": name, "bot": None} for name in given] for given, _ in NAMES]
    assert visit().page.evaluate(SEAT_NAMES, json.dumps(tables)) == [shown for _, shown in NAMES]


@pytest.mark.parametrize("name", ["blockers", "m"])
def test_every_tile_on_the_page_is_in_the_artwork(visit, api, name):
    game = api.create(name, 5, seed=1)
    game.step(20)
    watcher = visit(game)
    watcher.expect(watcher.all(".board .tile use").first).to_be_attached()
    assert watcher.page.evaluate(UNDEFINED_ARTWORK) == []
