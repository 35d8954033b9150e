"""Follows docs/competitions.md and docs/organising.md on an empty server, with a shell for each person."""

import csv
import json
import os
import re
import signal
import subprocess
import sysconfig
from contextlib import suppress
from pathlib import Path

import pytest

from tests.support.server import Server

DOCS = Path(__file__).parents[2] / "docs"
PAGES = "".join((DOCS / name).read_text(encoding="utf-8") for name in ("competitions.md", "organising.md"))


def blocks(title):
    return re.findall(rf'^```\w+ title="{title}"\n(.*?)^```', PAGES, re.S | re.M)


@pytest.fixture
def shell(database_url, write):
    write("mybot.py", *blocks("mybot.py"))
    path, started = sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"], []

    def shell(script, **variables):
        started.append(
            subprocess.Popen(
                ["sh", "-ec", script],
                env=os.environ
                | {"PATH": path, "TILEHALL_DATABASE_URL": database_url, "SERVER": server.url, **variables},
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                text=True,
                start_new_session=True,
            )
        )
        return started[-1]

    with Server(database_url) as server:
        yield shell
        for process in started:
            if process.poll() is None:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)


def output(process):
    printed, told = process.communicate(timeout=300)
    assert process.returncode == 0, told
    return printed


def rows(name):
    return list(csv.DictReader(Path(name).read_text(encoding="utf-8-sig").splitlines()))


@pytest.mark.slow
def test_a_teacher_gets_from_a_roster_to_a_sheet_of_standings(shell, tmp_path):
    size = 31
    others = "".join(f"Pupil {number},A\n" for number in range(size - 3))
    Path("roster.csv").write_text(
        "".join([*blocks("roster.csv"), others]), encoding="utf-8-sig", newline="\r\n"
    )
    opened = output(shell("".join(["exec 2>&1\n", *blocks("register"), *blocks("open")])))
    cup = opened.splitlines()[-1]
    assert f"they open: {cup.replace('/v1/', '/#/')}\n" in opened
    assert f"{size} invited players may enter" in output(shell(*blocks("latecomer"), CUP=cup))
    people = rows("keys.csv") + rows("grace.csv")
    entrants = [
        shell(
            *blocks("entrant"), CUP=cup, KEY=person["key"], XDG_CONFIG_HOME=str(tmp_path / person["player"])
        )
        for person in people
    ]
    running = "".join(blocks("run") + blocks("save") + blocks("export"))
    shown = output(shell(running.replace("--wait-for 3", f"--wait-for {size}"), CUP=cup))
    games = 2 * size
    finished = f"Spring Cup (M, 2 seats): finished, {games} of {games} games played"
    assert finished in shown and "the deal hash are correct" in shown
    for printed in map(output, entrants):
        assert len(re.findall("^(Won|Lost|Shared)", printed, re.M)) == 4 and finished in printed
    standings = rows("standings.csv")
    assert sorted(row["name"] for row in standings) == sorted(person["player"] for person in people)
    assert {(row["status"], row["games"], row["forfeits"]) for row in standings} == {("active", "4", "0")}
    assert sum(4 * float(row["win_share"]) for row in standings) == games and standings[0]["rank"] == "1"
    assert [column for column in standings[0] if f"`{column}`" not in PAGES] == []
    saved = [len(Path(name).read_text().splitlines()) for name in ("games.jsonl", "grace.jsonl")]
    assert saved == [games, 4]


@pytest.mark.slow
def test_anybody_can_enter_a_tournament_with_banks_and_built_in_bots(shell):
    entering = """
        tilehall connect "$CUP" mybot.py:choose &
        tilehall organise start "$CUP" --wait-for 3
        wait $!
    """
    shown = output(shell("".join([*blocks("open-to-all"), entering])))
    assert "Club Night (Blockers, 3 seats): finished, 6 of 6 games played" in shown


@pytest.mark.slow
def test_two_commands_give_a_rating(shell):
    script = """
        tilehall login "$SERVER" --name ada-bot
        tilehall connect "$SERVER" mybot.py:choose --ladder --game m --games 2
        tilehall export "$SERVER" > ada-bot.jsonl
    """
    printed = output(shell(script))
    records = list(map(json.loads, Path("ada-bot.jsonl").read_text().splitlines()))
    assert len(records) >= 2 and {record["source"] for record in records} == {"ladder"}
    assert re.search(rf"Rating in M with 2 seats: -?\d+ ± \d+ after {len(records)} games", printed)
