"""`Game` as a library: setting up, seeds, copies and printing."""

import copy
import json
import os
import pickle
import subprocess
import sys

import numpy as np
import pytest

import tilehall_engine
from tests.engine.oracles import BLOCKERS_FACES, M_BOX
from tests.engine.positions import after, blockers, m, seen
from tests.engine.samples import every_setup, sample
from tilehall_engine import Game, IllegalMove, InvalidRequest, Refusal
from tilehall_engine.errors import Conflict
from tilehall_engine.table import Player, open_table, views


@pytest.mark.skipif("EXPECT_ENGINE" not in os.environ, reason="EXPECT_ENGINE is not set")
def test_the_engine_runs_in_the_expected_mode():
    assert os.environ["EXPECT_ENGINE"] == ("compiled" if tilehall_engine.COMPILED else "interpreted")


def test_the_engine_imports_neither_the_server_nor_the_learning_libraries():
    script = "import sys, tilehall_engine.bots, tilehall_engine.table; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert not {"tilehall", "numpy", "gymnasium", "pettingzoo"} & set(loaded.stdout.split())


def test_options_have_their_defaults():
    assert Game("blockers").rules == {"game": "blockers", "scoring": "blockers", "two_colours": False}
    assert Game("m").rules == {"game": "m", "trigger": "either", "take_order": "right", "passing": "discard"}


def fault(*arguments, **options):
    with pytest.raises(InvalidRequest) as refused:
        Game(*arguments, **options)
    return f"{refused.value.path}: {refused.value}"


def test_a_game_that_cannot_be_set_up_names_the_fault():
    assert fault("go") == "rules.game: there is no game 'go': choose blockers or m"
    assert fault("blockers", 1) == "seats: Blockers takes 2 to 5 seats, not 1"
    assert fault("blockers", 6) == "seats: Blockers takes 2 to 5 seats, not 6"
    assert fault("m", 7) == "seats: M takes 2 to 6 seats, not 7"
    assert fault("m", "3") == "seats: M takes 2 to 6 seats, not '3'"
    assert (
        fault("m", scoring="uptown")
        == "rules.scoring: M has no option 'scoring', only trigger, take_order, passing"
    )
    assert fault("m", trigger="all") == "rules.trigger: trigger is 'either' or 'both', not 'all'"
    assert fault("blockers", two_colours=1) == "rules.two_colours: two_colours is False or True, not 1"
    assert fault("blockers", 3, two_colours=True) == "rules.two_colours: two_colours is for two seats, not 3"
    assert fault("m", seed=1, deal=[M_BOX[:50]]) == "seed: give a seed or a deal, not both"


@pytest.mark.parametrize("seed", [-1, 2**53, 2**64, 1.5, "7"])
def test_a_seed_is_an_integer_that_json_can_carry(seed):
    assert fault("m", seed=seed) == f"seed: a seed is an integer from 0 to {2**53 - 1}"


@pytest.mark.parametrize(
    ("deal", "message"),
    [
        ([], "deal: the deal needs 2 lists, one for each colour, not 0"),
        ([BLOCKERS_FACES] * 3, "deal: the deal needs 2 lists, one for each colour, not 3"),
        ([BLOCKERS_FACES, BLOCKERS_FACES[2:]], "deal.1: green lacks the tiles A, B"),
        ([[*BLOCKERS_FACES, "A"], BLOCKERS_FACES], "deal.0.28: red has the tile A twice"),
        ([BLOCKERS_FACES, ["B", *BLOCKERS_FACES[1:]]], "deal.1.1: green has the tile B twice"),
        ([["red-A", *BLOCKERS_FACES[1:]], BLOCKERS_FACES], "deal.0.0: 'red-A' is no tile of Blockers"),
    ],
)
def test_a_bad_deal_of_blockers_is_refused(deal, message):
    assert fault("blockers", deal=deal) == message


@pytest.mark.parametrize(
    ("deal", "message"),
    [
        ([M_BOX[:25], M_BOX[25:50]], "deal: a deal of M holds one list of tiles, not 2"),
        ([M_BOX[:49]], "deal.0: 2 seats need 50 tiles, not 49"),
        ([M_BOX], "deal.0: 2 seats need 50 tiles, not 90"),
        ([[*M_BOX[:49], "red-0"]], "deal.0.49: red-0 is dealt too often: the game has 2"),
        ([[*M_BOX[:49], "red-10-circle"]], "deal.0.49: red-10-circle is dealt too often: the game has 1"),
        ([["pink-0", *M_BOX[:49]]], "deal.0.0: 'pink-0' is no tile of M"),
    ],
)
def test_a_bad_deal_of_m_is_refused(deal, message):
    assert fault("m", deal=deal) == message


@pytest.mark.parametrize(
    ("name", "deal"), [("blockers", [BLOCKERS_FACES] * 2), ("m", [M_BOX[:50]])], ids=["blockers", "m"]
)
def test_a_deal_may_be_typed_in_any_case(name, deal):
    typed = [[f" {tile.swapcase()}" for tile in tiles] for tiles in deal]
    assert Game(name, deal=typed).view(0) == Game(name, deal=deal).view(0)


@pytest.mark.parametrize("name", ["blockers", "m"])
def test_without_a_seed_every_deal_is_new(name):
    assert len({str(Game(name, 5)) for _ in range(5)}) == 5


def test_a_seed_gives_the_same_deal_everywhere():
    assert seen(Game("blockers", seed=7), 0)["hand"] == ["G", "9", "2", "club", "5"]
    assert seen(Game("m", seed=7), 0)["hand"] == [
        "green-40-cross",
        "blue-30-triangle",
        "green-30-cross",
        "green-10-square",
    ]


@pytest.mark.parametrize("name", ["blockers", "m"])
@pytest.mark.parametrize(
    "duplicate", [Game.copy, copy.copy, copy.deepcopy], ids=["method", "copy", "deepcopy"]
)
def test_a_copy_is_independent_and_has_the_same_hidden_tiles(name, duplicate):
    game = Game(name, 3)
    twin, before = duplicate(game), str(game)
    twin.play_out(seed=1)
    assert str(game) == before
    game.play_out(seed=1)
    assert str(game) == str(twin)


@pytest.mark.parametrize("name", ["blockers", "m"])
def test_changing_a_view_changes_no_game(name):
    game = Game(name, seed=1)
    view = game.view(0)
    imagined, before = Game.from_view(view), copy.deepcopy(view)
    for part in (view["rules"], view["legal_moves"], view["state"]["hand"], view["score"]["seats"]):
        part.clear()
    assert game.view(0) == imagined.view(0) == before


def test_only_the_seat_to_move_is_shown_legal_moves_and_a_spectator_no_hand():
    game = Game("m", seed=1)
    assert game.view(0)["legal_moves"] == game.legal_moves()
    assert game.view(1)["legal_moves"] == game.view()["legal_moves"] == seen(game)["hand"] == []


@pytest.mark.parametrize("seat", [-1, 2, 2**70])
def test_a_view_needs_a_seat_of_the_game(seat):
    with pytest.raises(InvalidRequest, match="the seats are 0 to 1"):
        Game("m").view(seat)


@pytest.mark.parametrize(
    "error", [IllegalMove("no", "own_tile"), Conflict("no", "stale_ply"), InvalidRequest("no")], ids=repr
)
def test_errors_cross_to_another_process_whole(error):
    error.path = "moves.3"
    twin = pickle.loads(pickle.dumps(error))
    assert (type(twin), str(twin), vars(twin)) == (type(error), "no", vars(error))


def test_printing_blockers_draws_the_board_and_the_hands():
    lines = str(blockers("r ....g", captured=["g", ""])).splitlines()
    assert lines[:3] == [
        "   1 2 3   4 5 6   7 8 9",
        "A  r . .   . . .   . . .",
        "B  . . .   . g .   . . .    sun | moon | star",
    ]
    assert "seat 0: red, 21 to draw; captured green-triangle" in lines
    assert "> seat 0:   2 points, holds joker A 1 sun I" in lines


def test_printing_m_draws_the_layout_with_its_marks():
    lines = str(after(m("r10#\ng0", "r10o"), "red-10-circle@-1,0")).splitlines()
    assert [" ".join(line.split()) for line in lines[:3]] == [
        "y\\x -1 0",
        "0 [red 10o] [red 10#]",
        "1 . green 0",
    ]
    assert "seat 1: 6 chips; taken nothing" in lines


class Annotated(Game):
    def __init__(self, notes):
        super().__init__("m", seed=1)
        self.notes = notes


def through_pickle(value):
    return pickle.loads(pickle.dumps(value))


@every_setup
def test_a_pickled_game_has_the_same_position_and_future(number):
    played = sample(number)
    game = played.start()
    for move in played.moves[: 7 * number % len(played.moves)]:
        game.play(move)
    for original in (game, Game.from_view(game.view(0))):
        twin = through_pickle(original)
        assert all(twin.view(seat) == original.view(seat) for seat in range(game.seats))
        twin.play_out(seed=1)
        original.play_out(seed=1)
        assert through_pickle(twin).view(0) == original.view(0)


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, through_pickle])
def test_a_subclass_keeps_its_type_and_attributes(duplicate):
    game = Annotated(["a note"])
    twin = duplicate(game)
    assert (type(twin), twin.notes, str(twin)) == (Annotated, ["a note"], str(game))
    assert (twin.notes is game.notes) == (duplicate is copy.copy)


@pytest.mark.parametrize("duplicate", [copy.copy, copy.deepcopy, through_pickle])
def test_a_copy_of_a_table_goes_on_by_itself(duplicate):
    table = open_table(
        {"game": "m"}, [Player("ada"), Player(open=True), Player()], seed=1, seconds_per_move=9
    )
    table.join(None, "grace", "claim", now=5)
    for now in range(6, 12):
        table.advance(views.position_view(table, table.to_move)["legal_moves"][0], now)
    table.forfeit(2, "timeout", 20)
    twin, before = duplicate(table), views.game_view(table, 1)
    assert views.game_view(twin, 1) == before
    twin.advance(views.position_view(twin, twin.to_move)["legal_moves"][0], 30)
    assert (twin.ply, views.game_view(table, 1)) == (7, before)


def test_numpys_values_count_as_pythons():
    game = Game(np.str_("blockers"), np.int64(2), seed=np.uint32(7), two_colours=np.True_)
    plain = Game("blockers", seed=7, two_colours=True)
    assert json.dumps(game.view(np.int8(1))) == json.dumps(plain.view(1))
    for move in (np.str_, np.array, lambda move: np.array([move])):
        assert game.play(move(game.legal_moves()[0])) == plain.play(plain.legal_moves()[0])
    assert str(Game.from_view(game.view(0), np.int64(3))) == str(Game.from_view(game.view(0), 3))
    game.play_out(np.int64(1))
    plain.play_out(1)
    assert str(game) == str(plain)
    for deal in (np.array([M_BOX[:50]]), (tuple(M_BOX[:50]),)):
        assert str(Game("m", deal=deal)) == str(Game("m", deal=[M_BOX[:50]]))


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda game: game.play(3), "a move is a string, as in legal_moves, not 3"),
        (lambda game: game.parse_move(game.describe_moves()[0]), "a move is a string"),
        (lambda game: game.view("0"), "the seats are 0 to 1, not '0'"),
        (lambda game: Game.from_view(json.dumps(game.view(0))), "a view is a dict"),
        (lambda game: Game.from_view(game.view(0)["state"]), "it lacks 'rules'"),
        (lambda game: Game("m", deal=M_BOX[:50]), "a list of lists of tiles"),
        (lambda game: Game("m", deal=[range(50)]), "with strings"),
    ],
)
def test_a_value_of_the_wrong_kind_is_named(mistake, message):
    with pytest.raises(Refusal, match=message):
        mistake(Game("m"))
