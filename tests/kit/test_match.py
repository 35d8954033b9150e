import json
import subprocess
from collections import Counter
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest

from tests.kit.support import without_times
from tests.support.server import TILEHALL
from tilehall.arena.dispatch import Dispatcher
from tilehall.arena.match import Match, Sprt, run_match
from tilehall.cli._terminal.tables import estimate_text
from tilehall.common.competition.intervals import estimate_mean, estimate_share
from tilehall.common.files.records import read_record
from tilehall_engine import InvalidRequest


def test_the_report_adds_up_its_records(match):
    bots = ["random", "greedy", "random"]
    report = match("--game", "m", "--passing", "exchange", *bots, "--games", 16, "--records", "out")
    records = [read_record(path) for path in sorted(Path("out").iterdir())]
    assert (report["games"], report["deals"], len(records)) == (18, 6, 18)
    assert report["rules"] == records[0]["rules"] and report["rules"]["passing"] == "exchange"

    seats = [[seat["bot"] for seat in record["seats"]].index("greedy") for record in records]
    for first in range(0, 18, 3):
        assert sorted(seats[first : first + 3]) == [0, 1, 2]
        assert records[first]["deal"] == records[first + 1]["deal"] == records[first + 2]["deal"]
    assert len({str(record["deal"]) for record in records}) == 6

    greedy = report["bots"][1]
    results = [record["score"]["seats"][seat] for record, seat in zip(records, seats, strict=True)]
    for column in ("points", "rank"):
        assert greedy[column]["mean"] == pytest.approx(sum(result[column] for result in results) / 18)
    assert sum(bot["win_share"]["mean"] for bot in report["bots"]) == pytest.approx(1)
    assert sum(bot["moves"] for bot in report["bots"]) == sum(len(record["moves"]) for record in records)
    assert greedy["win_share"]["low"] < greedy["win_share"]["mean"] > 0.5


def test_every_bot_gets_every_neighbour():
    plan = Match({"game": "m"}, ["random"] * 4, games=1200, seed=1)
    seatings = [plan.seating(number) for number in plan.numbers]
    on_the_right = Counter(seating[seating.index(0) - 1] for seating in seatings)
    assert all(300 < on_the_right[bot] < 500 for bot in (1, 2, 3))


def test_a_seed_repeats_on_any_number_of_cores(match, write):
    write(
        "dice.py",
        """
        import random
        SKIP = random.randrange(1000)
        def choose(view):
            moves = list(set(view["legal_moves"]))
            return moves[(SKIP + random.randrange(1000)) % len(moves)]
        """,
    )
    for jobs in (1, 2):
        match("dice.py:choose", "random", "--games", 8, "--records", jobs, "-j", jobs)
    one, two = ([without_times(path) for path in sorted(Path(jobs).iterdir())] for jobs in "12")
    assert one == two
    assert len({str(record["moves"]) for record in one}) == 8


def test_the_table_names_bots_as_they_are_written(tilehall, write):
    write("[bold]bot.py", "def choose(view): return view['legal_moves'][0]")
    result = tilehall("match", "[bold]bot.py:choose", "random", "--two-colours", "--games", 10, "-j", 1)
    heading, _, columns, first, second, *_ = result.stdout.splitlines()
    assert heading.startswith("Blockers (two_colours=true), 10 games (5 deals in 2 rotations), seed ")
    assert first.startswith("[bold]bot.py:choose ") and "±" in first
    assert len(columns) == len(first) == len(second)
    assert result.stderr == ""


@pytest.mark.parametrize(
    ("bots", "verdict"), [(["greedy", "random"], "better"), (["random", "greedy"], "not_better")]
)
def test_sprt_stops_once_it_is_settled(bots, verdict):
    report = run_match(Match({"game": "blockers"}, bots, games=10_000, seed=1, sprt=Sprt()), jobs=1)
    assert report.sprt.verdict == verdict
    assert report.games < 100


def test_sprt_is_undecided_at_the_limit(tilehall):
    assert "not yet settled" in tilehall("match", "greedy", "greedy", "--sprt", "--games", 4, "-j", 1).stdout


def test_records_are_never_overwritten(tilehall, write):
    write("out/m-5-00002.json", "precious")
    result = tilehall("match", "--game", "m", "random", "random", "--seed", 5, "--records", "out", status=1)
    assert "m-5-00002.json is from an earlier match" in result.stderr
    assert [path.read_text() for path in Path("out").iterdir()] == ["precious"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "Blockers takes 2 to 5 seats, not 1"),
        (["gredy"], "there is no bot 'gredy': give random, greedy"),
        (["bot.py:"], "name the function too, as in bot.py:choose"),
        (["gone.py:choose"], "there is no file gone.py"),
        (["gone\x1b[2J.py:choose"], r"there is no file gone\x1b[2J.py"),
        (["pkg.bot"], "name the function too, as in pkg.bot:choose"),
        (["bot.py:choose(depth=3)"], "parameters follow commas, as in bot.py:choose,depth=3"),
        (["bot:choose,depth"], "a parameter is written ,KEY=VALUE, not ,depth"),
        (["depth=3"], "a parameter follows its function"),
        (["search,depth=3"], "a built-in bot takes no parameters"),
        (["sh bot.sh"], 'a program needs cmd: before it, as in "cmd:sh bot.sh"'),
        (["random"] * 6, "tilehall tournament takes any number"),
        (["cmd:"], "cmd: needs a program"),
        (["cmd:./gone --fast"], "./gone is not an executable program"),
        (["cmd:'open"], "no closing quotation"),
        (["random", "--passing", "exchange"], "Blockers has no option 'passing'"),
        (["random", "random", "--two-colours"], "two_colours is for two seats, not 3"),
        (["random", "--seed", -1], "a seed is an integer from 0"),
    ],
)
def test_what_makes_no_match_is_refused_in_one_line(tilehall, arguments, message):
    result = tilehall("match", "greedy", *arguments, status=1)
    [line] = result.output.splitlines()
    assert message in line


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--only", 3], "--only needs the --seed"),
        (["--sprt-margin", 0.1], "--sprt-margin needs --sprt"),
        (["--seconds-per-move", "nan"], "nan is not a number"),
        (["--games", 0], "--games"),
    ],
)
def test_options_that_make_no_sense_are_usage_errors(tilehall, arguments, message):
    assert message in tilehall("match", "greedy", "random", *arguments, status=2).stderr


def test_a_match_takes_numpys_values_and_names_wrong_ones():
    given = Match(
        {"game": "blockers", "two_colours": np.True_}, np.array(["random"] * 2), np.int64(2), np.uint8(1)
    )
    assert given == Match({"game": "blockers", "two_colours": True}, ["random"] * 2, 2, 1)
    assert run_match(given, jobs=np.int64(1)).games == 2
    with pytest.raises(InvalidRequest, match="the bots are a list of strings"):
        Match({"game": "m"}, [print, "greedy"])
    with pytest.raises(InvalidRequest, match="the rules are a dict"):
        Match("m", ["greedy", "greedy"])


@pytest.mark.parametrize(
    "arguments",
    [
        ["match", "greedy", "--games", 40, "-j", 1],
        ["match", "greedy", "random", "--games", 30, "-j", 2],
        ["tournament", "greedy", "random", "--games-each", 20, "-j", 2],
    ],
)
def test_no_process_plays_a_deal_twice_or_is_shown_the_seed(tilehall, write, arguments):
    write(
        "spy.py",
        """
        import json, os, sys
        def choose(view):
            if view["ply"] < len(view["seats"]):
                with open("seen", "a") as seen:
                    print(json.dumps([os.getpid(), view, sys.orig_argv, dict(os.environ)]), file=seen)
            return view["legal_moves"][0]
        """,
    )
    seed = json.loads(tilehall(*arguments, "spy.py:choose", "--records", "out", "--json").stdout)["seed"]
    assert 2**30 < seed < 2**53 and str(seed) not in Path("seen").read_text()
    deals = {record["id"]: str(record["deal"]) for record in map(read_record, Path("out").glob("*.json"))}
    seen = [
        (pid, deals[view["id"]]) for pid, view, *_ in map(json.loads, Path("seen").read_text().splitlines())
    ]
    assert len(set(seen)) == len(seen) >= 20
    assert len({deal for _, deal in seen}) <= len(seen) / 2


@pytest.mark.parametrize(("seats", "workers", "restarts"), [(2, 2, 0), (4, 4, 0), (2, 1, 3), (4, 2, 4)])
def test_bots_are_seldom_started_again(seats, workers, restarts):
    plan = Match({"game": "m"}, ["random"] * seats, games=400)
    dispatcher, played = Dispatcher(plan, plan.numbers, workers), [[] for _ in range(workers)]
    while sum(map(len, played)) < 400:
        for own in played:
            own.append(dispatcher.next_game(own[-1] if own else -1))
        for own in played:
            dispatcher.finish(own[-1])
    played = [[plan.numbers[place] for place in own] for own in played]
    assert sorted(number for own in played for number in own) == list(plan.numbers)
    assert sum(plan.deal_of(b) <= plan.deal_of(a) for own in played for a, b in pairwise(own)) <= restarts


def test_built_in_bots_play_on_after_a_forfeit(match, write):
    write("bot.py", "def choose(view): return 1 / 0")
    shares = [
        bot["win_share"]["mean"] for bot in match("bot.py:choose", "greedy", "random", "--games", 6)["bots"]
    ]
    assert shares == [0, 1, 0]


def test_debugging_stops_at_a_breakpoint_in_this_process(write):
    write("bot.py", "def choose(view):\n    breakpoint()\n    return view['legal_moves'][0]")
    command = [*TILEHALL, "match", "bot.py", "greedy", "--debug"]
    typed = "p 'clock', view['seconds_per_move']\nq\ny\n"
    ended = subprocess.run(command, input=typed, capture_output=True, text=True, timeout=60)
    assert "('clock', 10.0)" in ended.stdout and "forfeits" not in ended.stderr


def test_debugging_enforces_no_clock_and_plays_the_same_games(tilehall, match, write):
    write(
        "bot.py",
        """
        import time
        def choose(view, pause=0):
            print("bank", view["seats"][view["you"]]["bank_left"])
            time.sleep(pause * (view["ply"] < 2))
            return view["legal_moves"][-1]
        """,
    )
    match("bot.py", "random", "--games", 2, "--records", "usual")
    slow = ["bot.py,pause=0.05", "random", "--games", 2, "--bank-seconds", 0.01, "--debug"]
    assert match(*slow, "--records", "debugged")["forfeits"] == []
    usual, debugged = (
        [read_record(path)["moves"] for path in sorted(Path(name).iterdir())]
        for name in ("usual", "debugged")
    )
    assert usual == debugged
    assert "bank 0.01\n" in tilehall("match", *slow).stdout
    assert "cannot be confined" in tilehall("match", *slow, "--confine", status=1).stderr


def test_an_interval_that_is_not_symmetric_is_printed_by_its_ends():
    assert estimate_text(estimate_share([1, 1, 1, 0, 0]), ".1%") == "60.0% (13.2%–93.7%)"
    assert estimate_text(estimate_mean([1, 1, 1, 2, 2]), ".2f") == "1.40 ± 0.68"


@pytest.mark.parametrize(
    "command", ["match random random --games 2", "tournament random random --games-each 2"]
)
def test_an_uncompiled_engine_is_named_once_with_the_cure(tilehall, monkeypatch, command):
    monkeypatch.setattr("tilehall.cli._terminal.text.COMPILED", False)
    told = tilehall(*command.split(), "-j", 1).stderr
    assert told.count("not compiled") == 1 and "pip install" in told


@pytest.mark.parametrize(
    ("move", "cause"), [("1 / 0", "error"), ("exit()", "error"), ("'A@I9'", "illegal_move")]
)
def test_a_forfeit_is_recorded_with_its_cause(match, write, move, cause):
    write("bot.py", f"def choose(view): return {move}")
    match("bot.py", "random", "--only", 1, "--records", "out")
    [record] = map(read_record, Path("out").iterdir())
    assert [forfeit["reason"] for forfeit in record["forfeits"]] == [cause]
