import json
from pathlib import Path

import pytest

from tests.kit.test_replay import play, save
from tilehall_engine import COMPILED
from tilehall_engine.analysis import analyse
from tilehall_engine.bots.training import Training

PLIES = 14 if COMPILED else 4


def test_it_shows_the_course_of_a_game_and_its_costliest_moves(tilehall):
    record, _ = play("blockers", PLIES)
    save(record)
    moves = analyse(record)
    worst = max(moves, key=lambda move: move["loss"])
    shown = tilehall("analyse", "game.json", "--top", 1).stdout
    assert r"Zoë \x1b[2J[red] (seat 0)" in shown
    assert f"Seat 0 forfeited at ply {PLIES}: resigned" in shown
    _, row = shown.split("The costliest moves:\n")[1].split("\n\n")[0].splitlines()
    ply, seat, move, _, better, _, loss = row.split()
    assert (int(ply), int(seat), move, better) == (worst["ply"], worst["seat"], worst["move"], worst["best"])
    assert loss == f"{worst['loss']:.1%}"
    first = shown.split("could judge them:\n")[1].splitlines()[1].split()
    chances = [f"{chance:.0%}" for chance in moves[0]["win_chances"]]
    assert first[:7] == ["0", "0", record["moves"][0], "1", chances[0], "0", chances[1]]


def test_it_prints_one_seats_moves_as_json_from_standard_input(tilehall):
    record, _ = play("m", 4)
    printed = tilehall("analyse", "-", "--json", "--seat", 1, input=json.dumps(record)).stdout
    assert json.loads(printed) == {"moves": [move for move in analyse(record) if move["seat"] == 1]}


def test_a_game_of_no_moves_says_so(tilehall):
    save(play("m", 0)[0])
    assert tilehall("analyse", "game.json").stdout.endswith("There is no move to analyse.\n")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["missing.json"], "missing.json: No such file"),
        (["notes.txt"], "notes.txt: not valid JSON"),
        (["game.json", "--seat", 2], "the seats are 0 to 1, not 2"),
    ],
)
def test_bad_input_gets_one_line(tilehall, write, arguments, cause):
    save(play("m", 0)[0])
    write("notes.txt", "why did I lose?")
    (line,) = tilehall("analyse", *arguments, status=1).stderr.splitlines()
    assert cause in line


@pytest.mark.skipif(not COMPILED, reason="takes a minute uncompiled")
def test_training_repeats_from_its_seed_and_prints_a_learning_curve(tilehall):
    shown = tilehall("train", "blockers", "--games", 8, "--out", "weights").stdout
    assert "blockers: win share against greedy" in shown
    assert shown.splitlines()[-2].split()[0] == "8"
    again = Training("blockers", seed=1)
    assert list(again.run(8)) == [8]
    assert Path("weights/blockers.weights").read_bytes() == again.network.to_bytes()


def test_training_refuses_what_it_could_not_finish(tilehall, write):
    write("file", "")
    assert "there is no game 'chess'" in tilehall("train", "chess", "--out", "weights", status=2).stderr
    assert "cannot write to file/weights" in tilehall("train", "--out", "file/weights", status=1).stderr
