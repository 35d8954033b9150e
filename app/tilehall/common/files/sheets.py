"""CSV for spreadsheets, in which text never becomes a formula."""

import csv
import io
import re
from collections.abc import Iterable

Cell = str | float | None
# Where the list separator is a semicolon or a tab, a spreadsheet starts a new cell after one.
_CELL_START = r"(?:^|(?<=[;\t\r\n]))"
# In East Asian locales, the full-width signs begin a formula too.
_FORMULA = r'(?=[\s"]*[-=+@－＝＋＠])'


def sheet(rows: Iterable[Iterable[Cell]]) -> bytes:
    """A CSV file, header first. Give numbers as numbers: text such as `-1` gets an apostrophe before it."""
    output = io.StringIO()
    csv.writer(output).writerows(
        [re.sub(_CELL_START + _FORMULA, "'", cell) if isinstance(cell, str) else cell for cell in row]
        for row in rows
    )
    text = output.getvalue()
    # Without the byte-order mark, Excel garbles accents, and takes a file that begins with ID for SYLK.
    # Programs do better without it.
    is_plain = text.isascii() and not text.startswith("ID")
    return text.encode("utf-8" if is_plain else "utf-8-sig", errors="replace")


def unescaped(cell: str) -> str:
    """The text that `sheet` was given for this cell."""
    return re.sub(f"{_CELL_START}'{_FORMULA}", "", cell)
