"""Clocks that all workers agree on, players, the ladder and tournaments."""

import json
import time
from contextlib import suppress
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

KEY = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
LIST_FILTERS: list[list[str]] = [[], ["status"], ["game"], ["status", "game"]]
GAMES_AT_ONCE = 500
SECONDS_TO_JOIN = 3600
MOVE, FINISHED = 0, 3


def upgrade() -> None:
    _change_games()
    _add_indexes_of_games()
    _add_clocks()
    _add_players()
    _add_competitions()
    _complete_headers()


def _required(name: str, kind: Any, *rules: Any, **options: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, *rules, nullable=False, **options)


def _primary(name: str, kind: Any, *rules: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, *rules, primary_key=True, autoincrement=False)


def _game_key() -> sa.Column[Any]:
    return _primary("game", KEY, sa.ForeignKey("games.key", ondelete="CASCADE"))


def _index_where_set(name: str, table: str, columns: list[str], set_column: str) -> None:
    condition = sa.text(f"{set_column} IS NOT NULL")
    op.create_index(name, table, columns, sqlite_where=condition, postgresql_where=condition)


def _change_games() -> None:
    names = ["_".join(["listed_by", *filters, "key"]) for filters in LIST_FILTERS]
    for name in names:
        op.drop_index(name, "games")
    op.execute("ALTER TABLE games DROP COLUMN roster")
    op.add_column("games", sa.Column("summary", sa.Text))
    op.add_column("games", sa.Column("listed", sa.SmallInteger))
    for name, filters in zip(names, LIST_FILTERS, strict=True):
        _index_where_set(name, "games", [*filters, "key"], "listed")


def _add_indexes_of_games() -> None:
    op.create_table(
        "turns",
        _game_key(),
        _required("started", sa.BigInteger),
        sa.Column("deadline", sa.BigInteger),
        sa.Column("check_at", sa.BigInteger),
        sa.Column("player", sa.Text),
        sa.Column("notice", sa.BigInteger),
    )
    _index_where_set("turns_by_deadline", "turns", ["deadline"], "deadline")
    _index_where_set("turns_by_check_at", "turns", ["check_at"], "check_at")
    _index_where_set("turns_by_player", "turns", ["player", "notice"], "player")
    op.create_table(
        "seats",
        _game_key(),
        _primary("player", sa.Text),
        _required("status", sa.Text),
        _required("public", sa.SmallInteger),
        sa.Column("inviter", sa.Text),
        sa.Column("notice", sa.BigInteger),
        sqlite_with_rowid=False,
    )
    op.create_index("seats_by_status", "seats", ["player", "status", "public", "game"])
    _index_where_set("seats_by_notice", "seats", ["player", "notice"], "notice")
    _index_where_set("seats_by_inviter", "seats", ["inviter"], "inviter")


def _add_clocks() -> None:
    op.create_table("workers", _primary("id", sa.BigInteger), _required("vouched_until", sa.BigInteger))
    op.create_table(
        "delays",
        _primary("number", sa.BigInteger),
        _required("started", sa.BigInteger),
        _required("ended", sa.BigInteger),
        _required("kind", sa.Text),
        _required("games", sa.Text),
    )
    # Stands for the servers that ran before. The first worker finds it gone, and counts an outage.
    op.execute("INSERT INTO workers SELECT 1, created_at FROM games ORDER BY key LIMIT 1")


def _add_players() -> None:
    op.create_table(
        "players",
        _primary("name", sa.Text),
        _required("lower_name", sa.Text, unique=True),
        sa.Column("key_hash", sa.Text, unique=True),
        _required("created_at", sa.BigInteger),
        sa.Column("address_hash", sa.Text),
        _required("disabled", sa.Boolean),
        _required("notices", sa.BigInteger),
        sqlite_with_rowid=False,
    )
    op.create_index("players_by_address", "players", ["address_hash", "created_at"])
    op.bulk_insert(op.create_table("revocations", _required("count", sa.BigInteger)), [{"count": 0}])


def _add_competitions() -> None:
    def pool() -> list[sa.Column[Any]]:
        return [_primary("player", sa.Text), _primary("game", sa.Text), _primary("seats", sa.SmallInteger)]

    op.create_table(
        "seeks",
        _primary("player", sa.Text),
        _required("game", sa.Text),
        _required("seats", sa.SmallInteger),
        _required("concurrent", sa.SmallInteger),
        _required("lapses_at", sa.BigInteger),
    )
    op.create_index("seeks_by_lapse", "seeks", ["lapses_at"])
    op.create_table(
        "fixtures",
        sa.Column("key", KEY, primary_key=True),
        sa.Column("tournament", sa.Text),
        _required("state", sa.Text),
        _required("game", sa.Text),
        _required("players", sa.Text),
        sa.Column("ranks", sa.Text),
        sa.Column("game_id", sa.Text, unique=True),
        sa.Column("finished_at", sa.BigInteger),
        sa.Column("rated", sa.BigInteger, unique=True),
    )
    op.create_index("fixtures_by_state", "fixtures", ["tournament", "state", "key"])
    op.create_table(
        "ratings",
        *pool(),
        _required("rating", sa.Double),
        _required("deviation", sa.Double),
        _required("games", sa.Integer),
        _required("opponents", sa.Text),
        _required("cautious", sa.BigInteger),
    )
    op.create_index("ratings_by_rank", "ratings", ["game", "seats", "cautious", "player"])
    op.create_table(
        "rating_history",
        *pool(),
        _primary("games", sa.Integer),
        _required("rating", sa.Double),
        _required("deviation", sa.Double),
        _required("at", sa.BigInteger),
        _required("game_id", sa.Text),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "tournaments",
        sa.Column("key", KEY, primary_key=True),
        _required("id", sa.Text, unique=True),
        _required("organiser", sa.Text),
        _required("status", sa.Text),
        _required("created_at", sa.BigInteger),
        _required("games_planned", sa.Integer),
        _required("terms", sa.Text),
    )
    op.create_index("tournaments_by_status", "tournaments", ["status", "key"])
    op.create_table(
        "entries",
        _primary("tournament", sa.Text),
        _primary("player", sa.Text),
        sa.Column("withdrawn_at", sa.BigInteger),
        _required("absent", sa.Boolean),
    )
    op.create_index("entries_by_player", "entries", ["player"])


def _complete_headers() -> None:
    """Marks the games that were imported, and gives an expiry to the public ones that wait."""
    connection, last_key = op.get_bind(), 0
    select_games = sa.text(
        "SELECT key, status, created_at, setup FROM games WHERE key > :last_key AND rules_version = 1 AND"
        " (status = 'waiting' OR setup LIKE :preset) ORDER BY key LIMIT :limit"
    ).bindparams(preset='%"preset":true%', limit=GAMES_AT_ONCE)
    select_first_events = sa.text("SELECT kind, seat FROM events WHERE game = :key AND at = 0 ORDER BY seq")
    update = sa.text("UPDATE games SET setup = :setup WHERE key = :key")
    while found := connection.execute(select_games, {"last_key": last_key}).all():
        for last_key, status, created_at, stored in found:
            first_events = list(connection.execute(select_first_events, {"key": last_key}))
            # A damaged game stays as it is.
            with suppress(ValueError, LookupError, TypeError):
                setup = json.loads(stored)
                setup |= _origin(setup, first_events) if setup["preset"] else {}
                if status == "waiting" and setup["public"]:
                    setup["seconds_to_join"] = round(time.time() - created_at / 1000) + SECONDS_TO_JOIN
                connection.execute(
                    update, {"key": last_key, "setup": json.dumps(setup, separators=(",", ":"))}
                )


def _origin(setup: dict[str, Any], at_once: list[Any]) -> dict[str, object]:
    """What came with a game has the time of its creation. So do the quick bots' first replies."""
    quick = [seat for seat, player in enumerate(setup["players"]) if player[1] in ("random", "greedy")]
    if not any(event.kind == FINISHED for event in at_once):
        while at_once and at_once[-1].kind == MOVE and at_once[-1].seat in quick:
            at_once.pop()
    plies = sum(event.kind == MOVE for event in at_once)
    return {"source": "imported", "imported_plies": plies} if at_once else {}
