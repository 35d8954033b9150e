import csv
import io

import pytest

from tilehall.common.errors import FileError
from tilehall.common.files.roster import player_names, read_roster
from tilehall.common.files.sheets import sheet
from tilehall.common.player_names import player_name_for

CLEAN = 'name,class\nZoë Müller,7a\n"Kim, Alex",7b\n'


@pytest.fixture
def read(tmp_path):
    def read(content, *columns):
        (tmp_path / "roster.csv").write_bytes(content.encode() if isinstance(content, str) else content)
        return read_roster(tmp_path / "roster.csv", columns)

    return read


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("ë", "e\u0308").replace(" M", "\u00a0 M"),
        "sep=;\nChess club, autumn;\n;\nClass;NAME \n7a;Zoë Müller\n\n;\n7b;Kim, Alex;;",
        'class\t"Name"\n7a\t Zoë Müller\u200b\nclass\tName\n7b\tKim, Alex\n',
        'Zoë Müller\n\n"Kim, Alex"\n',
        "name\nZoë Müller\nKim, Alex\n",
    ],
)
def test_a_roster_as_people_save_it_gives_the_same_people(read, content):
    assert [person.name for person in read(content).people] == ["Zoë Müller", "Kim, Alex"]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (CLEAN.encode("cp1252"), "line 2 is not UTF-8"),
        ("who,class\nZoë,Müller\n", "no column is called 'name'"),
        ("name,class\nKim, Alex,7b\n", "line 2 has more cells"),
        ("name,class\nAda,7a\n,7b\n", "line 3 has no name"),
        ("Student,Full name\n7,Ada\n", "'student' or 'fullname': choose with --name-column"),
        ("name,Name\nAda,Lovelace\n", "two columns"),
        ('name\n"Ada\nGrace\n', "quote"),
        ('name,note\nAda,"open\nGrace,\n', "quote"),
        (b"PK\x03\x04\x00\x00", "not plain text"),
    ],
)
def test_an_unclear_roster_is_refused_with_the_cause(read, content, words):
    with pytest.raises(FileError, match=f"roster.csv: .*{words}"):
        read(content)


@pytest.mark.parametrize(
    "text",
    [
        "ada, -bo.b",
        "\ufeffada\r\n-bo.b\r\n",
        "\ufeffName\r\nada\r\n-bo.b\r",
        sheet([["name", "player", "key"], ["Adá L", "ada", "thk_1"], ["=1+1", "-bo.b", "thk_2"]]).decode(),
    ],
)
def test_players_are_named_by_a_list_or_a_sheet(text):
    assert player_names(text) == ["ada", "-bo.b"]


def test_text_in_a_sheet_is_never_a_formula():
    written = sheet([["=1+1", " @a", "+1", "-1", "a;=1", 'b,"c"', "Zoë", -1.5, None]])
    assert written.startswith(b"\xef\xbb\xbf")
    assert list(csv.reader(io.StringIO(written.decode("utf-8-sig")))) == [
        ["'=1+1", "' @a", "'+1", "'-1", "a;'=1", 'b,"c"', "Zoë", "-1.5", ""]
    ]
    assert sheet([["name"], ["ada"]]) == b"name\r\nada\r\n"


def test_a_persons_name_gives_a_players_name():
    people = ["Zoë Müller", "ada.l", "Seán O’Neil, Jr.", "Łukasz", "李明", "=1+1", "a" * 31 + " b"]
    names = ["Zoe-Muller", "ada.l", "Sean-ONeil-Jr", "Lukasz", "LiMing", "1-1", "a" * 31]
    assert list(map(player_name_for, people)) == names


CANVAS = """Student,ID,SIS Login ID,Section,Bot (77)
,,,,Manual Posting
    Points Possible,,,,10.00
"Müller, Zoë",1204,zm1,A,
"Kim, Alex",1205,ak2,B,
"Student, Test",1299,9f3c,A,
"""


@pytest.mark.parametrize(
    "content",
    [
        CANVAS,
        "LastName,FirstName,ID\n    Points Possible,,\nMüller,Zoë,1\nKim,Alex,2\nTotal,,2\n",
        '"First name","Last name","Email address"\nZoë,Müller,z@example.org\nAlex,Kim,a@example.org\n',
        'Identifier,"Full name",Status\n"Participant 7","Zoë Müller",\n"Participant 8","Alex Kim",\n',
        "Name;Vorname\nMüller;Zoë\nKim;Alex\n",
        "name,first name\nZoë Müller,Zoë\nAlex Kim,Alex\n",
        "Students\nSurname,Given name,Role\nMüller,Zoë,Student\nKim,Alex,Student\n",
        "Class 7a\nStudent\nMüller, Zoë\nKim, Alex\n",
        "Students\nName\nZoë Müller\nAlex Kim\n",
    ],
)
def test_a_roster_as_a_platform_writes_it_gives_only_the_people(read, content):
    assert [person.natural_name for person in read(content).people] == ["Zoë Müller", "Alex Kim"]
    assert player_names(content, player_name_for) == ["Zoe-Muller", "Alex-Kim"]


def test_the_columns_of_names_can_be_given(read):
    content = "Sukunimi,Etunimi,Name\nMüller,Zoë,Team 1\n"
    assert [person.name for person in read(content, "etunimi", "Sukunimi").people] == ["Zoë Müller"]
    with pytest.raises(FileError, match="no row has the heading 'Nimi'"):
        read(content, "Nimi")


def test_two_people_are_never_taken_for_one_player():
    with pytest.raises(FileError, match="lines 2 and 3 could both be Zoe-Muller"):
        player_names("Student\nZoë Müller\nZoe Muller\n", player_name_for)


@pytest.mark.parametrize("separator", ",;\t")
def test_no_locale_finds_a_formula_in_a_sheet(separator):
    cells = [
        f"{before}{sign}1" for before in ("", " ", "a;", 'a;"', "a\t", "a\n", "a,") for sign in "=+-@＝＋－＠"
    ]
    text = sheet([["ID"], *(["x", cell] for cell in cells)]).decode("utf-8-sig")
    found = [cell for row in csv.reader(io.StringIO(text), delimiter=separator) for cell in row]
    assert [cell for cell in found if cell.strip()[:1] in set("=+-@＝＋－＠")] == []
    assert sheet([["ID"]]).startswith(b"\xef\xbb\xbf")
