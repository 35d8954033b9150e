"""Whatever a user's bot does, it costs only that bot, and only that game."""

import io
import json
import shlex
import signal
import sys
from contextlib import ExitStack, closing
from pathlib import Path

import psutil
import pytest

from tests.kit.support import FIRST_MOVE, PYTHON, is_gone, without_times
from tests.support.server import eventually
from tilehall.arena.game import play_game
from tilehall.arena.plan import Match
from tilehall.arena.runner.child import LaunchOptions
from tilehall.arena.runner.errors import RunnerError
from tilehall.arena.runner.programs import open_bot, prepare_bot
from tilehall.arena.runner.specs import parse_spec
from tilehall.common.files.records import read_record
from tilehall_engine.table import Player, TimeControl, open_table, views

# Each misbehaves only in seat 0, at its second move.
FAULTY = """
    import ctypes, os, re, resource, sys
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

    def faulty(fault):
        return lambda view: fault() if view["you"] == 0 and view["ply"] else view["legal_moves"][0]

    def fault():
        return {}
    choose = faulty(fault)
"""


def play(*specs, games=1):
    """Games with no forfeit, refereed in this process."""
    match = Match({"game": "blockers"}, specs, seed=1)
    with ExitStack() as stack:
        bots = [stack.enter_context(closing(open_bot(spec))) for spec in specs]
        results = [play_game(match, number + 1, bots) for number in range(games)]
    assert [failure for result in results for failure in result.failures] == []
    return results


def why_not_loaded(spec):
    with closing(open_bot(spec)) as bot, pytest.raises(RunnerError, match=r"^cannot load") as refusal:
        prepare_bot(bot, spec)
    return str(refusal.value)


def fail_and_recover(spec, kind):
    """Plays the bot in seat 0, where it must fail, and then in seat 1, where it must not."""
    match = Match(
        {"game": "blockers"},
        [spec, "random"],
        seed=1,
        time_control=TimeControl(0.5 if kind == "timeout" else 60),
    )
    in_seat_0_first = sorted([1, 2], key=match.seating)
    with closing(open_bot(spec)) as bot:
        lost, played = (play_game(match, number, [bot, open_bot("random")]) for number in in_seat_0_first)
    [failure] = lost.failures
    assert (failure.seat, failure.ply, failure.kind) == (0, 2, kind)
    cause = {"reason": "illegal_move" if kind == "illegal" else "error"}
    if kind == "timeout":
        cause = {"reason": "timeout", "seconds": 0.5}
    assert lost.record["forfeits"] == [{"seat": 0, "ply": 2, **cause}]
    assert lost.record["score"]["winners"] == [1]
    assert played.played_out and not played.failures
    return failure


@pytest.mark.parametrize(
    ("fault", "kind", "summary", "located"),
    [
        ("{}['key']", "raised", "raised KeyError: 'key'", True),
        ("sys.exit(3)", "raised", "raised SystemExit: 3", True),
        ("input()", "raised", "raised EOFError", True),
        (
            "breakpoint()",
            "raised",
            "raised RuntimeError: breakpoint() works only in `tilehall match --d",
            True,
        ),
        ("os._exit(3)", "exited", "exited with code 3", False),
        ("ctypes.string_at(0)", "exited", "was ended by signal 11", True),
        ("re.match('(a*)*b', 'a' * 99)", "timeout", "took more than 0.5 s", True),
        ("None", "illegal", "returned None, which is not a move string", False),
        ("'pass'", "illegal", "played 'pass': ", False),
        ("'A@B1'", "illegal", "played 'A@B1': ", False),
    ],
)
def test_a_failing_function_forfeits_one_game(write, fault, kind, summary, located):
    write("bot.py", FAULTY.format(fault))
    failure = fail_and_recover("bot.py:choose", kind)
    assert failure.summary.startswith(summary)
    assert ("bot.py" in failure.detail) == located
    assert "host.py" not in failure.detail and "runpy" not in failure.detail


def test_a_forfeit_is_a_loss_but_its_points_do_not_count(match, write):
    write("bot.py", FAULTY.format("1 / 0"))
    report = match("bot.py:choose", "greedy", "--games", 2, "--records", "out")
    [forfeit] = report["forfeits"]
    assert forfeit["replay"].endswith(f"bot.py:choose greedy --seed 1 --only {forfeit['game']}")
    [played] = [record for record in map(read_record, Path("out").iterdir()) if not record["forfeits"]]
    bot = report["bots"][0]
    assert (bot["forfeits"], bot["win_share"]["mean"], bot["rank"]["mean"]) == (1, 0, 2)
    assert bot["points"]["mean"] == played["score"]["seats"][1]["points"]


def test_the_printed_command_plays_the_forfeited_game_again(tilehall, write):
    write(
        "my bot.py",
        """
        import random
        def choose(view):
            assert random.random() > 0.1, "unlucky \\x1b[2J"
            return random.choice(view["legal_moves"])
        def steady(view):
            return view["legal_moves"][0]
        """,
    )
    bots = ["my bot.py:choose", "my bot.py:steady", "greedy"]
    options = ["--game", "m", "--take-order", "left", "--games", 6, "--seed", 4, "-j", 1]
    told = tilehall("match", *bots, *options, "--records", "first").stderr
    error, _, rest = told.partition("To play that game again: tilehall ")
    assert r"AssertionError: unlucky \x1b[2J" in error and "\x1b" not in told
    assert "Further forfeits of the same kinds: 5" in rest

    assert tilehall(*shlex.split(rest.splitlines()[0]), "--records", "again").stderr.strip() == error.strip()
    [again] = Path("again").iterdir()
    assert without_times(again) == without_times(Path("first", again.name))
    record = read_record(again)
    assert len(record["moves"]) > record["forfeits"][0]["ply"] + 50, "greedy finishes the seat's tiles"


def test_printing_and_changing_the_view_do_no_harm(tilehall, write, capfd):
    write(
        "bot.py",
        """
        import os
        print("loading")
        def choose(view):
            move = view["legal_moves"].pop()
            print(move, "x" * 70_000 * (view["ply"] < 2))
            os.write(1, b"\\xff no newline")
            view["state"]["hand"].clear()
            view["rules"].clear()
            return move.upper() + "\\n"
        """,
    )
    arguments = ["match", "bot.py:choose", "random", "--games", 2, "--json", "-j", 1]
    quiet = tilehall(*arguments)
    assert json.loads(quiet.stdout)["forfeits"] == []
    assert "--show-output" in quiet.stderr and capfd.readouterr() == ("", "")
    tilehall(*arguments, "--show-output")
    assert capfd.readouterr().err.startswith("loading\n")


def first_view():
    return views.game_view(open_table({"game": "m"}, [Player(), Player()]), 0)


def test_a_bot_prints_utf_8_in_any_locale(write, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    monkeypatch.setenv("PYTHONUTF8", "0")
    monkeypatch.setenv("LC_ALL", "C")
    Path("arrow").write_text("→ Łukasz", encoding="utf-8")
    write("bot.py", f"print(open('arrow').read())\n{FIRST_MOVE}")
    with closing(open_bot("bot.py")) as bot:
        bot.prepare()
    assert bot.take_output().decode() == "→ Łukasz\n"


@pytest.mark.parametrize(
    ("spec", "meaning"),
    [
        ("bot.py", "bot.py:choose"),
        ("ada=bot.py,depth=3", "bot.py:choose,depth=3"),
        ("bot.py,url=localhost:http", "bot.py:choose,url=localhost:http"),
        ("lr=0.1/my bot.py", "./lr=0.1/my bot.py:choose"),
        ("bot.py:pick,model=other.py", "bot.py:pick, model=other.py"),
    ],
)
def test_a_file_alone_is_its_choose(write, spec, meaning):
    write("bot.py", "")
    write("lr=0.1/my bot.py", "")
    (source, *rest), (meant, *meant_rest) = parse_spec(spec), parse_spec(meaning)
    assert Path(source) == Path(meant) and rest == meant_rest


def test_bots_in_this_process_play_as_they_do_in_their_own(write):
    for version, index in (("old", 0), ("new", -1)):
        write(f"{version}/helper.py", f"INDEX = {index}")
        write(
            f"{version}/bot.py",
            """
            import numpy, random
            def choose(view):
                import helper
                moves = random.sample(view["legal_moves"] * 2, 2)
                return numpy.random.permutation(moves)[helper.INDEX]
            """,
        )
    match, games, path = Match({"game": "m"}, ["old/bot.py", "new/bot.py"], seed=1), [], sys.path.copy()
    for in_process in (False, True):
        options = LaunchOptions(seeded=True, in_process=in_process)
        with (
            closing(open_bot(match.bots[0], options)) as old,
            closing(open_bot(match.bots[1], options)) as new,
        ):
            games.append(play_game(match, 1, [old, new]))
    assert games[0].record["moves"] == games[1].record["moves"] and not games[1].failures
    assert sys.path == path and "helper" not in sys.modules


def test_a_breakpoint_in_this_process_opens_the_debugger(write, monkeypatch, capsys):
    write(
        "bot.py",
        "import pdb\ndef choose(view):\n    pdb.Pdb().set_trace()\n    return view['legal_moves'][0]",
    )
    monkeypatch.setattr("sys.stdin", io.StringIO("p view['you'] + 41\ncontinue\nquit\ny\n"))
    bot, view = open_bot("bot.py", LaunchOptions(in_process=True)), first_view()
    assert bot.choose(view, 0) == view["legal_moves"][0] and "(Pdb) 41" in capsys.readouterr().out
    with pytest.raises(KeyboardInterrupt):
        bot.choose(view, 0)


def test_each_bot_imports_the_files_beside_it(write):
    for version in ("old", "new"):
        write(f"{version}/engine.py", f"VERSION = {version!r}")
        write(
            f"{version}/random.py",
            f"""
            from __future__ import annotations
            import dataclasses, random

            @dataclasses.dataclass
            class Pick:
                move: str

            def choose(view):
                import engine
                assert engine.VERSION == {version!r}
                return Pick(random.choice(view["legal_moves"])).move

            if __name__ == "__main__":
                raise SystemExit("only when run as a script")
            """,
        )
    write("json.py", "raise SystemExit('the current folder is not on the path')")
    play("old/random.py", "new/random.py")


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("def pick(view): ...", "it has no function 'choose', only pick"),
        ("def choose(view) ...", "SyntaxError"),
        ("import not_installed", "line 1, in <module>\n    import not_installed"),
    ],
)
def test_a_file_that_cannot_load_says_why(write, source, message):
    write("bot.py", source)
    why = why_not_loaded("bot.py")
    assert message in why and "runner" not in why and "importlib" not in why


@pytest.mark.parametrize(
    ("fault", "kind", "detail"),
    [
        ("sys.exit('out of ideas')", "exited", "out of ideas"),
        ("print('undefined'); continue", "timeout", "undefined"),
        ("print('A@B1')", "illegal", ""),
    ],
)
def test_a_failing_program_forfeits_one_game(write, fault, kind, detail):
    write(
        "program.py",
        f"""
        import json, sys
        print("Ready!")
        for line in sys.stdin:
            view = json.loads(line)
            if view["you"] == 0 and view["ply"]:
                {fault}
            print("thinking about", view["ply"])
            print(view["legal_moves"][0].upper(), end="\\r\\n")
        """,
    )
    assert detail in fail_and_recover(f"{PYTHON} program.py", kind).detail


def test_bots_in_packages_import_as_they_would_anywhere(write):
    write("src/pkg/__init__.py", "from pkg.types import FIRST")
    write("src/pkg/types.py", "FIRST = 0")
    write("src/pkg/deep/__init__.py", "")
    write("src/pkg/deep/beside.py", "")
    write(
        "src/pkg/deep/bot.py",
        """
        import beside, pkg.types
        from .. import FIRST
        def choose(view): return view["legal_moves"][FIRST + pkg.types.FIRST]
        """,
    )
    write("loose/helper.py", FIRST_MOVE)
    write("loose/relative.py", "from .helper import choose")
    write("loose/absolute.py", "from loose.helper import choose")
    write("lr=0.1/bot.py", FIRST_MOVE)
    bots = ["src/pkg/deep/bot.py", "loose.relative", "loose/absolute.py", "lr=0.1/bot.py"]
    [game] = play(*(f"{bot}:choose" for bot in bots))
    assert "lr=0.1/bot.py:choose" in [seat["name"] for seat in game.record["seats"]]


def test_parameters_and_names_tell_settings_apart(match, write):
    write(
        "bot.py",
        """
        import numpy
        def choose(view, index, style="plain", weights=None, bold=False):
            assert (style, weights, bold) in [("plain", None, False), ("a=b c", [1, 2.5], True)]
            return numpy.array(view["legal_moves"])[[index]]
        class Bot:
            def __init__(self, index): self.index = index
            def __call__(self, view): return view["legal_moves"][self.index]
        """,
    )
    first = "Zoë 1=bot.py:choose,index=0,style=a=b c,weights=[1,2.5],bold=True"
    report = match(first, "bot:Bot,index=-1", "baseline=greedy", "--games", 3, "--records", "out")
    names = ["Zoë 1", "bot:Bot,index=-1", "baseline"]
    assert [bot["bot"] for bot in report["bots"]] == names and report["forfeits"] == []
    assert {seat["name"] for seat in read_record(next(Path("out").iterdir()))["seats"]} == set(names)


@pytest.mark.parametrize(
    ("spec", "message"),
    [
        (f"{PYTHON} missing.py", "exited with code 2\n"),
        ("cmd:true", "exited with code 0"),
        ("cmd:./no-interpreter", "Exec format error"),
        ("cmd:./from-windows", "has a Windows line end"),
        ("missing.bot:choose", "No module named 'missing'"),
        ("bot.py:choose,depht=3", "takes (view, depth=1), and cannot be called"),
        ("bot.py:no_view", "takes (), and cannot be called"),
        ("bot.py:later", "is an async function"),
    ],
)
def test_a_bot_that_never_starts_says_why(write, spec, message):
    write("bot.py", "def choose(view, depth=1): ...\ndef no_view(): ...\nasync def later(view): ...")
    write("no-interpreter", "print(1)")
    write("from-windows", "#!/bin/sh\r\n")
    for script in ("no-interpreter", "from-windows"):
        Path(script).chmod(0o755)
    assert message in why_not_loaded(spec)


def test_a_bot_that_never_starts_is_no_loser(tilehall):
    result = tilehall("match", "greedy", "cmd:true", "--sprt", "-j", 1, status=1)
    assert result.stdout == "" and result.stderr.startswith("Error: cannot load cmd:true: it exited")


def test_sprt_does_not_judge_a_bot_that_never_moved(tilehall, write):
    write("bot.py", "def choose(view): return 1 / 0")
    result = tilehall("match", "greedy", "bot.py:choose", "--sprt", "--debug", status=1)
    assert result.stdout == "" and "bot.py:choose never made a move" in result.stderr


def test_a_program_has_started_when_it_reads(write):
    write(
        "slow.py",
        """
        import json, pathlib, sys, time
        print("x" * 100_000)
        time.sleep(0.3)
        pathlib.Path("started").touch()
        for line in sys.stdin:
            print(json.loads(line)["legal_moves"][0])
        """,
    )
    view = first_view()
    with closing(open_bot(f"{PYTHON} slow.py")) as bot:
        bot.prepare()
        assert Path("started").exists()
        assert bot.choose(view, 60) == view["legal_moves"][0]


def test_a_program_that_takes_each_read_for_a_line_plays(write):
    write(
        "chunks.py",
        """
        import json, os
        while chunk := os.read(0, 1 << 20):
            print(json.loads(chunk)["legal_moves"][0])
        """,
    )
    play(f"{PYTHON} chunks.py", "random", games=2)


LEARNERS = {
    "bot.py:choose": """
        import json
        def choose(view): return view["legal_moves"][0]
        def learn(view):
            with open("seen", "a") as seen: print(json.dumps(view), file=seen)
        choose.on_final_view = learn
        """,
    f"{PYTHON} bot.py": """
        import json, sys
        print("want-final-view")
        for line in sys.stdin:
            if (view := json.loads(line))["status"] == "finished":
                with open("seen", "a") as seen: seen.write(line)
                print("done")
            else:
                print(view["legal_moves"][0])
        """,
}


@pytest.mark.parametrize("spec", LEARNERS, ids=["function", "program"])
def test_a_bot_that_asks_gets_the_final_view(match, tilehall, server, write, spec):
    write("bot.py", LEARNERS[spec])
    assert match(spec, "random", "--games", 2, "--records", "out")["forfeits"] == []
    last = json.loads(tilehall("connect", server.url, spec, "--json").stdout)
    *local, remote = map(json.loads, Path("seen").read_text().splitlines())
    assert [view["score"] for view in local] == [
        read_record(path)["score"] for path in sorted(Path("out").iterdir())
    ]
    assert remote == last


def test_failing_over_the_final_view_is_told_and_loses_nothing(tilehall, write):
    write("bot.py", f"{FIRST_MOVE}\nchoose.on_final_view = lambda view: 1 / 0")
    result = tilehall("match", "bot.py:choose", "random", "--games", 2, "--json", "-j", 1)
    assert result.stderr.count("given its final view, bot.py:choose raised ZeroDivisionError") == 1
    assert json.loads(result.stdout)["forfeits"] == []


# The child keeps the bot's pipes open, from a session of its own, and its parent is gone.
LEAVE_A_CHILD = "os.system('setsid sleep 60 & echo $! > child')"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux hands over orphans")
@pytest.mark.parametrize(("ending", "kind"), [("os._exit(3)", "exited"), ("time.sleep(60)", "timeout")])
def test_a_child_in_another_session_ends_with_its_bot(write, ending, kind):
    write(
        "program.py",
        f"""
        import json, os, signal, sys, time
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        for line in sys.stdin:
            view = json.loads(line)
            if view["you"] == 0 and view["ply"]:
                {LEAVE_A_CHILD}
                {ending}
            print(view["legal_moves"][0])
        """,
    )
    fail_and_recover(f"{PYTHON} program.py", kind)
    assert not psutil.pid_exists(int(Path("child").read_text()))


@pytest.mark.parametrize(
    "ending", [signal.SIGINT, pytest.param(signal.SIGTERM, marks=pytest.mark.slow), signal.SIGKILL]
)
def test_no_process_outlives_the_match(write, launch, ending):
    write(
        "bot.py",
        """
        import pathlib, subprocess, time
        games = set()
        def choose(view):
            games.add(view["id"])
            if len(games) == 10:
                subprocess.Popen(["sleep", "60"], start_new_session=True)
                pathlib.Path("stuck").touch()
                time.sleep(60)
            return view["legal_moves"][0]
        """,
    )
    running = launch("match", "bot.py:choose", "random", "-j", 1, "--records", "out")
    eventually(lambda: Path("stuck").exists() and len(list(Path("out").glob("*.json"))) == 18)
    family = running.family()
    assert "sleep" in [process.name() for process in family]
    running.send_signal(ending)
    eventually(lambda: all(map(is_gone, family)))
    if ending != signal.SIGKILL:
        assert running.finish(128 + ending).startswith("Blockers, 18 games")
        assert running.told == "Interrupted.\n"


@pytest.mark.parametrize("command", ["match", "connect"])
def test_a_bank_pays_for_long_moves_and_the_view_shows_it(tilehall, write, request, command):
    write(
        "bot.py",
        """
        import json, time
        def choose(view):
            clock = [view["seconds_per_move"], view["seats"][view["you"]]["bank_left"]]
            with open("banks", "a") as banks:
                print(json.dumps(clock), file=banks)
            time.sleep(0.3 * (view["ply"] < 2))
            return view["legal_moves"][0]
        """,
    )
    where = [request.getfixturevalue("server").url] if command == "connect" else ["--games", 2, "-j", 1]
    tilehall(command, *where, "bot.py:choose", "random", "--bank-seconds", 100, "--increment-seconds", 50)
    first, second, *_ = map(json.loads, Path("banks").read_text().splitlines())
    assert first == [None, 100] and second[0] is None and 120 < second[1] <= 149.7


def test_a_bot_that_empties_its_bank_forfeits(match, write):
    write("bot.py", "import time\ndef choose(view): return time.sleep(0.1) or view['legal_moves'][0]")
    clock = ["--seconds-per-move", 0.01, "--bank-seconds", 0.2]
    forfeits = match("bot.py:choose", "random", "--games", 2, *clock)["forfeits"]
    assert [forfeit["kind"] for forfeit in forfeits] == ["timeout"] * 2
    assert "--seconds-per-move 0.01 --bank-seconds 0.2" in forfeits[0]["replay"]
