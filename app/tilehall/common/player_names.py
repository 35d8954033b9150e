"""What a player may be called."""

import re

from anyascii import anyascii

SHORTEST, LONGEST = 2, 32
SHAPE = r"[A-Za-z0-9_-]+(\.[A-Za-z0-9_-]+)*"
RULE = f"{SHORTEST} to {LONGEST} of the characters A-Z, a-z, 0-9, _ and -, with single dots between them"
# What an erased player is called. Nobody can take such a name.
PLACEHOLDER = re.compile("deleted-[0-9a-f]{8}", re.IGNORECASE)


def is_player_name(text: str) -> bool:
    return SHORTEST <= len(text) <= LONGEST and re.fullmatch(SHAPE, text) is not None


def player_name_for(person: str) -> str:
    """`Zoë Müller` gives `Zoe-Muller`. With too few letters, the result is no player's name."""
    if is_player_name(person):
        return person
    words = re.findall("[A-Za-z0-9_]+", re.sub("['`]", "", anyascii(person)))
    return "-".join(words)[:LONGEST].rstrip("-")
