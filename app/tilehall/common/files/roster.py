"""Lists of people, as spreadsheets and editors save them."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from tilehall.common.files.errors import FileError
from tilehall.common.files.sheets import unescaped
from tilehall.common.files.text import read_text, source_name

SEPARATORS = ",;\t|"
NAME, PLAYER = "name", "player"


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


class Roster(NamedTuple):
    columns: list[str]
    people: list[Person]


def heading(cell: str) -> str:
    """A header's cell, as it is compared."""
    return _tidy(cell).casefold()


def read_roster(path: Path | str) -> Roster:
    """A sheet with a `name` or a `player` column, or a plain list with a name on each line."""
    text = read_text(path)
    try:
        return _sheet_in(text) or _plain_list(text)
    except (FileError, csv.Error) as error:
        raise FileError(f"{source_name(path)}: {error}") from None


def roster_of(names: Iterable[str]) -> Roster:
    """Of names that come from no file, and so from line 0."""
    return Roster([NAME], [Person(0, [name], name, "") for name in map(_tidy, names)])


def player_names(text: str) -> list[str]:
    """From a sheet's `player` or else `name` column, or from names with commas or spaces between them."""
    try:
        roster = _sheet_in(text)
    except csv.Error as error:
        raise FileError(str(error)) from None
    if roster is None:
        return re.findall(f'[^{SEPARATORS}" ]+', _tidy(text))
    return [person.player or person.name for person in roster.people]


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


def _sheet_in(text: str) -> Roster | None:
    """The header is the first row that names the column. What stands above it is a title."""
    readings = []
    for separator in SEPARATORS:
        rows = _rows(text, separator)
        for index, row in enumerate(rows[:-1]):
            if {NAME, PLAYER} & set(map(heading, row.cells)):
                readings.append(rows[index:])
                break
    if not readings:
        return None
    header, *rows = min(readings, key=lambda rows: (rows[0].line, -len(rows[0].cells), _widest(rows)))
    headings = [heading(cell) for cell in header.cells]
    for column in (NAME, PLAYER):
        if headings.count(column) > 1:
            raise FileError(f"line {header.line} has two columns called {column!r}: rename one")
    people = [_person(row, headings) for row in rows if list(map(heading, row.cells)) != headings]
    return Roster(header.cells, people)


def _widest(rows: list[Row]) -> int:
    return max(sum(map(bool, row.cells)) for row in rows)


def _person(row: Row, headings: list[str]) -> Person:
    width = len(headings)
    if any(map(_tidy, row.cells[width:])):
        raise FileError(
            f"line {row.line} has more cells than the header. Put a name that holds a comma in double quotes"
        )
    cells = [*map(unescaped, row.cells), *[""] * width][:width]
    by_heading = dict(zip(headings, cells, strict=True))
    name, player = _one_line(by_heading.get(NAME, ""), row), _one_line(by_heading.get(PLAYER, ""), row)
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
                "Call one so in the header, or give one name on each line"
            )
        if heading(first) not in (NAME, PLAYER):
            name = _one_line(first, row)
            people.append(Person(row.line, [name], name, ""))
    return Roster([NAME], people)
