"""Finds each hand-in's author in a roster. It never guesses between two people."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from anyascii import anyascii

from tilehall.arena.hand_ins import HandIn
from tilehall.arena.plan import unique_labels
from tilehall.arena.tournament_tally import SheetRow, sheet_row
from tilehall.common.files.roster import Person, Roster
from tilehall.common.printable import one_line


class Names(NamedTuple):
    in_sheet: str
    in_public: str


def name_hand_ins(
    hand_ins: Sequence[HandIn], roster: Roster | None, warn: Callable[[str], None]
) -> tuple[list[Names], list[SheetRow]]:
    """What each one is called, and the sheet's rows for the roster's other people."""
    roster = roster or Roster([], [])
    fitting = [_fitting(hand_in, roster) for hand_in in hand_ins]
    claims = Counter(people[0].line for people in fitting if len(people) == 1)
    authors = [people[0] if len(people) == 1 == claims[people[0].line] else None for people in fitting]
    own = [
        one_line(author.name) if author else hand_in.author
        for hand_in, author in zip(hand_ins, authors, strict=True)
    ]
    in_sheet = unique_labels(
        f"{name} ({hand_in.platform_id})" if hand_in.platform_id and own.count(name) > 1 else name
        for hand_in, name in zip(hand_ins, own, strict=True)
    )
    if roster.people and roster.cell(roster.people[0], "alias") is not None:
        # Whoever has no alias stays unnamed.
        own = [one_line((author and roster.cell(author, "alias")) or "Entry") for author in authors]
    others = [person for person in roster.people if person not in authors]
    rows = {person.line: sheet_row(person.name, "missing", "Nothing was handed in") for person in others}
    for hand_in, name, author, people in zip(hand_ins, in_sheet, authors, fitting, strict=True):
        if author is None and roster.people:
            possible = [
                person
                for person in others
                if person in people or (not people and _resembles(hand_in, person))
            ]
            rows |= {
                person.line: sheet_row(person.name, "unclear", f"{name} may be theirs") for person in possible
            }
            whom = " or ".join(f"{person.name} (line {person.line})" for person in possible)
            doubt = f"may belong to {whom}" if possible else "matches nobody"
            warn(one_line(f"{name} {doubt} in the roster, so it plays under its own name."))
    return list(map(Names, in_sheet, unique_labels(own))), list(rows.values())


def _fitting(hand_in: HandIn, roster: Roster) -> list[Person]:
    """Accents count only if they tell people apart, and so does the platform's id."""
    for spelling in (str, anyascii):
        written = _letters(spelling(hand_in.author))
        if people := [person for person in roster.people if written in _forms(person, spelling)]:
            return [person for person in people if hand_in.platform_id in _ids(person, roster)] or people
    return []


def _forms(person: Person, spelling: Callable[[str], str]) -> set[str]:
    """Its words run together, with any of them first: Canvas writes Ada Lovelace as `lovelaceada`."""
    words = spelling(person.natural_name).split()
    turns = ["".join(words[start:] + words[:start]) for start in range(len(words))]
    return set(map(_letters, [*turns, person.player])) - {""}


def _ids(person: Person, roster: Roster) -> list[str]:
    """Canvas's gradebook has `ID`, and Moodle's grading worksheet an `Identifier` such as `Participant 7`."""
    return [word for column in ("id", "identifier") for word in (roster.cell(person, column) or "").split()]


def _resembles(hand_in: HandIn, person: Person) -> bool:
    words = map(_letters, anyascii(person.name).replace("-", " ").split())
    return any(len(word) > 2 and word in _letters(anyascii(hand_in.author)) for word in words)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text.casefold()))
