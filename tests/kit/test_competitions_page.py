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
                ["sh", "-ec", script.replace("http://127.0.0.1:8000", server.url)],
                env={**os.environ, "PATH": path, "TILEHALL_DATABASE_URL": database_url, **variables},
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


def test_an_organiser_gets_from_an_empty_server_to_final_standings(shell):
    opening, running = blocks("organiser")
    cup = output(shell(opening)).splitlines()[-1]
    entrants = [shell(*blocks(name), CUP=cup) for name in ("ada", "grace")]
    shown = output(shell(running, CUP=cup))
    assert "Spring Cup (M, 2 seats): finished, 6 of 6 games played" in shown
    assert "the deal hash are correct" in shown
    standings = re.findall(r"^\d\. (\S+) +4 .*%", shown, re.M)
    assert sorted(standings) == ["ada-bot", "grace-bot", "greedy"]
    for printed in map(output, entrants):
        assert len(re.findall("^(Won|Lost|Shared)", printed, re.M)) == 4 and "6 of 6 games played" in printed
    assert len(Path("spring-cup.jsonl").read_text().splitlines()) == 6


def rows(name):
    return list(csv.DictReader(Path(name).read_text(encoding="utf-8-sig").splitlines()))


@pytest.mark.slow
def test_a_teacher_gets_from_a_roster_of_30_to_a_sheet_of_standings(shell, tmp_path):
    others = "".join(f"Pupil {number},A\n" for number in range(28))
    Path("roster.csv").write_text(
        "".join([*blocks("roster.csv"), others]), encoding="utf-8-sig", newline="\r\n"
    )
    cup = output(shell("".join(blocks("register") + blocks("open")))).splitlines()[-1]
    assert "31 invited players may enter" in output(shell(*blocks("latecomer"), CUP=cup))
    people = rows("keys.csv") + rows("grace.csv")
    entrants = [
        shell(
            *blocks("entrant"), CUP=cup, KEY=person["key"], XDG_CONFIG_HOME=str(tmp_path / person["player"])
        )
        for person in people
    ]
    assert "finished, 62 of 62 games played" in output(
        shell("".join(blocks("run") + blocks("save")), CUP=cup)
    )
    assert all("62 of 62 games played" in printed for printed in map(output, entrants))
    standings = rows("standings.csv")
    assert sorted(row["name"] for row in standings) == sorted(person["player"] for person in people)
    assert {(row["status"], row["games"], row["forfeits"]) for row in standings} == {("active", "4", "0")}
    assert sum(4 * float(row["win_share"]) for row in standings) == 62 and standings[0]["rank"] == "1"


@pytest.mark.slow
def test_two_commands_give_a_rating(shell):
    printed = output(shell("".join(blocks("ladder"))))
    records = list(map(json.loads, Path("ada-bot.jsonl").read_text().splitlines()))
    assert len(records) >= 2 and {record["source"] for record in records} == {"ladder"}
    assert re.search(rf"Rating in M with 2 seats: -?\d+ ± \d+ after {len(records)} games", printed)
