"""Each rule of Blockers on a small position. Red is to move, and a drawing starts at A1."""

import pytest

from tests.engine.oracles import BLOCKERS_CELLS, BLOCKERS_FACES
from tests.engine.positions import after, blockers, described, refusal, results, seen
from tilehall_engine import Game

TWO_HANDS = "red-joker red-A red-1 red-sun red-I blue-joker blue-B blue-2 blue-star blue-H"


def cells_for(game, tile):
    return [move.split("@")[1] for move in game.legal_moves() if move.startswith(f"{tile}@")]


def drawn(*cells):
    """A drawing with green on these cells."""
    return " ".join(
        "".join("g" if f"{row}{column}" in cells else "." for column in "123456789") for row in "ABCDEFGHI"
    )


# Setting up and taking turns


def test_each_seat_starts_with_the_first_five_tiles_of_its_colour():
    game = Game("blockers", 5, deal=[BLOCKERS_FACES[seat:] + BLOCKERS_FACES[:seat] for seat in range(5)])
    assert [seen(game, seat)["hand"] for seat in (0, 4)] == [list("ABCDE"), list("EFGHI")]
    assert [supply["colour"] for supply in seen(game)["colours"]] == [
        "red",
        "green",
        "blue",
        "yellow",
        "purple",
    ]
    assert {(supply["hand_size"], supply["pile_size"]) for supply in seen(game)["colours"]} == {(5, 23)}
    assert seen(game)["board"] == ["........."] * 9


def test_seat_0_starts_and_the_turn_passes_to_the_left():
    game = Game("blockers", 3, deal=[BLOCKERS_FACES] * 3)
    moves = ["A@A1", "A@A2", "A@A3"]
    assert [after(game, *moves[:count]).to_move for count in range(4)] == [0, 1, 2, 0]


def test_a_placement_draws_the_next_tile_of_the_pile():
    game = after(Game("blockers", deal=[BLOCKERS_FACES] * 2), "C@C5")
    assert seen(game, 0)["hand"] == ["A", "B", "D", "E", "F"]
    assert seen(game)["board"][2] == "....r...."
    assert seen(game)["faces"] == {"C5": "C"}
    assert seen(game)["colours"][0]["pile_size"] == 22


# Where a tile goes


def test_a_letter_goes_in_its_row():
    game = blockers("", "C 5 star joker A")
    assert cells_for(game, "C") == [f"C{column}" for column in range(1, 10)]
    assert refusal(game, "C@D5") == ("wrong_cell_for_tile", "C goes in C1 to C9, not on D5")


def test_a_number_goes_in_its_column():
    game = blockers("", "C 5 star joker A")
    assert cells_for(game, "5") == [f"{row}5" for row in "ABCDEFGHI"]
    assert refusal(game, "5@H6") == ("wrong_cell_for_tile", "5 goes in A5 to I5, not on H6")


@pytest.mark.parametrize(
    ("symbol", "rows", "columns"),
    [
        *[("sun", "ABC", "123"), ("moon", "ABC", "456"), ("star", "ABC", "789")],
        *[("heart", "DEF", "123"), ("spade", "DEF", "456"), ("club", "DEF", "789")],
        *[("diamond", "GHI", "123"), ("square", "GHI", "456"), ("triangle", "GHI", "789")],
    ],
)
def test_a_symbol_goes_in_its_block(symbol, rows, columns):
    game = blockers("", f"{symbol} A B C D")
    assert cells_for(game, symbol) == [row + column for row in rows for column in columns]


def test_a_symbol_is_refused_outside_its_block():
    game = blockers("", "star A B C D")
    assert refusal(game, "star@B6") == ("wrong_cell_for_tile", "star goes in A7 to C9, not on B6")


def test_the_joker_goes_anywhere():
    assert cells_for(blockers(""), "joker") == list(BLOCKERS_CELLS)


def test_only_a_tile_in_the_hand_can_be_played():
    game = Game("blockers", deal=[BLOCKERS_FACES] * 2)
    assert refusal(game, "F@F1") == ("tile_not_in_hand", "F is not in your hand")
    assert refusal(after(game, "A@A1", "B@B1"), "A@A2") == ("tile_not_in_hand", "A is not in your hand")


# Captures


def test_a_lone_tile_is_captured_and_kept_face_up():
    game = after(Game("blockers", deal=[BLOCKERS_FACES] * 2), "A@A1", "B@B5")
    assert described(game, "B@B5")["captures"] == "green-B"
    state = seen(after(game, "B@B5"))
    assert state["board"][1] == "....r...."
    assert state["captured"] == [["green-B"], []]


def test_either_end_of_a_chain_can_be_captured():
    game = blockers(".ggg")
    assert seen(after(game, "A@A2"))["board"][0] == ".rgg....."
    assert seen(after(game, "A@A4"))["board"][0] == ".ggr....."


def test_the_middle_of_a_chain_cannot_be_captured():
    assert refusal(blockers(".ggg"), "A@A3") == ("splits_group", "A3 would split green's group")


def test_any_tile_on_a_loop_can_be_captured():
    game = blockers("""
        ggg
        g.g
        ggg
    """)
    assert cells_for(game, "sun") == [row + column for row in "ABC" for column in "123"]


def test_a_loop_counts_however_far_round_it_goes():
    ring = ["..ggggg", *["..g...g"] * 6, "..ggggg"]
    assert "A@A5" in blockers(" ".join(ring)).legal_moves()
    ring[-1] = "..gg.gg"
    assert refusal(blockers(" ".join(ring)), "A@A5")[0] == "splits_group"


def test_a_tile_on_a_loop_that_also_holds_a_tail_cannot_be_captured():
    game = blockers("""
        ggg
        gg.
    """)
    assert refusal(game, "A@A2")[0] == "splits_group"
    assert "sun@B2" in game.legal_moves()


def test_touching_at_a_corner_does_not_hold_a_group_together():
    game = blockers("""
        gg
        g.
    """)
    assert refusal(game, "A@A1")[0] == "splits_group"


def test_another_colour_does_not_hold_a_group_together():
    game = blockers("gg gb", seats=3)
    assert refusal(game, "A@A1")[0] == "splits_group"


@pytest.mark.parametrize(
    "chain",
    [
        *["A4 A5 A6", "I4 I5 I6", "D1 E1 F1", "D9 E9 F9"],
        *["A2 A1 B1", "A8 A9 B9", "H1 I1 I2", "H9 I9 I8"],
    ],
)
def test_a_split_is_refused_along_each_edge_and_in_each_corner(chain):
    first, middle, last = chain.split()
    game = blockers(drawn(first, middle, last))
    assert refusal(game, f"joker@{middle}") == ("splits_group", f"{middle} would split green's group")
    assert {first, last} <= set(cells_for(game, "joker"))


def test_the_end_of_a_row_does_not_touch_the_start_of_the_next():
    game = blockers(drawn("E8", "E9", "F1", "F2"))
    assert {"E9", "F1"} <= set(cells_for(game, "joker"))
    assert results(game, "points")[1] == 2


def test_an_own_tile_cannot_be_captured():
    assert refusal(blockers("r"), "A@A1") == ("own_tile", "A1 holds your own tile")


# Passing

WALLED_IN = """
    rrrrrrrrr
    rrrrrrrrr
    ggggrrrrr
    g..g
"""


def test_a_seat_that_can_place_may_not_discard():
    message = "you may discard only when none of your tiles can be placed"
    assert refusal(blockers(WALLED_IN, "A B C sun 1"), "discard:A") == ("placement_available", message)


def test_a_seat_with_no_placement_discards_face_up():
    game = blockers(WALLED_IN, "A B C sun moon")
    assert game.legal_moves() == ["discard:A", "discard:B", "discard:C", "discard:sun", "discard:moon"]
    assert refusal(game, "discard:joker")[0] == "tile_not_in_hand"
    assert described(game, "discard:C")["kind"] == "discard"
    passed = after(game, "discard:C")
    assert seen(passed)["colours"][0]["discarded"] == ["C"]
    assert seen(passed)["board"] == seen(game)["board"]
    assert passed.to_move == 1


def test_a_discard_draws_as_usual():
    game = after(blockers("rrrrrrrrr rrrrrrrrr ggggggrrr g....g", "A B C sun moon"), "discard:C")
    assert seen(game)["colours"][0]["pile_size"] == 1
    assert len(seen(game, 0)["hand"]) == 5


def test_a_playout_discards_when_it_must():
    game = blockers(WALLED_IN, "A B C sun moon")
    game.play_out(seed=1)
    assert len(seen(game)["colours"][0]["discarded"]) == 1


# The end and the score


def test_after_the_last_draw_everyone_moves_once_more_and_keeps_four_tiles():
    game = blockers("", seats=3, played=[23, 23, 23])
    assert [supply["pile_size"] for supply in seen(game)["colours"]] == [0, 0, 0]
    for _ in range(3):
        assert not game.is_over
        game.play(game.legal_moves()[0])
    assert (game.is_over, game.ply, game.to_move, game.legal_moves()) == (True, 72, None, [])
    assert [len(seen(game, seat)["hand"]) for seat in range(3)] == [4, 4, 4]
    assert refusal(game, "I@I1") == ("game_over", "the game is over")


def test_each_group_is_a_point_and_so_is_a_lone_tile():
    game = blockers("""
        rr.r
        r.r.
        gggg
    """)
    assert results(game, "points") == [3, 1]


def test_only_captures_from_the_most_captured_opponent_are_points():
    game = blockers("r", seats=4, captured=["gggbby"])
    assert results(game, "points")[0] == 4
    assert results(game, "breakdown")[0] == {
        "game": "blockers",
        "groups": 1,
        "capture_points": 3,
        "captures": 6,
    }


def test_a_move_is_described_with_its_change_in_points():
    game = blockers("r.r.g")
    assert [described(game, move)["points"] for move in ("A@A2", "A@A4", "A@A9", "A@A5")] == [-1, 0, 1, 2]


def test_the_fewest_points_win():
    game = blockers("r.r gg", played=[24, 24], hand="A B C D")
    assert (results(game, "rank"), game.score()["winners"], game.score()["final"]) == ([2, 1], [1], True)


def test_a_tie_goes_to_the_fewest_captures_in_all():
    game = blockers("r.g.b.b.b", seats=3, captured=["gb", "r", ""])
    assert (results(game, "points"), results(game, "rank")) == ([2, 2, 3], [2, 1, 3])


def test_equal_results_share_a_rank_and_all_of_rank_1_win():
    game = blockers("r.g.b.b", "A B C D", seats=3, played=[24, 24, 24])
    assert (results(game, "rank"), game.score()["winners"]) == ([1, 1, 3], [0, 1])


def test_a_running_score_has_no_winners():
    score = blockers("r.r.g").score()
    assert (score["final"], score["winners"]) == (False, [])


# Options


def test_uptown_scoring_counts_only_groups():
    game = blockers("r.g.g", captured=["ggg", ""], scoring="uptown")
    assert (results(game, "points"), results(game, "rank")) == ([1, 2], [1, 2])


def test_uptown_scoring_still_breaks_ties_by_captures():
    game = blockers("r.g", captured=["g", ""], scoring="uptown")
    assert (results(game, "points"), results(game, "rank")) == ([1, 1], [2, 1])


def test_with_two_colours_each_seat_has_two_hands_and_plays_from_either():
    game = Game("blockers", deal=[BLOCKERS_FACES] * 4, two_colours=True)
    assert seen(game, 0)["hand"] == [f"{colour}-{face}" for colour in ("red", "blue") for face in "ABCDE"]
    assert seen(game, 1)["hand"] == [f"{colour}-{face}" for colour in ("green", "yellow") for face in "ABCDE"]
    game = after(game, "blue-A@A1", "green-A@A2", "blue-F@F1", "yellow-B@B1")
    assert [supply["pile_size"] for supply in seen(game)["colours"]] == [23, 22, 21, 22]


def test_with_two_colours_the_opponents_tiles_are_not_in_your_hand():
    game = Game("blockers", deal=[BLOCKERS_FACES] * 4, two_colours=True)
    assert refusal(game, "green-A@A1") == ("tile_not_in_hand", "green-A is not in your hand")


def test_with_two_colours_neither_own_colour_can_be_captured():
    game = blockers("rb", TWO_HANDS, two_colours=True)
    assert refusal(game, "red-A@A2")[0] == refusal(game, "blue-joker@A1")[0] == "own_tile"


def test_with_two_colours_groups_are_counted_for_each_colour():
    assert results(blockers("rbr gyy", TWO_HANDS, two_colours=True), "points") == [3, 2]


def test_with_two_colours_captures_of_both_count_together():
    game = blockers("", TWO_HANDS, captured=["ggy", ""], two_colours=True)
    assert results(game, "points") == [3, 0]


def test_with_two_colours_a_colour_down_to_four_tiles_is_closed():
    game = blockers("", TWO_HANDS.removeprefix("red-joker "), played=[24, 12, 0, 12], two_colours=True)
    assert refusal(game, "red-A@A1") == ("colour_closed", "red is down to four tiles and closed")
    assert {move.split("-")[0] for move in game.legal_moves()} == {"blue"}


def test_with_two_colours_the_game_has_96_moves():
    game = Game("blockers", seed=1, two_colours=True)
    game.play_out(seed=1)
    assert game.ply == 96
    assert [supply["hand_size"] for supply in seen(game)["colours"]] == [4, 4, 4, 4]
