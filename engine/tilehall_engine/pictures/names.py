"""What seats are called. Anybody can send any name, so those at one table are made to differ.

The page is given `naming()`, and applies it as `seat_names` does.
"""

import re
import unicodedata
from collections.abc import Callable
from functools import cache
from typing import Any

from tilehall_engine.shapes import Seat


@cache
def naming() -> dict[str, Any]:
    """The words, and patterns that mean the same in Python and in JavaScript."""
    marks = "".join(mark for mark in map(chr, range(0x20000)) if unicodedata.category(mark)[0] == "M")
    ignorable = "\xad\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200d\u2060-\u206f\u3164\uffa0"
    invisible = f" {ignorable}\ufe00-\ufe0f\ufff0-\ufffb\U0001d173-\U0001d17a\U000e0000-\U000e0fff"
    return {
        # Marks of direction would turn the words around a name too, and no XML may hold the others.
        "dropped": "[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff\ufffe\uffff\ud800-\udfff]",
        "spacing": "[\\s\x00-\x1f\x7f-\x9f\u2800]+",
        "invisible": f"[{invisible}]",
        "visible": f"[^{invisible}{marks}]",
        # A flag, or a character with its accents, skin tone and whatever is joined to it.
        "letter": f"[🇦-🇿]{{2}}|.(?:[{marks}🏻-🏿\U000e0020-\U000e01ef]|\u200d.)*",
        "longest": 24,
        "bot": "{} bot",
        "open": "Open seat",
        "unnamed": "Player {}",
    }


def shortened(name: str) -> str:
    letters, longest = re.findall(naming()["letter"], name), naming()["longest"]
    return name if len(letters) <= longest else f"{''.join(letters[: longest - 1])}…"


def _own_name(holder: Seat, seat: int, shown: Callable[[str], str]) -> str:
    rules, bot = naming(), holder["bot"]
    given = holder["player"] or holder["invited"] or holder["name"] or ""
    name = shown(re.sub(rules["spacing"], " ", re.sub(rules["dropped"], "", given)).strip()).strip()
    if given != bot and re.search(rules["visible"], name):
        return name
    words: str = rules["bot" if bot else "open" if holder["open"] else "unnamed"]
    return words.format(bot.title() if bot else seat + 1)


def _repeated(names: list[str]) -> list[bool]:
    """Names that differ only in case, spacing or what cannot be seen count as the same."""
    looks = [re.sub(naming()["invisible"], "", unicodedata.normalize("NFKC", name)).lower() for name in names]
    return [looks.count(look) > 1 for look in looks]


def seat_names(holders: list[Seat], shown: Callable[[str], str] = shortened) -> list[str]:
    """Seats that would have the same name are told apart by their number."""
    own = [_own_name(holder, seat, shown) for seat, holder in enumerate(holders)]
    numbered = [f"{name} {seat + 1}" for seat, name in enumerate(own)]
    names = [numbered[seat] if repeated else own[seat] for seat, repeated in enumerate(_repeated(own))]
    # Somebody may be called "Ada 2" already.
    return numbered if any(_repeated(names)) else names
