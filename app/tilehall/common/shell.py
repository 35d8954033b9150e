"""Commands that are suggested to the user, written so that they can be pasted."""

import re
import shlex
import sys
from collections.abc import Iterable

# PowerShell splits a bare word at a comma, and a word with one leading dash at a dot or a colon.
PLAIN = re.compile(r"(?!-[^-].*[.:])[\w./:=+-]+")
# What some shell would act on even between double quotes. PowerShell takes curly quotes for straight ones.
ACTIVE = re.compile(r'["“”„$`!\n]|%.*%|\\(\\|$)')


def command_line(words: Iterable[str]) -> str:
    """Quoted for sh, PowerShell and cmd alike. Where that cannot be done, for this system's usual shell."""
    return " ".join(map(_quoted, words))


def _quoted(word: str) -> str:
    if PLAIN.fullmatch(word):
        return word
    if not ACTIVE.search(word):
        return f'"{word}"'
    if sys.platform == "win32":
        return "'" + re.sub("['‘’‚‛]", r"\g<0>\g<0>", word) + "'"
    return shlex.quote(word)
