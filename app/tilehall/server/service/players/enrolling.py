"""Registers the people of a roster, all of them or none."""

from collections.abc import Sequence

import sqlalchemy as sa

from tilehall.common.files.roster import PLAYER, Person, Roster, heading
from tilehall.common.player_names import PLACEHOLDER, RULE, is_player_name, player_name_for
from tilehall.server.service.credentials import claim_of, new_key
from tilehall.server.storage import players
from tilehall.server.storage.errors import SetupError

MOST_PEOPLE = 10_000
MOST_FAULTS_SHOWN = 20
KEY = "key"


def enrol(connection: sa.Connection, roster: Roster, now: int) -> list[list[str]]:
    """Gives the roster's rows, header first, with each one's player and key."""
    if not 0 < len(roster.people) <= MOST_PEOPLE:
        raise SetupError(f"give 1 to {MOST_PEOPLE:,} names, and not {len(roster.people):,}")
    if KEY in map(heading, roster.columns):
        raise SetupError(f"the roster has a column called {KEY!r} already: rename it, or give another file")
    names = [person.player or player_name_for(person.natural_name) for person in roster.people]
    _check(connection, roster.people, names)
    kept = [index for index, column in enumerate(roster.columns) if heading(column) != PLAYER]
    rows = [[*(roster.columns[index] for index in kept), PLAYER, KEY]]
    for person, name in zip(roster.people, names, strict=True):
        key = new_key()
        players.add(connection, name, claim_of(key), None, now)
        rows.append([*(person.cells[index] for index in kept), name, key])
    return rows


def _check(connection: sa.Connection, people: Sequence[Person], names: Sequence[str]) -> None:
    taken = players.find(connection, list(filter(is_player_name, names)))
    first: dict[str, Person] = {}
    faults = []
    for person, name in zip(people, names, strict=True):
        if not is_player_name(name):
            faults.append(f"{_who(person)}: a player's name is {RULE}, and {name!r} is not")
        elif name.lower() in taken or PLACEHOLDER.fullmatch(name):
            faults.append(f"{_who(person)}: the name {name} is taken")
        elif (other := first.setdefault(name.lower(), person)) is not person:
            faults.append(f"{_who(person)}: {_who(other)} would be called {name} too")
    if faults:
        more = [f"and {len(faults) - MOST_FAULTS_SHOWN} more"] if len(faults) > MOST_FAULTS_SHOWN else []
        listed = "".join(f"\n  {fault}" for fault in [*faults[:MOST_FAULTS_SHOWN], *more])
        raise SetupError(
            f"nobody was registered.{listed}\nA roster's {PLAYER!r} column can give somebody another name."
        )


def _who(person: Person) -> str:
    return f"{person.name!r} on line {person.line}" if person.line else repr(person.name)
