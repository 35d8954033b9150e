"""The organiser's commands, against a server."""

import json
from pathlib import Path

import pytest

from tests.support.server import eventually
from tilehall.client import _tournament
from tilehall.common.player_names import player_name_for

INVITATIONS = {
    "list.txt": "{ada}\r\n{bo}\r\n".format,
    "list.csv": '\ufeffNAME\r\n"{ada}"\r\n\r\n{bo}'.format,
    "keys.csv": "Class 7;;\nName;player;key\nZoë M;{ada};secret\nBo B;{bo};secret\n".format,
}


@pytest.fixture
def organise(tilehall, api):
    """Runs a command as a new organiser."""
    key = api.register().key
    return lambda *words, **options: tilehall("organise", *words, **{"env": {"TILEHALL_KEY": key}, **options})


@pytest.fixture
def create(organise, api):
    return lambda *words, **options: organise(
        "create", api.base_url, "--name", "Cup", "--games-each", 2, *words, **options
    )


@pytest.mark.parametrize("file", INVITATIONS)
def test_invitations_are_read_as_people_save_them(api, create, file):
    ada, bo = api.register(), api.register()
    text = INVITATIONS[file](ada=ada.name, bo=bo.name)
    Path(file).write_bytes(text.encode("utf-16" if file == "list.txt" else "utf-8"))
    for value in (file, text):
        created = json.loads(create("--invite", value, "--json").stdout)
        assert (created["invited"], created["unknown_invited"]) == ([ada.name, bo.name], [])


def test_a_roster_of_people_invites_the_players_that_are_made_from_it(create):
    Path("class.csv").write_text("Seat;Pupil\n1;Zoë Müller\n", encoding="utf-8")
    created = json.loads(create("--invite", "class.csv", "--name-column", "Pupil", "--json").stdout)
    assert created["invited"] == [player_name_for("Zoë Müller")]


def test_what_invites_no_players_is_refused_with_its_cause(create):
    assert "missing.csv" in create("--invite", "missing.csv", status=2).stderr
    assert "'Zoë' is no player's name" in create("--invite", "ada,Zoë", status=2).stderr
    assert "is added to a bank" in create("--increment-seconds", 1, status=1).stderr


def test_an_organiser_mends_an_invitation_removes_an_entrant_and_saves_the_standings(
    api, organise, create, monkeypatch
):
    monkeypatch.setattr(_tournament, "SECONDS_BETWEEN_STANDINGS", 0.01)
    ada = api.register()
    created = create("--invite", "no.such-player", "--bot", "greedy", "--bank-seconds", 90, "--concurrent", 2)
    assert "Invited, but not registered: no.such-player." in created.stderr
    cup = created.stdout.strip()
    assert "is not invited" in organise("update", cup, "--uninvite", ada.name, status=1).stderr
    mended = organise("update", cup, "--uninvite", "no.such-player", "--invite", ada.name, "--name", "Plate")
    assert mended.output == "Plate (Blockers, 2 seats): open, not started. 1 invited player may enter.\n"
    assert organise("invitations", api.base_url, env={"TILEHALL_KEY": ada.key}).stdout.startswith(
        f"{cup}  Plate"
    )

    ada.call("POST", f"/tournaments/{cup.rpartition('/')[2]}/entry")
    organise("start", cup)
    eventually(lambda: [turn["bank_seconds"] for turn in ada.turns()["turns"]] == [90, 90])
    organise("remove", cup, ada.name)
    assert organise("watch", cup).stdout.splitlines()[4].split() == [
        "2.",
        ada.name,
        "2",
        "0.0%",
        "2",
        "removed",
    ]
    organise("standings", cup, "--output", "standings.csv")
    assert Path("standings.csv").read_text().splitlines()[1:] == [
        "1,greedy,active,2,0,1.0,,",
        f"2,{ada.name},removed,2,2,0.0,,",
    ]
    assert organise("standings", cup).stdout_bytes == Path("standings.csv").read_bytes()
