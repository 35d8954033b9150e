"""M as the rest of Tilehall knows it."""

from tilehall_engine.description import Course, Description, Effort
from tilehall_engine.m import encoding, features, greedy, picture, ruleset, shapes

DESCRIPTION = Description(
    ruleset=ruleset.MRuleset(
        {"game": "m", "title": "M", "designer": "Martin Schlegel", "min_seats": 2, "max_seats": 6},
        {"game": "m", "trigger": "either", "take_order": "right", "passing": "discard"},
    ),
    shapes=shapes.SHAPES,
    artist=picture.MArtist(),
    encoding=encoding.MEncoding,
    greedy_move=greedy.greedy_move,
    features=features.MFeatures,
    course=Course(360_000, first_rate=7e-5, last_rate=1.5e-6, patience=3, rare_pace=32),
    efforts={
        "search": Effort(shortlist=8, finalists=3, budget=900, horizon=4, trust=20),
        "expert": Effort(shortlist=16, finalists=8, budget=120_000, horizon=4, care=3, trust=20),
        "analysis": Effort(shortlist=16, finalists=4, budget=6000, horizon=4, care=3, trust=20),
    },
    ratings={
        2: {"random": 444, "greedy": 1200, "search": 1540, "expert": 1605},
        3: {"random": 238, "greedy": 1200, "search": 1380, "expert": 1461},
        4: {"random": 285, "greedy": 1200, "search": 1319, "expert": 1380},
        5: {"random": 304, "greedy": 1200, "search": 1319, "expert": 1358},
        6: {"random": 167, "greedy": 1200, "search": 1287, "expert": 1310},
    },
)
