"""The seats' names as a picture shows them. Anybody can send any name."""

import unicodedata
from bisect import bisect
from collections.abc import Callable
from functools import lru_cache
from itertools import groupby

from tilehall_engine.pictures.lettering import drawable
from tilehall_engine.pictures.svg import width_of
from tilehall_engine.shapes import Seat

# Persian and Indic names need these two, which only change how letters join.
JOINERS = "\u200c\u200d"
MOST_MARKS = 3
# More than ever fit. A name in Latin letters can be many times as long as it was in Chinese.
MOST_SHAPED = 64


def _tidy(name: str) -> str:
    """One line, with no control character, and no pile of accents that would reach over the board."""
    spaced = " ".join(unicodedata.normalize("NFC", name).split())
    printable = (character for character in spaced if character.isprintable() or character in JOINERS)
    runs = groupby(printable, lambda character: unicodedata.category(character).startswith("M"))
    return "".join("".join(run)[: MOST_MARKS if marks else None] for marks, run in runs)


def _name(holder: Seat, seat: int, shown: Callable[[str], str]) -> str:
    bot = holder["bot"]
    given = holder["player"] or holder["invited"] or holder["name"] or ""
    name = "" if given == bot else shown(_tidy(given)).strip()
    if any(unicodedata.category(character)[0] in "LNPS" for character in name):
        return name
    return f"{bot.title()} bot" if bot else "Open seat" if holder["open"] else f"Player {seat + 1}"


def seat_names(holders: list[Seat], shown: Callable[[str], str] = str) -> list[str]:
    """Seats that would have the same name are told apart by their number."""
    names = [_name(holder, seat, shown) for seat, holder in enumerate(holders)]
    return [f"{name} {seat + 1}" if names.count(name) > 1 else name for seat, name in enumerate(names)]


@lru_cache(maxsize=256)
def fitted(name: str, size: float, room: float) -> str:
    """As much of a name as the fonts can draw in that room."""
    whole = drawable(name)[:MOST_SHAPED]
    if width_of(whole, size) <= room:
        return whole
    kept = bisect(range(len(whole)), room, key=lambda length: width_of(f"{whole[:length]}…", size)) - 1
    return f"{whole[:kept].rstrip()}…"
