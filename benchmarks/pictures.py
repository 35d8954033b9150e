"""How long a picture takes, in the engine."""

import random
import secrets
import statistics
import time
from collections.abc import Iterator

from benchmarks.rig import percentile, show, verdict
from tilehall_engine import GameView, picture
from tilehall_engine.pictures.table import PictureFormat
from tilehall_engine.registry import RULESETS
from tilehall_engine.table import Player, open_table, views

TARGET_MS: dict[PictureFormat, int] = {"svg": 2, "png": 50}
GAMES = 3


def _views(game: str, seats: int) -> Iterator[GameView]:
    """Every fifth position of some games, each game with new names."""
    for _ in range(GAMES):
        table = open_table({"game": game}, [Player(secrets.token_urlsafe(9)) for _ in range(seats)])
        while table.to_move is not None:
            view = views.game_view(table, table.to_move)
            if table.ply % 5 == 0:
                yield view
            table.advance(random.choice(view["legal_moves"]), 0)


def _milliseconds(view: GameView, format: PictureFormat) -> float:
    start = time.perf_counter()
    picture(view, format)
    return (time.perf_counter() - start) * 1000


def report() -> None:
    rows = [
        ["the first, which loads the artwork", "", "svg", f"{_milliseconds(next(_views('m', 2)), 'svg'):.1f}"]
    ]
    for game, ruleset in RULESETS.items():
        for seats in (ruleset.info["min_seats"], ruleset.info["max_seats"]):
            for format, target in TARGET_MS.items():
                times = [_milliseconds(view, format) for view in _views(game, seats)]
                figures = [f"{figure:.1f}" for figure in (statistics.median(times), percentile(times, 0.95))]
                rows.append([game, str(seats), format, *figures, verdict(percentile(times, 0.95) < target)])
    show("A picture's ms", ["Game", "Seats", "Format", "Median", "p95", "2, 50"], rows)
