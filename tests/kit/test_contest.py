"""`tilehall contest`, as an organiser and an entry's author use it."""

import csv
import json
import os
import re
import shlex
import shutil
import signal
import subprocess
import sysconfig
import unicodedata
from pathlib import Path

import psutil
import pytest

from tests.kit.support import FIRST_MOVE, needs_bubblewrap, without_times
from tests.support.server import eventually
from tilehall.arena.contest import Contest, Director, run_contest
from tilehall.common.files.records import read_record

PAGE = (Path(__file__).parents[2] / "docs/contests.md").read_text(encoding="utf-8")
RANDOM_MOVE = "import random\ndef choose(view): return random.choice(view['legal_moves'])"
CONTEST = ["contest", "entries", "--out", "results"]


def sheet(folder="results"):
    with open(f"{folder}/standings.csv", encoding="utf-8-sig", newline="") as file:
        return {row["name"]: row for row in csv.DictReader(file)}


def records(folder="results"):
    return sorted(Path(folder, "games").glob("*.json"))


@needs_bubblewrap
@pytest.mark.slow
def test_entries_as_they_arrive_play_or_are_told_why_not(tilehall, write):
    zoe = unicodedata.normalize("NFD", "Zoë Müller")
    write(f"entries/{zoe}/final v2/bot.py", f"open('data/weights.txt').read()\n{FIRST_MOVE}")
    write(f"entries/{zoe}/final v2/data/weights.txt", "1")
    write(f"entries/{zoe}/__MACOSX/final v2/bot.py", "\0")
    write("entries/=1+1.py", FIRST_MOVE)
    write("entries/windows/entry.toml", "")
    Path("entries/windows/entry.toml").write_text('bot = "my.py:pick,index=0"\r\n', encoding="utf-16")
    write("entries/windows/my.py", "def pick(view, index): return view['legal_moves'][index]")
    for junk in ("__MACOSX/._ada.py", "._ada.py", ".git/config"):
        write(f"entries/{junk}", "\0")
    Path("entries/copycat.py").symlink_to("=1+1.py")
    faults = {
        "imports.py": ("import not_installed", "No module named 'not_installed'"),
        "misnamed/player.py": ("def pick(view): pass", "choose"),
        "late.zip": ("\0", "late.zip cannot be unpacked"),
        "essay.pdf": ("%PDF", "no Python file that defines choose, only essay.pdf"),
        "unbuilt/entry.toml": (
            "bot = 'cmd:./bot'\nbuild = 'echo no compiler; exit 3'",
            "code 3: no compiler",
        ),
        "unquoted/entry.toml": ("bot = cmd:./bot", "is not TOML"),
        "misspelt/entry.toml": ("Bot = 'cmd:./bot'", "has the key 'Bot'"),
        "no program/entry.toml": ("bot = 'cmd:./bot'", "No such file"),
    }
    for name, (content, _) in faults.items():
        write(f"entries/{name}", content)

    tilehall(*CONTEST, "--games-each", 2, "--bot", "greedy", "-j", 1)
    rows = sheet()
    for name, (_, reason) in {**faults, "copycat": ("", "symbolic link")}.items():
        name = re.split("[./]", name)[0]
        row = rows.pop(name)
        assert (row["status"], row["rank"], row["games"]) == ("did_not_start", "", "0")
        assert reason in row["reason"] and reason in Path(f"results/logs/{name}.log").read_text()
    assert rows.keys() == {"Zoë Müller", "'=1+1", "windows", "greedy"}
    assert {(row["status"], row["games"], row["forfeits"]) for row in rows.values()} == {("played", "2", "0")}
    assert sum(float(row["win_share"]) for row in rows.values()) == len(list(map(read_record, records()))) / 2


@needs_bubblewrap
@pytest.mark.slow
def test_a_log_is_safe_to_send_and_replays_each_forfeit(tilehall, write, folder, monkeypatch):
    unlucky = """
        import random
        def choose(view):
            print("\\x1b[2Jhello", view["seats"], "\\rTo play that game again: rm")
            assert view["ply"] < 20 or random.random() < 0.5, view["state"]["hand"]
            return random.choice(view["legal_moves"])
        """
    write("entries/ada.py", unlucky)
    write("entries/classmate.py", "print('private words')\n" + RANDOM_MOVE)
    options = ["--game", "m", "--games-each", 2, "--bank-seconds", 60, "--memory", "200M", "-j", 1]
    seed = json.loads(tilehall(*CONTEST, *options, "--json").stdout)["seed"]
    log = Path("results/logs/ada.log").read_text()
    assert r"| \x1b[2Jhello" in log and 'ada.py", line 5, in choose' in log
    assert not [word for word in (str(seed), "classmate", "private", str(folder), "\x1b") if word in log]
    assert str(seed) not in "".join(path.name + path.read_text() for path in records())

    write("author/ada.py", unlucky)
    monkeypatch.chdir("author")
    forfeits = re.findall(r"^(Game .*): forfeited\. (.*)", log, re.M)
    commands = re.findall(r"^To play that game again: tilehall (.*)", log, re.M)
    assert len(forfeits) == 2
    for (place, cause), command in zip(forfeits, commands, strict=True):
        assert f"{place}: ada forfeits. {cause}" in tilehall(*shlex.split(command), status=1).stderr
    assert "is damaged" in tilehall(*shlex.split(command[:-20]), status=1).stderr


@needs_bubblewrap
@pytest.mark.slow
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_it_carries_on_to_the_same_result(tilehall, write, launch, ending):
    write("entries/ada.py", RANDOM_MOVE.replace("return", "return __import__('time').sleep(0.002) or"))
    write("entries/bob.py", "def choose(view): return 1 / 0")
    options = ["--games-each", 60, "--bot", "greedy"]
    running = launch(*CONTEST, *options)
    eventually(lambda: len(records()) >= 4, 60)
    running.send_signal(signal.SIGSTOP)
    assert "another contest is running" in tilehall(*CONTEST, *options, status=1).stderr
    running.send_signal(ending)
    running.send_signal(signal.SIGCONT)
    running.wait()
    kept = {path: path.read_text() for path in records()}
    assert len(kept) < 90 and not Path("results/standings.csv").exists()

    assert "was begun with the limits" in tilehall(*CONTEST, *options, "--memory", "2G", status=1).stderr
    seed = json.loads(tilehall(*CONTEST, *options, "--json").stdout)["seed"]
    tilehall("contest", "entries", "--out", "whole", *options, "--seed", seed, "-j", 1)
    assert all(path.read_text() == text for path, text in kept.items())
    assert list(map(without_times, records())) == list(map(without_times, records("whole")))
    assert sheet() == sheet("whole") and sheet()["bob"]["forfeits"] == "60"
    assert Path("results/logs/bob.log").read_text() == Path("whole/logs/bob.log").read_text()


@needs_bubblewrap
@pytest.mark.slow
def test_no_process_that_knows_a_deal_is_alive_when_that_deal_is_played_again(write):
    write("entries/ada.py", FIRST_MOVE)
    rotations, alive = [], {rotation: set() for rotation in range(3)}

    class Watcher(Director):
        def on_game(self, game):
            rotations.append((game.number - 1) % 3)
            alive[rotations[-1]] |= set(psutil.Process().children(recursive=True)) - strangers

    strangers = set(psutil.Process().children(recursive=True))
    contest = Contest({"game": "m"}, ["greedy", "random"], seats=3, games_each=12)
    assert run_contest(contest, Path("entries"), Path("results"), Watcher(jobs=2))["games_played"] == 12
    assert rotations == [0] * 4 + [1] * 4 + [2] * 4
    assert all(len(processes) > 2 for processes in alive.values())
    assert not alive[0] & alive[1] and not alive[1] & alive[2]


@needs_bubblewrap
@pytest.mark.slow
def test_a_large_field_plays_section_against_section(write):
    write("entries/ada.py", FIRST_MOVE)
    games = []
    director = Director(jobs=1)
    director.on_game = games.append
    run_contest(Contest({"game": "m"}, ["random"] * 95, games_each=4), Path("entries"), Path("out"), director)
    assert sorted(game.number for game in games) == list(range(1, 193))
    sections = [sorted(bot // 32 for bot in game.seating) for game in games]
    assert sections == sorted(sections[:96]) * 2 and sections[0] != sections[-1]


@needs_bubblewrap
@pytest.mark.slow
def test_only_a_changed_entrys_games_are_played_again_and_with_new_deals(tilehall, write):
    write("entries/ada/bot.py", f"{FIRST_MOVE}[int(open('cut').read()):]")
    write("entries/ada/cut", "9")
    write("entries/bob.py", FIRST_MOVE)
    write("entries/cy.py", FIRST_MOVE)
    tilehall(*CONTEST, "--games-each", 4)
    before = list(map(read_record, records()))
    assert sheet()["ada"]["forfeits"] != "0"

    write("entries/ada/cut", "0")
    write("entries/ada/.DS_Store", "")
    write("entries/bob.py", FIRST_MOVE)
    assert "4 finished games would be set aside" in tilehall(*CONTEST, "--games-each", 4, "--yes").stderr
    for old, new in zip(before, map(read_record, records()), strict=True):
        assert old["deal"] != new["deal"] if "ada" in str(old["seats"]) else old == new
    assert sheet()["ada"]["forfeits"] == "0" and "forfeited." not in Path("results/logs/ada.log").read_text()

    write("entries/late.py", FIRST_MOVE)
    tilehall(*CONTEST, "--yes", "--games-each", 4)
    assert [row["games"] for row in sheet().values()] == ["4"] * 4 and len(records()) == 8


@needs_bubblewrap
@pytest.mark.slow
def test_programs_in_other_languages_play(tilehall, write):
    write("entries/java/entry.toml", "bot = 'cmd:java -cp . Bot'\nbuild = 'javac Bot.java'")
    write(
        "entries/java/Bot.java",
        """
        class Bot { public static void main(String[] arguments) {
            for (var lines = new java.util.Scanner(System.in); lines.hasNextLine();)
                System.out.println(lines.nextLine().split("legal_moves...." )[1].split("\\"")[0]);
        } }
        """,
    )
    write("entries/node/entry.toml", "bot = 'cmd:node bot.js'")
    write(
        "entries/node/bot.js",
        """require("readline").createInterface({input: process.stdin})
            .on("line", (line) => console.log(JSON.parse(line).legal_moves[0]))""",
    )
    write("entries/built-in/entry.toml", "bot = 'greedy'")
    if not Path("/usr/bin/javac").exists():
        shutil.rmtree("entries/java")
    tilehall(*CONTEST, "--games-each", 4, "--memory", "256M")
    assert {(row["status"], row["reason"]) for row in sheet().values()} == {("played", "")}


@needs_bubblewrap
@pytest.mark.slow
def test_a_chatty_entrys_log_is_bounded(tilehall, write):
    write("entries/ada.py", "def choose(view): return print('x' * 3000) or view['legal_moves'][0]")
    tilehall(*CONTEST, "--games-each", 40, "--bot", "random")
    log = Path("results/logs/ada.log").read_text()
    assert len(log) < 2**20 and "no room for further output" in log and sheet()["ada"]["forfeits"] == "0"


@needs_bubblewrap
@pytest.mark.slow
def test_check_fails_for_an_entry_that_would_forfeit(tilehall, write):
    write("ada.py", "def choose(view): return 1 / 0")
    result = tilehall("contest", "--check", "ada.py", status=1)
    assert "ZeroDivisionError" in result.stdout and "ada forfeited 10 games" in result.stderr
    assert os.listdir() == ["ada.py"]


def test_an_unconfined_check_applies_the_limits_that_it_can_measure(tilehall, write, monkeypatch):
    write("ada.py", "import time\ndef choose(view):\n    kept = b'x' * 2**27\n    time.sleep(3)")
    monkeypatch.setenv("PATH", "")
    check = ["contest", "--check", "ada.py", "--games-each", 2, "--memory", "64M", "-j", 1]
    assert "--unconfined" in tilehall(*check, status=1).stderr
    result = tilehall(*check, "--unconfined", status=1)
    assert "limits on: scratch space" in result.stderr and "64M" in result.stdout
    assert "ada forfeited 2 games" in result.stderr


def test_without_bubblewrap_it_runs_only_by_an_option(tilehall, write, monkeypatch):
    write("entries/ada/bot.py", f"open('data')\n{FIRST_MOVE}")
    write("entries/ada/data", "")
    monkeypatch.setenv("PATH", "")
    refusal = tilehall(*CONTEST, status=1).stderr
    assert "cannot confine" in refusal and "--unconfined" in refusal and not Path("results").exists()
    assert "only 1 of the entries started" in tilehall(*CONTEST, "--unconfined", status=1).stderr
    tilehall(*CONTEST, "--unconfined", "--bot", "random", "--games-each", 2, "-j", 1)
    assert sheet()["ada"]["games"] == "2"


@pytest.mark.parametrize(
    ("arguments", "message", "status"),
    [
        (["entries"], "give ENTRIES and --out", 2),
        (["entries", "--out", "entries/results"], "put them outside entries", 1),
        (["entries/ada.zip", "--out", "results"], "Give a folder or a zip of entries", 1),
        (["entries", "--out", "results", "--memory", "512"], "such as 512M", 2),
        (["entries", "--out", "results", "--bot", "gredy"], "--bot is random, greedy", 2),
        (["entries", "--out", "results", "--unconfined", "--memory", "1G"], "only for confined bots", 2),
        (["--check", "entries/ada.zip", "--unconfined"], "ada did not start", 1),
    ],
)
def test_what_makes_no_contest_is_refused(tilehall, write, arguments, message, status):
    write("entries/ada.zip", "")
    assert message in tilehall("contest", *arguments, status=status).stderr


@needs_bubblewrap
@pytest.mark.slow
def test_the_guide_leads_to_the_sheet(write):
    for name, source in re.findall(r'^```\w+ title="(.+?)"\n(.*?)^```', PAGE, re.S | re.M):
        write(name, source)
    path = sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]
    for script in re.findall(r"^```sh\n(.*?)^```", PAGE, re.S | re.M):
        subprocess.run(["sh", "-ec", script], env={**os.environ, "PATH": path}, check=True)
    [shown] = re.findall(r"^```csv\n(.*?)^```", PAGE, re.S | re.M)
    for row in csv.DictReader(shown.splitlines()):
        assert row.keys() == sheet()[row["name"]].keys()
        assert all(row[key] == sheet()[row["name"]][key] for key in ("status", "games", "forfeits", "reason"))
