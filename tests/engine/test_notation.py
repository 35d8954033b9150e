"""Moves as people type them, and text that is no move."""

import pytest

from tests.engine.oracles import M_BOX
from tilehall_engine import Game, MalformedMove, Refusal

BLOCKERS = Game("blockers", seed=1)
TWO_COLOURS = Game("blockers", seed=1, two_colours=True)
M = Game("m", seed=1)


@pytest.mark.parametrize(
    ("game", "typed", "canonical"),
    [
        (BLOCKERS, "c@c5", "C@C5"),
        (BLOCKERS, " STAR @ b8\n", "star@B8"),
        (BLOCKERS, "Joker\t@A 1", "joker@A1"),
        (BLOCKERS, "５＠Ｈ５", "5@H5"),
        (BLOCKERS, "a@i9", "A@I9"),
        (BLOCKERS, "Discard: c", "discard:C"),
        (TWO_COLOURS, "Blue - Star @ b8", "blue-star@B8"),
        (TWO_COLOURS, "discard:YELLOW–a", "discard:yellow-A"),
        (M, "RED-30-Cross @ 2, -1", "red-30-cross@2,-1"),
        (M, "red–0@(−2, +1)", "red-0@-2,1"),
        (M, "red-0@-0,007", "red-0@0,7"),
        (M, "Take @ 0,0", "take@0,0"),
        (M, "MARK: Row", "mark:row"),
        (M, "mark:column ", "mark:column"),
        (M, "Discard:Brown-0", "discard:brown-0"),
        (M, "exchange : blue-10-circle", "exchange:blue-10-circle"),
    ],
)
def test_a_typed_move_is_read_whatever_its_case_and_spaces(game, typed, canonical):
    assert game.parse_move(typed) == game.parse_move(canonical) == canonical


@pytest.mark.parametrize("game", [BLOCKERS, TWO_COLOURS, M], ids=repr)
def test_play_returns_the_canonical_form(game):
    move = game.legal_moves()[0]
    assert game.copy().play(" ".join(move.swapcase())) == move


@pytest.mark.parametrize(
    ("game", "typed", "message"),
    [
        (BLOCKERS, "C5", "'C5' is no move: write TILE@CELL"),
        (BLOCKERS, "pass", "'pass' is no move"),
        (BLOCKERS, "J@A1", "'j' is no tile: use A-I, 1-9, sun, moon"),
        (BLOCKERS, "red-star@B8", "'red-star' is no tile"),
        (BLOCKERS, "discard:", "'' is no tile"),
        (BLOCKERS, "A@A10", "'a10' is no cell: they run from A1 to I9"),
        (BLOCKERS, "A@A1@A2", "'a1@a2' is no cell"),
        (TWO_COLOURS, "star@B8", "'star' is no tile: with two colours, write one like blue-star"),
        (TWO_COLOURS, "purple-star@B8", "'purple-star' is no tile"),
        (M, "red-0", "'red-0' is no move: write TILE@X,Y"),
        (M, "mark:diagonal", "'mark:diagonal' is no move"),
        (M, "red-0-cross@1,1", "'red-0-cross' is no tile: write one like red-30-cross or red-0"),
        (M, "exchange:red-30", "'red-30' is no tile"),
        (M, "take@1", "'1' is no cell: write X,Y"),
        (M, "take@1.5,2", "'1.5,2' is no cell"),
        (M, "take@(1,2", "'(1,2' is no cell"),
        (M, "take@1048576,0", "'1048576,0' is no cell"),
    ],
)
def test_a_malformed_move_is_told_what_to_write(game, typed, message):
    with pytest.raises(MalformedMove) as refused:
        game.copy().play(typed)
    assert str(refused.value).startswith(message)


@pytest.mark.parametrize("game", [BLOCKERS, TWO_COLOURS, M], ids=repr)
@pytest.mark.parametrize("junk", ["", "\0", "\ud800", "\x1b[2J", "{cell}", "9" * 5000, "٣,٣"], ids=range(7))
def test_junk_is_refused_with_a_short_printable_message(game, junk):
    for text in (junk, f"{junk}@A1", f"A@{junk}", f"take@{junk},0", f"discard:{junk}"):
        with pytest.raises(Refusal) as refused:
            game.copy().play(text)
        assert str(refused.value).isprintable() and len(str(refused.value)) < 200


def test_every_move_of_m_has_its_own_name_near_the_start_and_far_from_it():
    cells = [f"{x},{y}" for x in range(-18, 19) for y in range(-18, 19)]
    moves = [f"{tile}@{cell}" for tile in ("take", "red-0", "brown-40-cross") for cell in cells]
    moves += [f"{verb}:{tile}" for verb in ("discard", "exchange") for tile in M_BOX]
    for _ in ("named anew", "remembered"):
        assert [M.parse_move(move) for move in moves] == moves
