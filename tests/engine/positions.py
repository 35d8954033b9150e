"""Games set up from a drawn table, so that a test of a rule shows the position it is about."""

import pytest

from tests.engine.oracles import BLOCKERS_COLOURS, BLOCKERS_FACES
from tilehall_engine import Game, IllegalMove

M_COLOURS = {"r": "red", "g": "green", "b": "blue", "y": "yellow", "n": "brown"}
M_SHAPES = {"o": "-circle", "#": "-square", "^": "-triangle", "x": "-cross", "": ""}


def blockers(drawing, hand="joker A 1 sun I", *, seats=2, captured=(), played=None, **options):
    """Seat 0 is to move. The drawing starts at A1, and `captured` has colour initials for each seat.

    Each colour has played equally many tiles, or as many as `played` says: the rest were discarded.
    """
    view = Game("blockers", seats, seed=0, **options).view(0)
    state = view["state"]
    state["hand"] = hand.split()
    held = {name if "-" in name else f"red-{name}" for name in state["hand"]}
    spare = {
        colour[0]: [f"{colour}-{face}" for face in BLOCKERS_FACES if f"{colour}-{face}" not in held]
        for colour in BLOCKERS_COLOURS[: len(state["colours"])]
    }
    before = {initial: len(tiles) for initial, tiles in spare.items()}
    for row, cells in enumerate(drawing.split()):
        state["board"][row] = cells.ljust(9, ".")
        for column, initial in enumerate(cells):
            if initial != ".":
                state["faces"][f"{'ABCDEFGHI'[row]}{column + 1}"] = spare[initial].pop().split("-")[1]
    for seat, initials in enumerate(captured):
        state["captured"][seat] = [spare[initial].pop() for initial in initials]
    used = [before[initial] - len(tiles) for initial, tiles in spare.items()]
    for supply, count, total in zip(state["colours"], used, played or [max(used)] * len(used), strict=True):
        supply["discarded"] = [spare[supply["colour"][0]].pop().split("-")[1] for _ in range(total - count)]
    return Game.from_view(view, seed=0)


def m_tiles(codes):
    """`r10o g20# b30^ y40x n0`: colour (n is brown), value, and circle, square, triangle or cross."""
    return [f"{M_COLOURS[code[0]]}-{code[1:3]}{M_SHAPES[code[3:]]}" for code in codes.split()]


def m(drawing, hand="", *, seats=2, chips=(), taken=(), pile=10, other_hands=4, **options):
    """Seat 0 is to place. The drawing starts at 0,0, and `taken` has tile codes for each seat."""
    view = Game("m", seats, seed=0, **options).view(0)
    state = view["state"]
    state["tiles"] = [
        {"tile": m_tiles(code)[0], "x": x, "y": y}
        for y, row in enumerate(drawing.strip().splitlines())
        for x, code in enumerate(row.split())
        if code != "."
    ]
    state["hand"] = m_tiles(hand)
    state["pile_size"] = pile
    for seat, public in enumerate(state["seats"]):
        public["hand_size"] = other_hands if seat else len(state["hand"])
        public["chips"] = chips[seat] if chips else 6
        public["taken"] = m_tiles(taken[seat]) if taken else []
    return Game.from_view(view, seed=0)


def after(game, *moves):
    game = game.copy()
    for move in moves:
        assert move in game.legal_moves()
        game.play(move)
    return game


def refusal(game, move):
    """The reason and the message that a move is refused with. It must be unlisted and change nothing."""
    before = game.view(game.to_move)
    assert move not in game.legal_moves()
    with pytest.raises(IllegalMove) as refused:
        game.play(move)
    assert game.view(game.to_move) == before
    return refused.value.reason, str(refused.value)


def seen(game, seat=None):
    return game.view(seat)["state"]


def described(game, move):
    return next(entry for entry in game.describe_moves() if entry["move"] == move)


def results(game, key):
    return [seat[key] for seat in game.score()["seats"]]
