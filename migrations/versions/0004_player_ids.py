"""A player gets an id, which takes the place of its name in every other row."""

import json
import logging
import secrets
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"

ROWS_AT_ONCE = 1000
JOIN, REMATCH = 1, 5
CLOCK = ("seconds_per_move", "bank_seconds", "increment_seconds")
# A damaged game stays as it is.
DAMAGE = (ValueError, LookupError, TypeError, AttributeError)
compact = json.JSONEncoder(separators=(",", ":")).encode
log = logging.getLogger("tilehall.migrations")


def upgrade() -> None:
    ids = _give_ids()
    _change_games(ids)
    for table, column in [
        ("turns", "player"),
        ("seats", "player"),
        ("seats", "inviter"),
        ("seeks", "player"),
        ("entries", "player"),
        ("tournaments", "organiser"),
    ]:
        op.execute(f"UPDATE {table} SET {column} = players.id FROM players WHERE players.name = {column}")
    for page in _pages("fixtures", "players"):
        _update(
            "fixtures",
            [{"key": key, "players": " ".join(map(ids.__getitem__, names.split()))} for key, names in page],
        )
    _change_invitations(ids)
    # The ratings and their history are worked out again after the last migration.
    op.add_column("ratings", sa.Column("shown", sa.Text))
    op.execute("ALTER TABLE games DROP COLUMN edition")
    op.drop_table("revocations")


class _Ids(dict[str, str]):
    """By name. An erasing that was cut off left a placeholder with no player, which gets a deleted one."""

    def __init__(self, players: sa.Table) -> None:
        self._players = players

    def __missing__(self, name: str) -> str:
        return self.add(name, "erased:", 0, None, True, 0)

    def add(
        self, name: str, key_hash: str | None, at: int, address: str | None, disabled: bool, notices: int
    ) -> str:
        self[name] = name if key_hash is None else "@" + secrets.token_urlsafe(9)
        deleted = (key_hash or "").startswith("erased:")
        row = (
            self[name],
            name,
            name.lower(),
            None if deleted else key_hash,
            at,
            address,
            bool(disabled),
            notices,
        )
        # A disabled player's tokens are ended.
        op.get_bind().execute(self._players.insert().values((*row, deleted, int(disabled), 1)))
        return self[name]


def _give_ids() -> _Ids:
    columns = "name, key_hash, created_at, address_hash, disabled, notices"
    old = op.get_bind().exec_driver_sql(f"SELECT {columns} FROM players").all()
    op.drop_table("players")
    ids = _Ids(
        op.create_table(
            "players",
            sa.Column("id", sa.Text, primary_key=True),
            sa.Column("name", sa.Text, nullable=False),
            sa.Column("lower_name", sa.Text, nullable=False, unique=True),
            sa.Column("key_hash", sa.Text, unique=True),
            sa.Column("created_at", sa.BigInteger, nullable=False),
            sa.Column("address_hash", sa.Text),
            sa.Column("disabled", sa.Boolean, nullable=False),
            sa.Column("notices", sa.BigInteger, nullable=False),
            sa.Column("deleted", sa.Boolean, nullable=False),
            sa.Column("revocations", sa.Integer, nullable=False),
            sa.Column("revision", sa.BigInteger, nullable=False),
            sa.Index("players_by_address", "address_hash", "created_at"),
            sa.Index("players_by_revision", "revision"),
            sqlite_with_rowid=False,
        )
    )
    disabled = sa.column("disabled", sa.Boolean) == sa.true()
    op.create_index("disabled_players", "players", ["id"], sqlite_where=disabled, postgresql_where=disabled)
    for row in old:
        ids.add(*row)
    return ids


def _pages(table: str, columns: str) -> Iterator[Sequence[Any]]:
    connection, last_key, done = op.get_bind(), 0, 0
    total = connection.exec_driver_sql(f"SELECT count(*) FROM {table}").scalar()
    select = sa.text(f"SELECT key, {columns} FROM {table} WHERE key > :key ORDER BY key LIMIT {ROWS_AT_ONCE}")
    while page := connection.execute(select, {"key": last_key}).all():
        yield page
        last_key, done = page[-1].key, done + len(page)
        if done % (10 * ROWS_AT_ONCE) == 0 or done == total:
            log.info(f"Upgraded {done:,} of {total:,} {table}")


def _update(table: str, rows: list[dict[str, Any]], key: Sequence[str] = ("key",)) -> None:
    if rows:
        changes = ", ".join(f"{column} = :{column}" for column in rows[0] if column not in key)
        same = " AND ".join(f"{column} = :{column}" for column in key)
        op.get_bind().execute(sa.text(f"UPDATE {table} SET {changes} WHERE {same}"), rows)


def _of_player(claim: str | None, player: str | None) -> str | None:
    """A token is stored with the player who was given it, and that player's count of revocations."""
    return claim if player is None or claim in (None, "-") else f"{claim} {player} 0"


def _change_games(ids: _Ids) -> None:
    select_events = sa.text(
        "SELECT game, seq, kind, text FROM events"
        f" WHERE game BETWEEN :first AND :last AND kind IN ({JOIN}, {REMATCH})"
    )
    # A rematch has the host token of the game before it, though another player may have offered it.
    first_creators: dict[str, str | None] = {}
    for page in _pages("games", "id, setup, summary"):
        found = op.get_bind().execute(select_events, {"first": page[0].key, "last": page[-1].key}).all()
        games, joins = [], []
        rematches = defaultdict(list)
        for key, seq, kind, text in found:
            with suppress(*DAMAGE):
                if kind == REMATCH:
                    rematches[key].append(text)
                elif (joiner := json.loads(text))[2:] not in ([], [None]):
                    player = ids[joiner[2]]
                    joins.append(
                        {
                            "game": key,
                            "seq": seq,
                            "text": compact([player, _of_player(joiner[1], player), player]),
                        }
                    )
        for key, game_id, setup, summary in page:
            with suppress(*DAMAGE):
                header = json.loads(setup)
                creator = first_creators.pop(game_id, header.get("host_account"))
                first_creators |= dict.fromkeys(rematches[key], creator)
                changed = _header(header, creator, ids), summary and _summary(json.loads(summary), ids)
                if changed != (setup, summary):
                    games.append({"key": key, "setup": changed[0], "summary": changed[1]})
        _update("games", games)
        _update("events", joins, ("game", "seq"))


def _header(header: dict[str, Any], creator: str | None, ids: _Ids) -> str:
    """A guest's name is text, and stays, even if a player has the same."""
    for seat in header["players"]:
        if seat[4:] not in ([], [None]):
            seat[0] = seat[4] = ids[seat[4]]
            seat[3] = _of_player(seat[3], seat[4])
    if "host_account" in header:
        header["host_account"] = ids[header["host_account"]]
    if creator is not None and "host" in header:
        header["host"] = _of_player(header["host"], ids[creator])
    return compact(header)


def _summary(summary: dict[str, Any], ids: _Ids) -> str:
    for seat in summary["seats"]:
        for field in ("player", "invited"):
            if seat[field] is not None:
                seat["name"] = seat[field] = ids[seat[field]]
    return compact(summary)


def _change_invitations(ids: _Ids) -> None:
    """The list of who is invited moves from a tournament's terms into rows."""
    connection = op.get_bind()
    notices = {
        (row[0], row[1]): row[2]
        for row in connection.exec_driver_sql("SELECT tournament, lower_name, notice FROM invitations")
    }
    by_lower_name = {name.lower(): player for name, player in ids.items()}
    op.drop_table("invitations")
    invitations = op.create_table(
        "invitations",
        sa.Column("tournament", sa.Text, primary_key=True),
        sa.Column("position", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("invitee", sa.Text, nullable=False),
        sa.Column("spelling", sa.Text),
        sa.Column("notice", sa.BigInteger),
        sa.Column("declined", sa.Boolean, nullable=False),
        sa.Index("invitations_by_invitee", "invitee", "notice"),
    )
    for page in _pages("tournaments", "id, terms"):
        for key, tournament, stored in page:
            terms = {"concurrent": 1, **json.loads(stored)}
            invited = terms.pop("invited")
            terms |= {
                "private": invited is not None,
                "time_control": {name: terms.pop(name, None) for name in CLOCK},
            }
            _update("tournaments", [{"key": key, "terms": json.dumps(terms)}])
            for position, name in enumerate(invited or []):
                invitee, notice = (
                    by_lower_name.get(name.lower(), name.lower()),
                    notices.get((tournament, name.lower())),
                )
                connection.execute(
                    invitations.insert().values((tournament, position, invitee, name, notice, False))
                )
