"""Lists of people, as spreadsheets, editors and learning platforms save them."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from tilehall.common.errors import FileError
from tilehall.common.files.sheets import unescaped
from tilehall.common.files.text import read_text, source_name

SEPARATORS = ",;\t|"
NAME, PLAYER = "name", "player"
# Headings, as `heading` gives them.
FULL_NAMES = {
    *(NAME, "names", "fullname", "displayname", "sortablename", "vollständigername", "nomcomplet"),
    *("student", "students", "studentname", "pupil", "learner", "participant", "participants", "members"),
}
FIRST_NAMES = {"first", "firstname", "givenname", "forename", "vorname", "prénom", "nombre"}
LAST_NAMES = {"last", "lastname", "familyname", "surname", "nachname", "nom", "nomdefamille", "apellidos"}
LOGINS = {PLAYER, "players", "username"}
# Canvas's gradebook has this row under its header, and a made-up student at its end.
POINTS_ROW, TEST_STUDENT = "pointspossible", "Test Student"
SUMMARY_ROWS = {POINTS_ROW, "total", "average", "overallaverage", "```"}


class Row(NamedTuple):
    line: int
    cells: list[str]


class Person(NamedTuple):
    line: int
    cells: list[str]
    """The row as it was given, with a cell for each column."""
    name: str
    player: str
    """What the `player` column says, if anything."""

    @property
    def natural_name(self) -> str:
        """`Lovelace, Ada` gives `Ada Lovelace`."""
        turned = re.fullmatch(r"([^,]+), ?(?!(?:Jr|Sr|I+)\.?$)([^,]+)", self.name)
        return f"{turned[2]} {turned[1]}" if turned else self.name


class Roster(NamedTuple):
    columns: list[str]
    people: list[Person]

    def cell(self, person: Person, column: str) -> str | None:
        """None if no column has that heading."""
        headings = list(map(heading, self.columns))
        return _tidy(person.cells[headings.index(column)]) if column in headings else None


def heading(cell: str) -> str:
    """A header's cell, as it is compared."""
    return re.sub("[ _-]", "", _tidy(cell).casefold())


def read_roster(path: Path | str, name_columns: Sequence[str] = ()) -> Roster:
    """A sheet, or a plain list with a name on each line. `name_columns` are headings, if the usual fail."""
    text = read_text(path)
    try:
        return _sheet_in(text, name_columns) or _plain_list(text)
    except (FileError, csv.Error) as error:
        raise FileError(f"{source_name(path)}: {error}") from None


def roster_of(names: Iterable[str]) -> Roster:
    """Of names that come from no file, and so from line 0."""
    return Roster([NAME], [Person(0, [name], name, "") for name in map(_tidy, names)])


def player_names(
    text: str, name_for: Callable[[str], str] = str, name_columns: Sequence[str] = ()
) -> list[str]:
    """From a sheet, or from names with commas or spaces between them. `name_for` gives a person's."""
    try:
        roster = _sheet_in(text, name_columns)
    except csv.Error as error:
        raise FileError(str(error)) from None
    if roster is None:
        return re.findall(f'[^{SEPARATORS}" ]+', _tidy(text))
    names = [person.player or name_for(person.natural_name) for person in roster.people]
    lines: dict[str, int] = {}
    for person, name in zip(roster.people, names, strict=True):
        first = lines.setdefault(name.lower(), person.line)
        if first != person.line and name not in (person.player, person.name):
            raise FileError(f"lines {first} and {person.line} could both be {name}: add a {PLAYER!r} column")
    return names


def _tidy(cell: str) -> str:
    """Without the marks and spaces that nobody sees."""
    seen = "".join(character for character in cell if unicodedata.category(character) != "Cf")
    return " ".join(unicodedata.normalize("NFC", unescaped(seen)).split())


def _rows(text: str, separator: str) -> list[Row]:
    if "\0" in text:
        raise FileError('it is not plain text. Save it as "CSV UTF-8"')
    # A last, empty row shows whether every quote was closed.
    lines = io.StringIO(text.rstrip("\x1a") + "\n\n", newline="")
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    rows, line = [], 1
    for cells in reader:
        rows.append(Row(line, cells))
        line = reader.line_num + 1
    if rows[-1].cells:
        raise FileError(f"line {rows[-1].line} opens a quote that is never closed")
    return [row for row in rows if any(map(_tidy, row.cells))]


def _sheet_in(text: str, name_columns: Sequence[str]) -> Roster | None:
    """The header is the first row that names the column. What stands above it is a title."""
    given, readings = list(map(heading, name_columns)), []
    for separator in SEPARATORS:
        rows = _rows(text, separator)
        headers = [index for index, row in enumerate(rows[:-1]) if _is_header(row, given)]
        # A title such as "Students" has one cell, and the header under it has more.
        wide = [index for index in headers[:2] if _widest([rows[index]]) > 1]
        readings += [rows[index:] for index in (wide or headers)[:1]]
    if not readings and given:
        raise FileError(f"no row has the heading {' and '.join(map(repr, name_columns))}")
    if not readings:
        return None
    header, *rows = min(readings, key=lambda rows: (-_widest(rows[:1]), rows[0].line, _widest(rows)))
    headings = [heading(cell) for cell in header.cells]
    columns = given or _name_columns(headings)
    for column in (*columns, PLAYER):
        if headings.count(column) > 1:
            raise FileError(f"line {header.line} has two columns called {column!r}: rename one")
    points = [index for index, row in enumerate(rows[:2]) if heading(row.cells[0]) == POINTS_ROW]
    rows = rows[points[0] + 1 :] if points else rows
    people = [_person(row, headings, columns) for row in rows if list(map(heading, row.cells)) != headings]
    skipped = {*FULL_NAMES, *SUMMARY_ROWS, *([heading(TEST_STUDENT)] if points else [])}
    return Roster(
        header.cells, [one for one in people if one.player or heading(one.natural_name) not in skipped]
    )


def _is_header(row: Row, given: Sequence[str]) -> bool:
    found = set(map(heading, row.cells))
    if given:
        return found.issuperset(given)
    return bool(found & (FULL_NAMES | LOGINS) or (found & FIRST_NAMES and found & LAST_NAMES))


def _name_columns(headings: Sequence[str]) -> list[str]:
    """Those whose cells, in this order, make up a person's name."""
    full, first, last, logins = (
        [found for found in dict.fromkeys(headings) if found in known]
        for known in (FULL_NAMES, FIRST_NAMES, LAST_NAMES, LOGINS)
    )
    if NAME in full:
        # Beside only one half of a name, it may be the other half.
        return [NAME] if first and last else [*first[:1], NAME, *last[:1]]
    if first and last:
        return [first[0], last[0]]
    if len(full) > 1:
        raise FileError(f"the names could be under {full[0]!r} or {full[1]!r}: choose with --name-column")
    return full or logins[:1]


def _widest(rows: list[Row]) -> int:
    return max(sum(map(bool, row.cells)) for row in rows)


def _person(row: Row, headings: list[str], name_columns: Sequence[str]) -> Person:
    width = len(headings)
    if any(map(_tidy, row.cells[width:])):
        raise FileError(
            f"line {row.line} has more cells than the header. Put a name that holds a comma in double quotes"
        )
    cells = [*map(unescaped, row.cells), *[""] * width][:width]
    by_heading = dict(zip(headings, cells, strict=True))
    parts = [_one_line(by_heading[column], row) for column in name_columns]
    whole = [part for part in parts if " " in part and all(other in part for other in parts)]
    name, player = " ".join(filter(None, whole[:1] or parts)), _one_line(by_heading.get(PLAYER, ""), row)
    if not (name or player):
        raise FileError(f"line {row.line} has no name: fill it in, or delete the row")
    return Person(row.line, cells, name or player, player)


def _one_line(cell: str, row: Row) -> str:
    if len(cell.strip().splitlines()) > 1:
        raise FileError(f"the name on line {row.line} has several lines: check its quotes")
    return _tidy(cell)


def _plain_list(text: str) -> Roster:
    people = []
    for row in _rows(re.sub(f"[{SEPARATORS}]", ",", text), ","):
        first, *others = filter(_tidy, row.cells)
        if others:
            raise FileError(
                f"line {row.line} has several cells, and no column is called {NAME!r}. "
                "Give its heading with --name-column, or one name on each line"
            )
        if heading(first) not in FULL_NAMES | LOGINS:
            name = _one_line(first, row)
            people.append(Person(row.line, [name], name, ""))
    return Roster([NAME], people)
