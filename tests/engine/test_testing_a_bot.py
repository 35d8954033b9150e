"""What a bot's own tests use: a match's view without a match, saved positions, types and forfeits' causes."""

import copy
import pickle
import subprocess
import sys
from pathlib import Path
from typing import get_args, get_type_hints

import pytest

from tests.engine.samples import every_setup, sample
from tilehall_engine import Game, GameView, IllegalMove, InvalidRequest, picture, shapes
from tilehall_engine.errors import SeatForfeited
from tilehall_engine.table import Player, check_record, import_record, open_table, views

OF_THE_TABLE = {"id", "deal_hash", "deadline"}


def finished_table(game="m"):
    table = open_table({"game": game}, [Player("ada"), Player("grace")], seed=3)
    while table.to_move is not None:
        table.advance(views.game_view(table, table.to_move)["legal_moves"][-1], 0)
    return table


@every_setup
def test_a_games_view_is_that_of_a_table_with_a_matchs_clock(number):
    played = sample(number)
    rules, players = {"game": played.game, **played.options}, [Player()] * played.seats
    table = open_table(rules, players, deal=played.deal, seconds_per_move=10)
    for game in played.positions(every=7):
        for move in played.moves[table.ply : game.ply]:
            table.advance(move, 0)
        for seat in (None, *range(game.seats)):
            ours, theirs = game.view(seat), views.game_view(table, seat)
            assert ours.keys() == theirs.keys()
            assert {field for field in ours if ours[field] != theirs[field]} <= OF_THE_TABLE


def test_a_view_is_the_same_whatever_is_hidden_and_is_the_callers_to_change():
    view = Game("blockers", seed=1).view()
    assert view == Game("blockers", seed=2).view()
    view["seats"][0]["name"] = view["id"] = "changed"
    assert view["seats"][1]["name"] is None
    assert "changed" not in str(Game("blockers").view())


@pytest.mark.parametrize("name", ["blockers", "m"])
def test_recent_moves_follow_every_way_to_move_and_to_copy(name):
    game = Game(name, 4, seed=1)
    moves = [game.play(game.legal_moves()[0]), game.act(game.legal_actions()[0])]
    twins = [game.copy(), copy.deepcopy(game), pickle.loads(pickle.dumps(game)), game.redeal(3, 1)]
    twins.append(Game.from_view(game.view(3)))
    game.play_out(1, moves=5)
    assert game.view()["recent_moves"][0]["ply"] == 6
    for twin in twins:
        assert [played["move"] for played in twin.view(3)["recent_moves"]] == moves


@pytest.mark.parametrize("name", ["blockers", "m"])
def test_a_game_from_a_record_has_the_true_hands_at_that_ply(name):
    table = finished_table(name)
    record = views.record(table)
    for ply in (0, 10, table.ply):
        for seat in (0, 1):
            ours, theirs = (
                Game.from_record(record, ply=ply).view(seat),
                views.replay(table, ply, seat)["game"],
            )
            for field in ("ply", "state", "legal_moves", "recent_moves", "score"):
                assert ours[field] == theirs[field]
    assert Game.from_record(record).is_over


def test_a_record_or_a_ply_that_gives_no_position_is_refused():
    record = views.record(finished_table())
    for ply in (-1, 1000, "3"):
        with pytest.raises(InvalidRequest, match="pl"):
            Game.from_record(record, ply)
    with pytest.raises(InvalidRequest, match="a record is a dict"):
        Game.from_record("game.json")
    with pytest.raises(InvalidRequest, match="this is no record"):
        Game.from_record(Game("m").view())
    with pytest.raises(IllegalMove) as refusal:
        Game.from_record({**record, "moves": [record["moves"][0], "take@9,9"]})
    assert refusal.value.path == "moves.1"


@pytest.mark.parametrize("cause", get_args(shapes.ForfeitReason.__value__))
def test_a_forfeit_keeps_its_cause_in_records_imports_and_pictures(cause):
    table = open_table({"game": "m"}, [Player("ada"), Player("grace"), Player()], seed=3)
    table.forfeit(0, cause, 0)
    with pytest.raises(SeatForfeited):
        table.play(0, "take@0,0", 0, 0)
    table.resign(1, 0)
    record = views.record(table)
    for opened in (check_record(record), import_record(record, "other", 5)):
        view = views.game_view(opened, None)
        assert [seat["forfeit"] for seat in view["seats"]] == [cause, "resigned", None]
    [line] = [line for line in picture(view, "text").splitlines() if line.endswith("ada")]
    assert ("resigned" in line) == (cause == "resigned")
    assert "_" not in line


def test_shapes_has_every_type_that_a_view_is_made_of():
    def parts(kind):
        if getattr(kind, "__module__", "").startswith("tilehall_engine") and not get_args(kind):
            yield kind
            inner = [kind.__value__] if hasattr(kind, "__value__") else get_type_hints(kind).values()
        else:
            inner = get_args(kind)
        for each in inner:
            yield from parts(each)

    found = {part for view in (GameView, shapes.BlockersView, shapes.MView) for part in parts(view)}
    assert {"MTile", "BlockersSupply", "MColour"} <= {part.__name__ for part in found}
    assert [part for part in found if getattr(shapes, part.__name__, None) is not part] == []


TYPED_BOTS = """
from tilehall_engine import BlockersView, Game, GameView, MView, bots, picture
from tilehall_engine.shapes import BlockersSupply, MTile, Record

def m(view: MView) -> str:
    tile: MTile = view["state"]["tiles"][view["score"]["seats"][0]["breakdown"]["chip_points"]]
    return m(Game.from_view(view).redeal(0).view(0)) + view["rules"]["trigger"] + any_game(view)

def blockers(view: BlockersView) -> str:
    groups = view["score"]["seats"][view["you"]]["breakdown"]["groups"]
    supply: BlockersSupply = view["state"]["colours"][groups]
    return view["rules"]["scoring"] + picture(view) + bots.choose("greedy", view)

def any_game(view: GameView) -> str:
    return any_game(Game.from_view(view).view(0))

def either(view: BlockersView | MView) -> int:
    return Game.from_view(view).view(view["you"])["ply"]

def test(record: Record) -> None:
    game = Game("m", seed=1)
    m(game.view(0))
    m(game.view(game.to_move))
    m(Game[MView].from_record(record, ply=3).view(0))
    blockers(Game("blockers", 3).view(0))
    blockers(Game("m").view(0))  # type: ignore[arg-type]
"""


@pytest.mark.slow
def test_a_bot_for_one_game_passes_strict_mypy_with_no_narrowing():
    command = [sys.executable, "-m", "mypy", "--strict", "-c", TYPED_BOTS]
    checked = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, encoding="utf-8")
    assert checked.returncode == 0, checked.stdout
