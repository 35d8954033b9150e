"""Remembers which of a contest's games a server has."""

import json
from contextlib import suppress
from pathlib import Path


class PublishedGames:
    """A game is known by its record's digest, so one that was played again or renamed is a new one."""

    def __init__(self, out: Path) -> None:
        self._file = out / "published.jsonl"
        self.ids: dict[tuple[str, str], str] = {}
        """By server and digest."""
        self.pages: dict[str, str] = {}
        """Each game's replay, on the server that it was last published to."""
        for line in self._file.read_bytes().splitlines() if self._file.exists() else []:
            # A crash may have cut a line short.
            with suppress(ValueError):
                server, digest, game_id, page = json.loads(line)
                self.ids[server, digest], self.pages[digest] = game_id, page

    def note(self, server: str, digest: str, game_id: str, page: str) -> None:
        if self.pages.get(digest) != page:
            with self._file.open("a", encoding="utf-8") as file:
                file.write("\n" + json.dumps([server, digest, game_id, page]))
