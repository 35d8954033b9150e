"""Imports a contest's games into a server, and links its site to their replays."""

import hashlib
import json
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any

from tilehall.arena.runner.errors import RunnerError
from tilehall.arena.site.pages import SITE, SUMMARY, write_pages
from tilehall.arena.site.published import PublishedGames
from tilehall.client import Caller, Server, keys
from tilehall.common.files.records import read_record


def publish(
    out: Path,
    server: Server,
    as_player: str | None = None,
    track: Callable[[list[Any]], Iterable[Any]] = iter,
) -> tuple[int, int]:
    """Returns how many games were imported, and how many there are. `track` may show the progress."""
    if not (out / SUMMARY).is_file():
        raise RunnerError(f"{out} holds no finished contest: run tilehall contest with --out {out} first")
    games, published, imported = json.loads((out / SUMMARY).read_bytes())["games"], PublishedGames(out), 0
    try:
        for game in track(games):
            game_id = published.ids.get((server.url, game["digest"]))
            if game_id is None or not server.has_game(game_id):
                # A repeat after a crash has the same key, and one after the server lost the game has another.
                key = hashlib.sha256(f"{game['digest']} {game_id}".encode()).hexdigest()
                send = partial(
                    Caller.import_record, record=read_record(out / SITE / game["file"]), idempotency_key=key
                )
                game_id = keys.creating(server, as_player, send)["id"]
                imported += 1
            published.note(server.url, game["digest"], game_id, f"{server.page_of(game_id)}/replay")
    finally:
        write_pages(out)
    return imported, len(games)
