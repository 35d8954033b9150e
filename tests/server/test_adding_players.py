import csv
import io

import pytest
from click.testing import CliRunner

from tests.support.api import ok, refusal
from tilehall.cli import main


@pytest.fixture
def add(server, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    command = ["players", "add", "--database-url", server.database_url]
    return lambda *words, **settings: CliRunner().invoke(main, [*command, *words], **settings)


def name_of(api, key):
    return ok(api.get("/v1/me", headers={"Authorization": f"Bearer {key}"}))["name"]


def test_a_roster_gives_a_private_sheet_of_keys_that_work(add, api, tmp_path):
    roster = "Club\nName;Player;Note\nZoë Müller;;=1+1\nZoe Muller;zoe.m;\n".encode("utf-8-sig")
    assert add("--from", "-", "--output", "keys.csv", input=roster).exit_code == 0
    assert (tmp_path / "keys.csv").stat().st_mode & 0o777 == 0o600
    header, *rows = csv.reader(io.StringIO((tmp_path / "keys.csv").read_text("utf-8-sig")))
    assert header == ["Name", "Note", "player", "key"]
    assert [row[:3] for row in rows] == [["Zoë Müller", "'=1+1", "Zoe-Muller"], ["Zoe Muller", "", "zoe.m"]]
    assert [name_of(api, row[3]) for row in rows] == ["Zoe-Muller", "zoe.m"]
    assert "exists already" in add("other", "--output", "keys.csv").stderr
    assert name_of(api, add("printed").stdout.split(",")[-1].strip()) == "printed"


def test_one_bad_name_registers_nobody_and_each_is_named(add, api, tmp_path):
    refused = add("--from", "-", "--output", "keys.csv", input="Fine Name\nGreedy\n?\nfine name\n")
    assert refused.exit_code == 1
    assert all(words in refused.stderr for words in ("2: the name Greedy is taken", "line 3", "line 1 would"))
    assert refusal(api.get("/v1/players/Fine-Name")) == (404, "player_not_found")
    assert list(tmp_path.iterdir()) == []


def test_a_name_may_hold_dots_between_other_characters(api):
    assert api.post("/v1/players", json={"name": "a.b.c"}).status_code == 201
    assert ok(api.get("/v1/players/A.B.C"))["name"] == "a.b.c"
    for name in ("..", ".ab", "ab.", "a..b", "a." * 16 + "a"):
        assert api.post("/v1/players", json={"name": name}).status_code == 422
