"""Each rule of M on a small position. Seat 0 is to place, and a drawing starts at 0,0.

In a drawing `r10o` is red-10-circle; the other shapes are `#`, `^` and `x`, and `n` is brown.
"""

import pytest

from tests.engine.oracles import M_BOX
from tests.engine.positions import after, described, m, m_tiles, refusal, results, seen
from tilehall_engine import Game

# red-10-circle on 1,1 touches two tiles and matches each in one feature.
CORNER = """
    g40x r20#
    b10^ .
"""
# red-10-circle on 1,1 touches four tiles and matches each in one feature.
RING = """
    g40x r20# g30x
    b10^ .    y10#
    n40x g30o n30x
"""
FOUR_IN_A_ROW = "g20# b30^ y40x r20^"
SIX_IN_A_ROW = "r20# g30^ b40x y20^ n30# r40x"
# Matches none of STUCK_HAND.
LONE_TILE = "r10o"
STUCK_HAND = "g20# b30^ y40x n0"


def chips(game):
    return [seat["chips"] for seat in seen(game)["seats"]]


def cells(game):
    return [f"{tile['x']},{tile['y']}" for tile in seen(game)["tiles"]]


# Setting up


@pytest.mark.parametrize(("seats", "tiles"), [(2, 50), (3, 60), (4, 70), (5, 80), (6, 90)])
def test_a_game_uses_30_tiles_and_10_more_for_each_seat(seats, tiles):
    game = Game("m", seats, seed=1)
    assert seen(game)["pile_size"] == tiles - 5 - 4 * seats
    assert chips(game) == [6] * seats


def test_the_deal_gives_the_staircase_then_the_hands_then_the_pile():
    game = Game("m", deal=[M_BOX[:50]])
    assert cells(game) == ["0,0", "1,0", "1,1", "2,1", "2,2"]
    assert [tile["tile"] for tile in seen(game)["tiles"]] == M_BOX[:5]
    assert [seen(game, seat)["hand"] for seat in (0, 1)] == [M_BOX[5:9], M_BOX[9:13]]
    assert game.to_move == 0
    assert seen(after(game, f"{M_BOX[5]}@-1,0"), 0)["hand"] == [*M_BOX[6:9], M_BOX[13]]


# Placing


@pytest.mark.parametrize("tile", ["red-20-square", "green-10-square", "green-20-circle"])
def test_one_shared_colour_value_or_shape_is_a_match(tile):
    game = m(LONE_TILE, "r20# g10# g20o")
    placements = [move for move in game.legal_moves() if move.startswith(tile)]
    assert placements == [f"{tile}@{cell}" for cell in ("0,-1", "-1,0", "1,0", "0,1")]


def test_a_tile_must_match_every_adjacent_tile():
    game = m(CORNER, "r30o y30o")
    message = "red-30-circle shares no colour, value or shape with blue-10-triangle on 0,1"
    assert refusal(game, "red-30-circle@1,1") == ("tile_does_not_match", message)
    assert refusal(game, "yellow-30-circle@1,1")[1].endswith(
        "red-20-square on 1,0 or blue-10-triangle on 0,1"
    )


def test_two_zeros_match_in_value_but_not_in_shape():
    game = after(m("r0", "g0"), "green-0@1,0")
    assert (seen(game)["phase"], cells(game)) == ("place", ["0,0", "1,0"])


def test_two_zeros_of_one_colour_match_in_two_features():
    assert seen(after(m("r0", "r0"), "red-0@1,0"))["marked"] == ["0,0", "1,0"]


def test_both_zeros_of_a_colour_list_each_move_once():
    assert m(LONE_TILE, "r0 r0").legal_moves() == ["red-0@0,-1", "red-0@-1,0", "red-0@1,0", "red-0@0,1"]
    assert m(LONE_TILE, "g0 g0").legal_moves() == ["discard:green-0"]
    assert m(LONE_TILE, "g0 g0", passing="exchange").legal_moves() == ["exchange:green-0"]


def test_only_a_tile_in_the_hand_can_be_placed():
    assert refusal(m(LONE_TILE, "r20#"), "red-0@1,0") == ("tile_not_in_hand", "red-0 is not in your hand")


def test_a_tile_cannot_cover_another():
    assert refusal(m(LONE_TILE, "r0"), "red-0@0,0") == ("cell_occupied", "0,0 already holds a tile")


@pytest.mark.parametrize("cell", ["1,1", "2,0", "8,0", "1,8", "-7,0", "99999,-99999"])
def test_a_tile_must_share_an_edge_with_the_layout(cell):
    assert refusal(m(LONE_TILE, "r0"), f"red-0@{cell}") == (
        "not_adjacent",
        f"{cell} is not beside the layout",
    )


@pytest.mark.parametrize(
    ("layout", "cell"),
    [(SIX_IN_A_ROW, cell) for cell in ("-1,0", "6,0")]
    + [(SIX_IN_A_ROW.replace(" ", "\n"), cell) for cell in ("0,-1", "0,6")],
)
def test_the_layout_must_fit_in_six_by_six(layout, cell):
    message = f"a tile on {cell} would stretch the layout past 6×6"
    assert refusal(m(layout, "r0"), f"red-0@{cell}") == ("layout_too_large", message)


def test_the_window_drifts_as_tiles_are_taken_and_cells_keep_their_names():
    game = m(SIX_IN_A_ROW, "r20o r0", passing="exchange")
    game = after(game, "red-20-circle@0,1", "take@0,1", "take@0,0")
    assert cells(game) == ["1,0", "2,0", "3,0", "4,0", "5,0"]
    exchange = game.legal_moves()[-1]
    assert cells(after(game, exchange, "red-0@6,0"))[-1] == "6,0"


def test_a_placement_that_scores_no_line_passes_the_turn_to_the_left():
    game = after(m(LONE_TILE, "r20#", seats=3), "red-20-square@-1,0")
    assert (game.to_move, seen(game)["phase"], seen(game)["last_placed"]) == (1, "place", "-1,0")


def test_a_seat_that_can_place_may_not_discard():
    message = "you may discard only when none of your tiles can be placed"
    assert refusal(m(LONE_TILE, "g20# r0"), "discard:green-20-square") == ("placement_available", message)


def test_a_seat_with_no_placement_discards_face_up_and_draws():
    game = m(LONE_TILE, STUCK_HAND)
    assert game.legal_moves() == [f"discard:{tile}" for tile in m_tiles(STUCK_HAND)]
    game = after(game, "discard:brown-0")
    state = seen(game, 0)
    assert (state["discarded"], state["pile_size"], len(state["hand"]), game.to_move) == (
        ["brown-0"],
        9,
        4,
        1,
    )


# Chips


def test_one_adjacent_tile_earns_no_chip():
    assert chips(after(m(LONE_TILE, "r0", seats=3), "red-0@1,0")) == [6, 6, 6]


def test_each_further_adjacent_tile_earns_a_chip_from_the_right_neighbour():
    assert chips(after(m(CORNER, "r10o", seats=3), "red-10-circle@1,1")) == [7, 6, 5]
    assert chips(after(m(RING, "r10o", seats=3), "red-10-circle@1,1")) == [9, 6, 3]


def test_chips_that_the_right_neighbour_lacks_are_paid_round_the_table():
    game = m(RING, "r10o", seats=5, chips=[20, 4, 5, 0, 1])
    assert chips(after(game, "red-10-circle@1,1")) == [23, 4, 3, 0, 0]


def test_chips_that_nobody_has_are_not_paid():
    game = m(RING, "r10o", seats=3, chips=[17, 1, 0])
    assert described(game, "red-10-circle@1,1")["chips"] == 1
    assert chips(after(game, "red-10-circle@1,1")) == [18, 0, 0]


# Lines


def test_a_line_of_four_does_not_score():
    assert seen(after(m("b30^ y40x r20^", "r10o"), "red-10-circle@3,0"))["phase"] == "place"


def test_a_line_of_five_scores_and_is_marked_with_no_move():
    game = after(m(FOUR_IN_A_ROW, "r10o"), "red-10-circle@4,0")
    assert (seen(game)["phase"], game.to_move) == ("take", 0)
    assert seen(game)["marked"] == ["0,0", "1,0", "2,0", "3,0", "4,0"]


def test_a_gap_ends_a_line():
    layout = """
        g20# .    b30^ y40x r20^
        g30# g40# b40# .    .
    """
    assert seen(after(m(layout, "r10o"), "red-10-circle@5,0"))["phase"] == "place"


@pytest.mark.parametrize("neighbour", ["r10#", "r20o", "g10o"])
def test_a_match_in_two_features_scores_that_line_only(neighbour):
    game = m(f"g40x {neighbour}\nb10^ .", "r10o")
    [line] = described(game, "red-10-circle@1,1")["lines"]
    assert (line["direction"], line["cells"]) == ("column", ["1,0", "1,1"])
    assert seen(after(game, "red-10-circle@1,1"))["marked"] == ["1,0", "1,1"]


def test_a_match_in_two_features_further_along_the_line_does_not_score():
    assert seen(after(m("r10# r20^", "r10o"), "red-10-circle@2,0"))["phase"] == "place"


@pytest.mark.parametrize(("direction", "marked"), [("row", ["0,1", "1,1"]), ("column", ["1,0", "1,1"])])
def test_when_both_lines_score_the_placer_marks_one(direction, marked):
    game = after(m("g40x r10#\nr20o .", "r10o r0"), "red-10-circle@1,1")
    assert (game.to_move, game.legal_moves()) == (0, ["mark:row", "mark:column"])
    [line] = described(game, f"mark:{direction}")["lines"]
    assert (line["direction"], line["cells"]) == (direction, marked)
    assert (
        refusal(game, "take@1,1") == refusal(game, "red-0@2,1") == ("wrong_phase", "this is the mark phase")
    )
    game = after(game, f"mark:{direction}")
    assert (game.to_move, seen(game)["phase"], seen(game)["marked"]) == (0, "take", marked)


def test_marks_and_takes_are_refused_in_the_place_phase():
    game = m(CORNER, "r0")
    assert (
        refusal(game, "mark:row") == refusal(game, "take@1,0") == ("wrong_phase", "this is the place phase")
    )


# Taking


def takers(game):
    order = []
    while seen(game)["phase"] == "take":
        order.append(game.to_move)
        game.play(game.legal_moves()[0])
    return order


def test_taking_starts_with_the_placer_and_goes_round_to_the_right():
    assert takers(after(m(FOUR_IN_A_ROW, "r10o", seats=3), "red-10-circle@4,0")) == [0, 2, 1, 0]


def test_after_the_taking_the_placers_left_neighbour_places():
    game = after(m(FOUR_IN_A_ROW, "r10o", seats=4), "red-10-circle@4,0")
    takers(game)
    assert (game.to_move, seen(game)["marked"], seen(game)["scoring_lines"]) == (1, [], [])


def test_the_new_tile_can_be_taken_and_is_kept_face_up():
    game = after(m(FOUR_IN_A_ROW, "r10o"), "red-10-circle@4,0")
    assert described(game, "take@4,0")["tile"] == "red-10-circle"
    assert seen(after(game, "take@4,0"))["seats"][0]["taken"] == ["red-10-circle"]


def test_a_seat_must_take():
    game = after(m(FOUR_IN_A_ROW, "r10o r0"), "red-10-circle@4,0")
    for move in ("red-0@5,0", "discard:red-0", "mark:row"):
        assert refusal(game, move) == ("wrong_phase", "this is the take phase")


@pytest.mark.parametrize("cell", ["0,1", "3,3", "-40,0"])
def test_only_a_marked_tile_can_be_taken(cell):
    game = after(m("g40x r10#\nb10^ .", "r10o"), "red-10-circle@1,1")
    assert refusal(game, f"take@{cell}") == ("cell_not_marked", f"{cell} is not a marked tile")


def test_a_take_may_not_disconnect_the_layout():
    game = after(m(FOUR_IN_A_ROW, "r10o"), "red-10-circle@4,0")
    assert game.legal_moves() == ["take@0,0", "take@4,0"]
    assert refusal(game, "take@2,0") == ("disconnects_layout", "taking 2,0 would disconnect the layout")


def test_a_take_may_leave_a_gap_in_the_line_and_the_rest_stays_marked():
    layout = """
        r20# r30^ r40x
        g10# r10^ .
    """
    game = after(m(layout, "r10o"), "red-10-circle@2,1", "take@1,1")
    assert game.legal_moves() == ["take@0,1", "take@2,1"]


def test_the_last_tile_on_the_table_stays():
    game = after(m("r10#", "r10o"), "red-10-circle@1,0", "take@0,0")
    assert (cells(game), seen(game)["phase"]) == (["1,0"], "place")


def test_the_taking_ends_when_every_marked_tile_holds_the_layout_together():
    game = after(m("g40x\nr10#\nb30^", "r10o"), "red-10-circle@1,1", "take@1,1")
    assert (cells(game), seen(game)["phase"]) == (["0,0", "0,1", "0,2"], "place")


# The end and the score


def test_the_game_ends_when_the_hands_are_empty_and_the_last_taking_is_done():
    game = after(m("r10#", "r10o", pile=0, other_hands=0), "red-10-circle@1,0")
    assert not game.is_over
    game = after(game, "take@0,0")
    assert (game.is_over, game.to_move, game.legal_moves()) == (True, None, [])
    assert refusal(game, "take@1,0") == ("game_over", "the game is over")


def test_hands_are_played_out_after_the_pile_is_empty():
    game = after(m(LONE_TILE, "r20# r0", pile=0, other_hands=2), "red-0@1,0")
    assert (game.is_over, seen(game, 0)["hand"]) == (False, ["red-20-square"])


def test_the_two_highest_colours_count_plus_the_others_minus_and_each_chip_10():
    game = m(LONE_TILE, "r0", taken=["g20# b40x g30^ y30o n10o r0", ""], chips=[2, 10])
    assert results(game, "points") == [50 + 40 - 30 - 10 + 20, 100]
    totals = [("green", 50), ("blue", 40), ("yellow", -30), ("brown", -10)]
    assert results(game, "breakdown")[0] == {
        "game": "m",
        "colours": [{"colour": colour, "points": points} for colour, points in totals],
        "chip_points": 20,
    }


def test_of_three_equal_colours_only_two_count_plus():
    assert results(m(LONE_TILE, "r0", taken=["g20# b20# y20#", ""], chips=[0, 12]), "points")[0] == 20


def test_the_most_points_win_and_equal_points_share_the_rank():
    game = m(LONE_TILE, seats=3, pile=0, other_hands=0, taken=["g20#", "", ""], chips=[5, 6, 7])
    assert (results(game, "rank"), game.score()["winners"]) == ([1, 3, 1], [0, 2])


# Options


def test_with_trigger_both_neither_length_nor_a_double_match_scores_alone():
    assert seen(after(m(FOUR_IN_A_ROW, "r10o", trigger="both"), "red-10-circle@4,0"))["phase"] == "place"
    assert seen(after(m("r10#", "r10o", trigger="both"), "red-10-circle@1,0"))["phase"] == "place"


def test_with_trigger_both_a_long_line_with_a_double_match_scores():
    assert seen(after(m(FOUR_IN_A_ROW, "r20o", trigger="both"), "red-20-circle@4,0"))["phase"] == "take"


def test_with_trigger_both_the_double_match_may_lie_outside_the_long_line():
    game = m(f"{FOUR_IN_A_ROW}\n. . . n40# r10#", "r10o", trigger="both")
    assert [line["direction"] for line in described(game, "red-10-circle@4,0")["lines"]] == ["row"]


def test_with_take_order_left_taking_goes_round_to_the_left():
    game = after(m(FOUR_IN_A_ROW, "r10o", seats=3, take_order="left"), "red-10-circle@4,0")
    assert takers(game) == [0, 1, 2, 0]
    assert game.to_move == 1


def test_an_exchange_needs_its_option():
    message = 'exchanging needs the option passing: "exchange"'
    assert refusal(m(LONE_TILE, STUCK_HAND), "exchange:brown-0") == ("exchange_not_allowed", message)


def test_an_exchange_pays_the_right_neighbour_and_puts_the_tile_under_the_pile_for_all_to_see():
    game = m(LONE_TILE, "r0 r20#", seats=3, passing="exchange")
    assert described(game, "exchange:red-0")["chips"] == -1
    game = after(game, "exchange:red-0")
    assert (chips(game), game.to_move) == ([5, 6, 7], 1)
    assert (seen(game)["pile_bottom"], seen(game)["pile_size"], len(seen(game, 0)["hand"])) == (
        ["red-0"],
        10,
        2,
    )


def test_an_exchanged_tile_is_known_in_the_hand_that_draws_it_until_it_is_played():
    game = after(m(LONE_TILE, "r20# r0", pile=1, passing="exchange"), "exchange:red-20-square")
    game = after(game, game.legal_moves()[-1])
    assert [seat["known_hand"] for seat in seen(game)["seats"]] == [[], ["red-20-square"]]
    game = after(game, "red-0@1,0", "red-20-square@-1,0")
    assert seen(game)["seats"][1]["known_hand"] == []


def test_playing_an_exchanged_zero_does_not_betray_its_twin():
    game = m(LONE_TILE, "r0 r20# r0", pile=2, passing="exchange")
    for move in ("exchange:red-0", "red-20-square@-1,0"):
        game.play(move)
        game.play(game.legal_moves()[-1])
    assert seen(game)["seats"][0]["known_hand"] == ["red-0"]
    game.play("red-0@1,0")
    assert "red-0" in seen(game, 0)["hand"]
    assert "red-0" not in seen(game)["seats"][0]["known_hand"]


def test_a_seat_that_can_place_needs_a_chip_to_exchange():
    game = m(LONE_TILE, "r0", chips=[0, 12], passing="exchange")
    message = "an exchange costs a chip when you could place a tile, and you have none"
    assert refusal(game, "exchange:red-0") == ("no_chip", message)


def test_a_seat_with_no_placement_pays_for_an_exchange_only_if_it_has_a_chip():
    for before, paid in (([0, 12], [0, 12]), ([1, 11], [0, 12])):
        assert (
            chips(after(m(LONE_TILE, STUCK_HAND, chips=before, passing="exchange"), "exchange:brown-0"))
            == paid
        )


def test_a_seat_that_can_exchange_may_not_discard():
    message = "you must exchange, not discard, while the pile has tiles"
    game = m(LONE_TILE, STUCK_HAND, passing="exchange")
    assert refusal(game, "discard:brown-0") == ("exchange_available", message)


def test_with_an_empty_pile_a_discard_replaces_the_exchange():
    game = m(LONE_TILE, STUCK_HAND, pile=0, passing="exchange")
    message = "the pile is empty, so there is nothing to exchange with"
    assert refusal(game, "exchange:brown-0") == ("pile_empty", message)
    assert "discard:brown-0" in game.legal_moves()


@pytest.mark.parametrize("seats", [2, 6])
def test_two_exchanges_for_each_seat_in_a_row_end_the_game(seats):
    game = Game("m", seats, seed=1, passing="exchange")
    while not game.is_over:
        assert game.play(game.legal_moves()[-1]).startswith("exchange:")
    assert game.ply == 2 * seats


def test_a_placement_starts_the_count_of_exchanges_anew():
    game = after(m(LONE_TILE, "r0 g0", passing="exchange"), "exchange:green-0")
    game = after(game, game.legal_moves()[-1])
    assert seen(game)["exchanges_in_a_row"] == 2
    assert seen(after(game, "red-0@1,0"))["exchanges_in_a_row"] == 0
