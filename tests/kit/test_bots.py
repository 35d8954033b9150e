"""Whatever a user's bot does, it costs only that bot, and only that game."""

import json
import shlex
import signal
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import psutil
import pytest

from tests.support.server import TILEHALL, eventually
from tilehall.arena.game import play_game
from tilehall.arena.loader import open_bot
from tilehall.arena.plan import Match
from tilehall.arena.record_files import read_record

PYTHON = f"cmd:{shlex.quote(sys.executable)} -S"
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


def fail_and_recover(spec, kind):
    """Plays the bot in seat 0, where it must fail, and then in seat 1, where it must not."""
    match = Match(
        {"game": "blockers"}, [spec, "random"], seed=1, seconds_per_move=0.5 if kind == "timeout" else 60
    )
    in_seat_0_first = sorted([1, 2], key=match.seating)
    with closing(open_bot(spec)) as bot:
        lost, played = (play_game(match, number, [bot, open_bot("random")]) for number in in_seat_0_first)
    [failure] = lost.failures
    assert (failure.seat, failure.ply, failure.kind) == (0, 2, kind)
    reason = "timeout" if kind == "timeout" else "resigned"
    assert lost.record["forfeits"] == [{"seat": 0, "ply": 2, "reason": reason}]
    assert lost.record["score"]["winners"] == [1]
    assert played.played_out and not played.failures
    return failure


@pytest.mark.parametrize(
    ("fault", "kind", "summary", "located"),
    [
        ("{}['key']", "raised", "raised KeyError: 'key'", True),
        ("sys.exit(3)", "raised", "raised SystemExit: 3", True),
        ("input()", "raised", "raised EOFError", True),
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
    assert again.read_text() == Path("first", again.name).read_text()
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


def test_each_bot_imports_the_files_beside_it(match, write):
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
    assert match("old/random.py:choose", "new/random.py:choose", "--games", 2)["forfeits"] == []


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("def pick(view): ...", "it has no function 'choose', only pick"),
        ("def choose(view) ...", "SyntaxError"),
        ("import not_installed", "line 1, in <module>\n    import not_installed"),
    ],
)
def test_a_bot_that_cannot_load_stops_the_match(tilehall, write, source, message):
    write("bot.py", source)
    result = tilehall("match", "bot.py:choose", "random", "-j", 1, status=1)
    assert result.output.startswith("Error: cannot load bot.py:choose") and message in result.output
    assert "arena" not in result.output and "importlib" not in result.output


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


def is_gone(process):
    try:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_no_process_outlives_the_match(write, ending):
    write(
        "bot.py",
        """
        import pathlib, subprocess, time
        games = set()
        def choose(view):
            games.add(view["id"])
            if len(games) == 4:
                subprocess.Popen(["sleep", "60"])
                pathlib.Path("stuck").touch()
                time.sleep(60)
            return view["legal_moves"][0]
        """,
    )
    command = [*TILEHALL, "match", "bot.py:choose", "random", "-j", "1", "--records", "out"]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        # A test run in the background would hand down an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as running:
        eventually(lambda: Path("stuck").exists() and len(list(Path("out").iterdir())) == 3)
        family = psutil.Process(running.pid).children(recursive=True)
        running.send_signal(ending)
        report, complaints = running.communicate()
    assert len(family) == 3
    eventually(lambda: all(map(is_gone, family)))
    if ending == signal.SIGINT:
        assert (running.returncode, complaints) == (130, "Interrupted.\n")
        assert report.startswith("Blockers, 2 games")
