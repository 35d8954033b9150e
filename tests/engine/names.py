"""The names given at a table, and what both the page and a picture must call its seats."""

FAMILY = "👩🏽\u200d👩\u200d👧"
NAMES = [
    (["Ada", "Ada", "Ada 2"], ["Ada 1", "Ada 2", "Ada 2 3"]),
    (["Ada", "ＡＤＡ\u200b", "Bob"], ["Ada 1", "ＡＤＡ\u200b 2", "Bob"]),
    (['<script>"&]]>', "שרה bot2", "王小明 🎲"], ['<script>"&]]>', "שרה bot2", "王小明 🎲"]),
    (["a\x1b[2J\n\u202eb\x00\ud800\uffff", " x\u2800\xa0y "], ["a [2J b", "x y"]),
    (["\u200b\u200d", "\u3164", "\u0301", None], ["Player 1", "Player 2", "Player 3", "Player 4"]),
    (["W" * 30, "W" * 31, "W" * 24], ["W" * 23 + "… 1", "W" * 23 + "… 2", "W" * 24]),
    (["e\u0301" * 24, FAMILY * 25, "🇸🇪" * 25], ["e\u0301" * 24, FAMILY * 23 + "…", "🇸🇪" * 23 + "…"]),
]
