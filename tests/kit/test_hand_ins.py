"""From a learning platform's download to a published site."""

import csv
import io
import json
import re
import shutil
import zipfile
from pathlib import Path

import httpx
import pytest

from tests.kit.support import FIRST_MOVE, needs_bubblewrap
from tilehall.arena.authors import name_hand_ins
from tilehall.arena.entries import Entry, prepare
from tilehall.arena.hand_ins import hand_ins_in, one_hand_in
from tilehall.common.files.roster import read_roster

PAGE = (Path(__file__).parents[2] / "docs/contests.md").read_text(encoding="utf-8")


def zipped(files, method=zipfile.ZIP_DEFLATED):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


READS_DATA = f"open('data/weights.txt'), open('../data/weights.txt')\n{FIRST_MOVE}"
SCRIPT = """#!/bin/sh
exec python -uc 'import json, sys
for view in sys.stdin: print(json.loads(view)["legal_moves"][0])'
""".replace("\n", "\r\n")
HANDED_IN = {
    ("Ada", "Lovelace"): {
        "mybot.py": f"import helper\n{FIRST_MOVE}",
        "helper.py": '"""\ndef choose\n"""',
        "test_mybot.py": "from mybot import choose",
        "report.pdf": "%PDF",
    },
    ("Zoë", "Müller"): {
        "bot.zip": zipped({"v2.zip": zipped({"src/bot.py": READS_DATA, "data/weights.txt": ""})})
    },
    ("Alan", "Turing"): {"entry.toml": 'bot = "cmd:./run.sh"\r\n', "run.sh": SCRIPT},
    ("Edsger", "Dijkstra"): {"bot.py": "def choose(view): print('private words'); raise KeyError('secret')"},
    ("Only", "Prose"): {"essay.pdf": "%PDF"},
    ("Mal", "Lory"): {"bot.zip": zipped({"../../escaped.py": "", "bot.py": FIRST_MOVE})},
}
PEOPLE = [*HANDED_IN, ("Grace", "Hopper")]


def moodle():
    roster = "First name,Last name\n" + "".join(f"{first},{last}\n" for first, last in PEOPLE)
    files = {
        f"{first} {last}_{48210 + number}_assignsubmission_file/{name}": content
        for number, ((first, last), own) in enumerate(HANDED_IN.items())
        for name, content in own.items()
    }
    return roster, {**files, "Ada Lovelace_48210_assignsubmission_onlinetext/onlinetext.html": "Sorry"}


def canvas():
    roster = "Student,ID\n    Points Possible,\n" + "".join(f'"{last}, {first}",\n' for first, last in PEOPLE)
    return roster, {
        f"{(last + first).lower()}_{'LATE_' * (number % 2)}{48210 + number}_{99140 + index}_{name}": content
        for number, ((first, last), own) in enumerate(HANDED_IN.items())
        for index, (name, content) in enumerate(own.items())
    }


def sheet():
    with open("results/standings.csv", encoding="utf-8-sig", newline="") as file:
        return {row["name"]: row for row in csv.DictReader(file)}


def site():
    return "".join(f"{path} {path.read_text('utf-8')}" for path in Path("results/site").rglob("*.*"))


@needs_bubblewrap
@pytest.mark.slow
@pytest.mark.parametrize("platform", [moodle, canvas])
def test_the_guides_two_commands_take_a_download_to_a_published_site(tilehall, server, platform):
    roster, files = platform()
    Path("roster.csv").write_text(roster, encoding="utf-8")
    Path("download.zip").write_bytes(zipped(files))
    [guide] = re.findall(r'^```console title="course"\n(.*?)^```', PAGE, re.S | re.M)
    contest, publish = (
        line.split()[2:] for line in guide.replace("https://games.example.org", server.url).splitlines()
    )
    seed = json.loads(tilehall(*contest, "--games-each", 2, "-j", 1, "--json").stdout)["seed"]
    names = [f"{first} {last}" if platform is moodle else f"{last}, {first}" for first, last in PEOPLE]
    rows = [sheet()[name] for name in names]
    assert len(sheet()) == len(PEOPLE) and not list(Path().rglob("escaped.py"))
    assert [row["status"] for row in rows] == ["played"] * 4 + ["did_not_start"] * 2 + ["missing"]
    assert [row["forfeits"] for row in rows[:4]] == ["0", "0", "0", "2"]
    assert "only essay.pdf" in rows[4]["reason"] and "reaches outside" in rows[5]["reason"]
    assert f"Rank {rows[0]['rank']} of 4. It won" in Path(f"results/logs/{names[0]}.log").read_text()

    assert "Imported 4 of the 4 games" in tilehall(*publish).stdout
    assert "Imported 0 of the 4 games" in tilehall(*publish).stdout
    ids = set(re.findall(rf'href="{server.url}/#/games/([\w-]+)/replay"', site()))
    published = [httpx.get(f"{server.url}/v1/games/{game}/record").json() for game in ids]
    assert len(ids) == 4 and not any(record["public"] for record in published)
    assert {seat["name"] for record in published for seat in record["seats"]} == set(names[:4])
    private = (str(seed), "private words", "secret", "48210", "LATE", "assignsubmission", "Hopper")
    assert [word for word in private if word in site() + str(published)] == []


def test_a_roster_and_its_aliases_change_only_the_names(tilehall, write, server):
    for name in ("Ada Lovelace", "<b>Eve"):
        write(f"entries/{name}_7{len(name)}_assignsubmission_file/mybot.py", FIRST_MOVE)
    contest = ["contest", "entries", "--out", "results", "--games-each", 2, "--unconfined", "-j", 1]
    tilehall(*contest)
    assert (
        "&lt;b&gt;Eve" in Path("results/site/index.html").read_text()
        and "<b>" not in Path("results/site/entry-1.html").read_text()
    )
    tilehall("publish", "results", server.url)
    tilehall(*contest)
    assert "/replay" in site()
    # As if the server had lost one game.
    Path("results/published.jsonl").write_text(
        re.sub(
            r'", "([\w-]+)", "http',
            lambda found: f'", "{found[1][::-1]}", "http',
            Path("results/published.jsonl").read_text(),
            count=1,
        )
    )
    assert "Imported 1 of the 2 games" in tilehall("publish", "results", server.url).stdout

    write("roster.csv", 'name,alias\n"Lovelace, Ada",Countess\n')
    told = tilehall(*contest, "--roster", "roster.csv").stderr
    assert "holds 2 of the 2 games" in told and "<b>Eve matches nobody" in told
    assert sheet().keys() == {"Lovelace, Ada", "<b>Eve"} and len(list(Path("results/logs").iterdir())) == 2
    assert "Countess" in site() and "Lovelace" not in site() and "Eve" not in site()


@needs_bubblewrap
@pytest.mark.slow
def test_a_forgotten_share_throws_no_game_away(tilehall, write):
    write("library/word", "")
    write("entries/ada.py", f"open({str(Path('library/word').resolve())!r})\n{FIRST_MOVE}")
    write("entries/bob.py", FIRST_MOVE)
    contest = ["contest", "entries", "--out", "results", "--games-each", 2, "--bot", "random", "-j", 1]
    tilehall(*contest, "--share", "library")

    def kept():
        return {path: path.read_bytes() for path in Path("results").glob("games/*.json")}, sheet(), site()

    before = kept()
    told = tilehall(*contest, status=1).stderr
    assert "6 finished games would be set aside, and 2 played, because ada no longer plays" in told
    assert kept() == before
    tilehall(*contest, "--yes")
    assert sheet()["ada"]["status"] == "did_not_start"
    assert "holds 6 of the 6 games" in tilehall(*contest, "--share", "library").stderr and kept() == before


def test_hand_ins_are_sorted_by_author_however_they_were_downloaded():
    names = [
        "Ada Lovelace_1_assignsubmission_file_bot.py",
        "Ada Lovelace_1_assignsubmission_file_helper.py",
        "Team A_3_assignsubmission_file_/bot.py",
        "kimalex_LATE_12_901_my_2_3_bot.py",
        "kimalex_LATE_12_902_notes.pdf",
        "kimalex_13_text.html",
        "LATE_anon_aB3xZ_903_bot.py",
        "bob.py",
        "bob.pdf",
    ]
    Path("flat.zip").write_bytes(zipped(dict.fromkeys(names, "")))
    shutil.unpack_archive("flat.zip", "outer/entries")
    shutil.make_archive("wrapped", "zip", "outer")
    for source in ("flat.zip", "outer/entries", "wrapped.zip"):
        assert [
            (found.author, found.platform_id, len(found.items)) for found in hand_ins_in(Path(source))
        ] == [
            ("Ada Lovelace", "1", 2),
            ("anonymous", "anon_aB3xZ", 1),
            ("Team A", "3", 1),
            ("bob", "", 2),
            ("kimalex", "13", 1),
            ("kimalex", "12", 2),
        ]


def test_a_zip_of_one_entry_is_not_taken_for_a_folder_of_entries():
    Path("entries.zip").write_bytes(zipped({"ada/bot.py": "", "ada/helper.py": ""}))
    assert [found.author for found in hand_ins_in(Path("entries.zip"))] == ["ada"]


def test_nobody_is_guessed_at(write):
    for name in ("kimalex_1", "kimalex_2", "liwei_3", "kingada_4", "müllerzoë_5", "stranger_6"):
        write(f"entries/{name}_900_bot.py", "")
    people = "Alex Kim,\nAlex Kim,\nWei Li,3\nLi Wei,9\nAda Lovelace,\nZoë Müller,\nZoe Muller,\n"
    write("roster.csv", f"name,ID\n{people}")
    warnings = []
    names, rows = name_hand_ins(hand_ins_in(Path("entries")), read_roster("roster.csv"), warnings.append)
    assert [name.in_sheet for name in names] == [
        "kimalex (1)",
        "kimalex (2)",
        "kingada",
        "Wei Li",
        "Zoë Müller",
        "stranger",
    ]
    assert [name.in_public for name in names[:2]] == ["kimalex", "kimalex #2"]
    assert [row["name"] for row in rows if row["status"] == "missing"] == ["Li Wei", "Zoe Muller"]
    assert "may belong to Alex Kim (line 2) or Alex Kim (line 3)" in warnings[0] and len(warnings) == 4


def test_files_that_canvas_has_numbered_find_each_other(write, folder):
    write("entries/ada_1_2_mybot-1.py", f"import helper\nopen('a.txt'), open('model-2.pt')\n{FIRST_MOVE}")
    for name in ("helper-1.py", "a-1.txt", "model-2.pt"):
        write(f"entries/ada_1_3_{name}", "")
    [hand_in] = hand_ins_in(Path("entries"))
    assert prepare(Entry(hand_in, "", ""), folder / "built", None).fault == ""


def nested(depth):
    return zipped({"inner.zip": nested(depth - 1)} if depth else {"bot.py": FIRST_MOVE})


def declaring_too_much():
    content = zipped({"bot.py": FIRST_MOVE})
    size = content.index(b"PK\x01\x02") + 24
    return content[:size] + (2**31).to_bytes(4, "little") + content[size + 4 :]


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (declaring_too_much(), "more than 256M"),
        (nested(3), "more than 3 deep"),
        (zipped({"a/" * 101 + "bot.py": ""}), "more than 100 deep"),
        (zipped({"/bot.py": ""}), "reaches outside"),
        (zipped({"a\\..\\..\\bot.py": ""}), "reaches outside"),
        (zipped({"bot.py": ""}, zipfile.ZIP_BZIP2), "make a plain zip"),
        (zipped({"a": "", "a/bot.py": ""}), "cannot be read"),
        (zipped({"bot.py": FIRST_MOVE})[:-30], "cannot be unpacked"),
        (zipped({"old.py": FIRST_MOVE, "new.py": FIRST_MOVE}), "as in new.py and old.py"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_archive_is_its_entrys_fault(folder, content, fault):
    Path("ada.zip").write_bytes(content)
    assert fault in prepare(Entry(one_hand_in(folder / "ada.zip"), "", ""), folder / "built", None).fault
