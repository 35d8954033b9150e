"""Players, their keys, and what awaits them."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa
from pydantic_core import from_json

from tilehall.server.storage import tournaments
from tilehall.server.storage.database import Database, as_rows
from tilehall.server.storage.games.listing import COLUMNS, ListedGame, listed_games
from tilehall.server.storage.schema import (
    games,
    invitations,
    is_disabled,
    last_seq,
    players,
    revocations,
    seats,
    seeks,
    turns,
)
from tilehall.server.storage.tournaments import StoredTournament

MOST_NOTICES_AT_ONCE = 200
# What an erased player has in place of the hash of a key, before its placeholder.
ERASED = "erased:"


class StoredPlayer(NamedTuple):
    name: str
    bot: bool
    created_at: int
    disabled: bool
    erased: bool = False


class Notices(NamedTuple):
    cursor: int
    """How many of the player's notices these cover."""
    turns: dict[str, tuple[int, int]]
    """The ids of games in which it is to move, each with the number of its events and its edition."""
    invitations: list[ListedGame]
    finished: list[ListedGame]
    tournament_invitations: list[StoredTournament]


_PLAYER = sa.select(
    players.c.name,
    players.c.key_hash.is_(None),
    players.c.created_at,
    players.c.disabled,
    sa.func.coalesce(players.c.key_hash, "").startswith(ERASED),
)
_NAMED = _PLAYER.where(players.c.lower_name.in_(sa.bindparam("names", expanding=True)))


def find(connection: sa.Connection, names: Collection[str]) -> dict[str, StoredPlayer]:
    """By their names in lower case."""
    found = connection.execute(_NAMED, {"names": [name.lower() for name in names]})
    return {row[0].lower(): StoredPlayer(*row) for row in found}


def everybody(connection: sa.Connection) -> list[StoredPlayer]:
    return [StoredPlayer(*row) for row in connection.execute(_PLAYER.order_by(players.c.lower_name))]


def add(
    connection: sa.Connection, name: str, key_hash: str | None, address_hash: str | None, now: int
) -> None:
    values = {
        "key_hash": key_hash,
        "address_hash": address_hash,
        "created_at": now,
        "disabled": False,
        "notices": 0,
    }
    connection.execute(players.insert().values(name=name, lower_name=name.lower(), **values))


def registered_from(connection: sa.Connection, address_hash: str, since: int) -> tuple[int, int | None]:
    """How many players came from the address since then, and when the first of them did."""
    recent = sa.select(sa.func.count(), sa.func.min(players.c.created_at)).where(
        players.c.address_hash == address_hash, players.c.created_at > since
    )
    count, first = connection.execute(recent).one()
    return count, first


def replace_key(connection: sa.Connection, name: str, key_hash: str, old_hash: str | None = None) -> bool:
    """With `old_hash`, only while that is still the player's key."""
    still_theirs = sa.true() if old_hash is None else players.c.key_hash.in_([old_hash, key_hash])
    replaced = connection.execute(
        players.update().where(players.c.name == name, still_theirs).values(key_hash=key_hash)
    )
    _count_revocation(connection)
    return replaced.rowcount > 0


def set_disabled(connection: sa.Connection, name: str, disabled: bool) -> None:
    connection.execute(players.update().where(players.c.name == name).values(disabled=disabled))
    if disabled:
        connection.execute(seeks.delete().where(seeks.c.player == name))
        _count_revocation(connection)


def hold(connection: sa.Connection, name: str, until: int) -> None:
    """Make requests with the player's key wait, on every worker once it has forgotten the key."""
    connection.execute(players.update().where(players.c.name == name).values(held_until=until))
    _count_revocation(connection)


def erase(connection: sa.Connection, placeholder: str, limit_began: int) -> None:
    """An address stays while it counts towards the limit on registrations, so erasing cannot lift that."""
    replace_key(connection, placeholder, ERASED + placeholder)
    set_disabled(connection, placeholder, True)
    past = players.c.address_hash.is_not(None) & (players.c.created_at <= limit_began)
    connection.execute(players.update().where(is_disabled, past).values(address_hash=None))


def open_games(connection: sa.Connection, name: str) -> dict[int, str]:
    """The ids, by their keys, of the unfinished games that the player sits in or is invited to."""
    is_open = seats.c.status.in_(["invited", "waiting", "playing"])
    found = sa.select(games.c.key, games.c.id).join_from(seats, games).where(seats.c.player == name, is_open)
    return dict(connection.execute(found).all())


def _count_revocation(connection: sa.Connection) -> None:
    connection.execute(revocations.update().values(count=revocations.c.count + 1))


class PlayerReader:
    """The lookups on the way of moves, each for many players in one statement."""

    def __init__(self, database: Database) -> None:
        source, (key_hash,) = database.json_rows(str)
        self._select_holders = sa.select(players.c.key_hash, players.c.name, players.c.held_until).where(
            players.c.key_hash.in_(sa.select(key_hash).select_from(source)), ~players.c.disabled
        )
        source, (name,) = database.json_rows(str)
        count = sa.select(sa.func.count()).select_from(seats).correlate_except(seats)
        is_open = seats.c.status.in_([sa.literal("waiting"), sa.literal("playing")])
        self._select_open = sa.select(
            name,
            count.where(seats.c.player == name, is_open).scalar_subquery(),
            count.where(seats.c.inviter == name).scalar_subquery(),
        ).select_from(source)
        source, (name, known) = database.json_rows(str, int)
        stored = sa.select(players.c.notices).where(players.c.name == name).correlate_except(players)
        self._select_behind = (
            sa.select(name).select_from(source).where(sa.func.coalesce(stored.scalar_subquery(), -1) != known)
        )
        source, (index, name, known) = database.json_rows(int, str, int)
        awaiting = (
            sa.select(database.json_list(turns.c.notice, games.c.id, last_seq(turns.c.game), games.c.edition))
            .join_from(turns, games)
            .where(turns.c.player == name, turns.c.notice > known)
        )
        seated = sa.exists().where(seats.c.player == name, seats.c.notice > known).correlate_except(seats)
        invited = sa.exists().where(
            invitations.c.lower_name == sa.func.lower(name), invitations.c.notice > known
        )
        stored = sa.select(players.c.notices).where(players.c.name == name).correlate_except(players)
        columns = (
            index,
            # The player may have just been renamed.
            sa.func.coalesce(stored.scalar_subquery(), 0),
            awaiting.correlate_except(turns, games).scalar_subquery(),
            seated,
            invited.correlate_except(invitations),
        )
        self._select_turns = sa.select(*columns).select_from(source)

    def holders(self, connection: sa.Connection, key_hashes: Collection[str]) -> dict[str, tuple[str, int]]:
        """Each key's player, and until when that key is held."""
        found = connection.execute(self._select_holders, as_rows([(key_hash,) for key_hash in key_hashes]))
        return {row[0]: (row[1], row[2]) for row in found}

    def open_games_and_invitations(
        self, connection: sa.Connection, names: Sequence[str]
    ) -> list[tuple[int, int]]:
        """For each player, the unfinished games that it has a seat in, and its unanswered invitations."""
        found = connection.execute(self._select_open, as_rows([(name,) for name in names])).all()
        counts = {name: (open_games, sent) for name, open_games, sent in found}
        return [counts[name] for name in names]

    def with_new_notices(
        self, connection: sa.Connection, known: Sequence[tuple[str, int | None]]
    ) -> list[str]:
        return list(connection.scalars(self._select_behind, as_rows(known)))

    def notices(self, connection: sa.Connection, asked: Sequence[tuple[str, int | None]]) -> list[Notices]:
        """For each player what came after that many notices, or with None all that awaits it."""
        rows = as_rows(
            [(index, name, -1 if after is None else after) for index, (name, after) in enumerate(asked)]
        )
        found = sorted(connection.execute(self._select_turns, rows).all())
        return [
            self._completed(connection, name, after, count, from_json(awaiting or "[]"), seated, invited)
            for (name, after), (_, count, awaiting, seated, invited) in zip(asked, found, strict=True)
        ]

    def _completed(
        self,
        connection: sa.Connection,
        name: str,
        after: int | None,
        count: int,
        awaiting: list[list[Any]],
        seated: bool,
        invited: bool,
    ) -> Notices:
        if after is not None and after > count:
            # The database was restored.
            return self.notices(connection, [(name, None)])[0]
        found: Sequence[sa.Row[*tuple[Any, ...]]] = []
        if seated:
            new = [
                seats.c.player == name,
                seats.c.status == "invited" if after is None else seats.c.notice > after,
            ]
            # Many can share a notice, so a page ends with a notice and not with a row.
            last = (
                sa.select(seats.c.notice)
                .where(*new)
                .order_by(seats.c.notice)
                .offset(MOST_NOTICES_AT_ONCE)
                .limit(1)
            )
            if after is not None:
                count = min(count, connection.scalar(last) or count)
            summaries = (
                sa.select(seats.c.status, *COLUMNS)
                .join_from(seats, games)
                .where(*new, seats.c.notice <= count)
            )
            found = connection.execute(summaries.order_by(seats.c.notice)).all()
        return Notices(
            count,
            {
                game_id: (events, edition)
                for notice, game_id, events, edition in sorted(awaiting)
                if notice <= count
            },
            listed_games(connection, [row[1:] for row in found if row[0] == "invited"]),
            listed_games(connection, [row[1:] for row in found if row[0] != "invited"]),
            tournaments.inviting(connection, name, -1 if after is None else after, count) if invited else [],
        )
