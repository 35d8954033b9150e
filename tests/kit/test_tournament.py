"""`tilehall tournament`, the local one."""

import json
import math
import shlex
import signal
from collections import Counter, defaultdict
from pathlib import Path

import pytest

from tests.kit.support import without_times
from tests.support.server import eventually
from tilehall.arena.tournament import Director, Tournament, run_tournament, seed_in
from tilehall.common.files.records import read_record


@pytest.fixture
def tournament(tilehall):
    return lambda *arguments: json.loads(tilehall("tournament", "--json", "-j", 1, *arguments).stdout)


def records_in(folder):
    return sorted(Path(folder).glob("*.json"))


def test_the_standings_add_up_duplicate_deals_of_balanced_groups(tournament):
    bots = ["best=greedy", *(f"r{number}=random" for number in range(6))]
    report = tournament(*bots, "--seats", 3, "--games-each", 18, "--seed", 1, "--records", "out")
    records = list(map(read_record, records_in("out")))
    assert report["games_played"] == report["games_planned"] == len(records) == 42

    seatings, wins = defaultdict(list), Counter()
    for record in records:
        names = [seat["name"] for seat in record["seats"]]
        seatings[str(record["deal"])].append(names)
        for seat in record["score"]["winners"]:
            wins[names[seat]] += 1 / len(record["score"]["winners"])
    for rotations in seatings.values():
        assert all(sorted(seat) == sorted(rotations[0]) for seat in zip(*rotations, strict=True))
    assert {cell["games"] for row in report["crosstable"] for cell in row["against"]} == {6}
    for standing in report["standings"]:
        assert standing["games"] == 18 and standing["win_share"] == pytest.approx(wins[standing["name"]] / 18)
        assert standing["interval"][0] <= standing["win_share"] <= standing["interval"][1]
    assert report["standings"][0]["name"] == report["ratings"][0]["name"] == "best"


def test_of_two_equal_bots_the_one_with_more_wins_is_rated_higher(tournament):
    report = tournament("a=greedy", "b=greedy", "--seed", 6)
    shares = {standing["name"]: standing["win_share"] for standing in report["standings"]}
    better, worse = report["ratings"]
    odds = shares[better["name"]] / shares[worse["name"]]
    assert odds > 1 and better["rating"] - worse["rating"] == pytest.approx(400 * math.log10(odds), abs=1)


def test_the_tables_tell_equal_specs_apart(tilehall):
    result = tilehall("tournament", "random", "greedy", "random", "--games-each", 12, "--seed", 1, "-j", 1)
    lines = result.stdout.splitlines()
    assert lines[0] == "Blockers, 3 bots, 18 games (9 deals in 2 rotations), seed 1"
    assert lines[3].startswith("1. greedy ") and result.stdout.count(" random #2 ") == 2
    assert result.stderr.endswith("Played 18 of 18 games.\n")


def test_it_carries_on_from_its_records_to_the_same_result(tilehall, tournament, write, launch):
    write(
        "bot.py",
        """
        import os, pathlib, random, time
        games = set()
        def choose(view):
            games.add(view["id"])
            if len(games) == 2 and "STALL" in os.environ and pathlib.Path("begun").exists():
                pathlib.Path("stuck").touch()
                time.sleep(60)
            if len(games) == 4:
                pathlib.Path("begun").touch()
            return random.choice(view["legal_moves"])
        """,
    )
    arguments = ["bot.py:choose", "random", "greedy", "--games-each", 8]
    running = launch("tournament", *arguments, "--records", "cup", "--json", "-j", 1, STALL="1")
    eventually(lambda: Path("stuck").exists() and len(records_in("cup")) >= 7)
    running.send_signal(signal.SIGINT)
    partial = json.loads(running.finish(130))
    assert 0 < partial["games_played"] < 12 and partial["games_played"] % 2 == 0
    kept = {path: path.read_text() for path in records_in("cup")}

    assert tournament(*arguments, "--records", "cup") == tournament(
        *arguments, "--records", "whole", "--seed", partial["seed"]
    )
    assert all(path.read_text() == text for path, text in kept.items())
    assert list(map(without_times, records_in("cup"))) == list(map(without_times, records_in("whole")))


def test_a_folder_with_other_settings_or_damaged_records_is_refused(tilehall, tournament):
    arguments = ["random", "greedy", "--games-each", 2, "--records", "cup"]
    report = tournament(*arguments, "--seed", 1)
    for change, message in [
        (["--seed", 2], "--seed 1"),
        (["random"], "the bots"),
        (["--game", "m"], "the rules"),
    ]:
        assert f"was begun with {message}" in tilehall("tournament", *arguments, *change, status=1).stderr
    first, second = records_in("cup")
    first.write_text("")
    assert "Remove the file" in tilehall("tournament", *arguments, status=1).stderr
    first.write_text(second.read_text())
    assert tournament(*arguments, "--yes") == report


def test_a_forfeit_comes_with_the_command_that_repeats_it(tilehall, tournament, write):
    write("bot.py", "def choose(view): return 1 / 0")
    report = tournament("random", "bad=bot.py:choose", "greedy", "--games-each", 4, "--game", "m")
    assert [forfeit["bot"] for forfeit in report["forfeits"]] == ["bad"] * 4
    last = report["forfeits"][-1]
    assert f"Game {last['game']}, ply {last['ply']}, " in tilehall(*shlex.split(last["replay"])[1:]).stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--seats", 3], "3 seats need as many bots, not 2"),
        (["--seats", 0], "Blockers takes 2 to 5 seats, not 0"),
        (["cmd:true"], "cannot load cmd:true"),
        (["--games-each", 10**12], "at most"),
        (["--seed", 1, "--only", 201], "the games are 1 to 200"),
    ],
)
def test_what_makes_no_tournament_is_refused_in_one_line(tilehall, arguments, message):
    [line] = tilehall("tournament", "random", "greedy", "-j", 1, *arguments, status=1).output.splitlines()
    assert message in line


@pytest.mark.parametrize("edited", ["bot.py", "helper.py", "weights/index.txt"])
def test_an_edited_bots_games_are_played_again_only_after_a_yes_and_are_kept(tilehall, write, edited):
    write(
        "bot.py",
        """
        from helper import pick
        def choose(view):
            open("calls.log", "a").write("x")
            return pick(view)
        """,
    )
    write("helper.py", "def pick(view): return view['legal_moves'][int(open('weights/index.txt').read())]")
    write("weights/index.txt", "0")
    write("calls.log", "")
    arguments = [
        "tournament",
        "a=bot.py:choose",
        "random",
        "greedy",
        "--games-each",
        4,
        "--records",
        "cup",
        "-j",
        1,
    ]
    tilehall(*arguments)
    before = list(map(read_record, records_in("cup")))
    write("unrelated.py", "")
    assert "holds 6 of the 6 games" in tilehall(*arguments).stderr

    Path("calls.log").rename("moved.log")
    assert "holds 6 of the 6 games" in tilehall(*arguments).stderr

    original = Path(edited).read_text()
    write(edited, original + "\n")
    for answer in ("", "n\n"):
        told = tilehall(*arguments, status=1, input=answer).stderr
        assert f"4 finished games would be set aside, and 4 played, because a has changed in {edited}" in told
        assert list(map(read_record, records_in("cup"))) == before and "--yes" in told
    tilehall(*arguments, input="y\n")
    after = list(map(read_record, records_in("cup")))
    for old, new in zip(before, after, strict=True):
        assert (old == new) == all(seat["bot"] for seat in old["seats"])

    for text, kept in [(original, before), (original + "\n", after)]:
        write(edited, text)
        assert "holds 6 of the 6 games" in tilehall(*arguments).stderr
        assert list(map(read_record, records_in("cup"))) == kept


def test_python_runs_a_tournament_and_carries_it_on():
    def run():
        cup = Tournament(
            {"game": "m"}, ["random", "greedy"], games_each=2, seed=seed_in(Path("cup"), "tournament")
        )
        return run_tournament(cup, Path("cup"), Director(jobs=1))

    assert run() == run() and len(records_in("cup")) == 2
