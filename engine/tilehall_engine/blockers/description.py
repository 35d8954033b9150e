"""Blockers as the rest of Tilehall knows it."""

from tilehall_engine.blockers import encoding, features, greedy, picture, ruleset, shapes
from tilehall_engine.description import Course, Description, Effort

DESCRIPTION = Description(
    ruleset=ruleset.BlockersRuleset(
        {"game": "blockers", "title": "Blockers", "designer": "Kory Heath", "min_seats": 2, "max_seats": 5},
        {"game": "blockers", "scoring": "blockers", "two_colours": False},
    ),
    shapes=shapes.SHAPES,
    artist=picture.BlockersArtist(),
    encoding=encoding.BlockersEncoding,
    greedy_move=greedy.greedy_move,
    features=features.BlockersFeatures,
    course=Course(700_000, first_rate=8e-5, last_rate=2e-6, patience=2, rare_pace=32),
    efforts={
        "search": Effort(shortlist=10, finalists=4, budget=150, horizon=8, trust=3),
        "expert": Effort(shortlist=20, finalists=8, budget=32_000, horizon=16, care=3, trust=4),
        "analysis": Effort(shortlist=16, finalists=4, budget=2100, horizon=8, care=3, trust=3),
    },
    ratings={
        2: {"random": 0, "greedy": 1200, "search": 1780, "expert": 1883},
        3: {"random": 0, "greedy": 1200, "search": 1488, "expert": 1570},
        4: {"random": 0, "greedy": 1200, "search": 1478, "expert": 1555},
        5: {"random": 0, "greedy": 1200, "search": 1476, "expert": 1569},
    },
)
