import subprocess
import sys

from tilehall.common.shell import command_line

AWKWARD = [
    "",
    "a b",
    "O'Neil",
    "$HOME",
    "`id`",
    'say "hi"',
    "a\\",
    "a\\\\b",
    "C:\\x y",
    "*",
    "~",
    "#",
    "a;b",
    "\n",
]


def test_a_posix_shell_reads_the_same_words():
    script = command_line(["printf", "%s\\0", *AWKWARD])
    assert subprocess.check_output(["sh", "-c", script], encoding="utf-8").split("\0")[:-1] == AWKWARD


def test_usual_words_are_quoted_alike_for_every_shell():
    words = [
        "tilehall",
        "--seed",
        "1",
        "Zoë.py:choose",
        "bot.py:Bot,depth=3",
        "cmd:node bot.js",
        "a\\b",
        "@a",
    ]
    shown = r'tilehall --seed 1 Zoë.py:choose "bot.py:Bot,depth=3" "cmd:node bot.js" "a\b" "@a"'
    assert command_line(words) == shown


def test_on_windows_the_rest_is_quoted_for_powershell(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert command_line(["$a's", "it’s $5", "-a.b"]) == "'$a''s' 'it’’s $5' \"-a.b\""
