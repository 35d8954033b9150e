"""The tables as the latest migration leaves them."""

from typing import Any

import sqlalchemy as sa

metadata = sa.MetaData()
Key = sa.BigInteger().with_variant(sa.Integer(), "sqlite")

games = sa.Table(
    "games",
    metadata,
    # Never reused, so a worker's cache cannot mistake a new game for a pruned one.
    sa.Column("key", Key, primary_key=True),
    sa.Column("id", sa.Text, nullable=False, unique=True),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("status", sa.Text, nullable=False),
    sa.Column("created_at", sa.BigInteger, nullable=False),
    sa.Column("rules_version", sa.SmallInteger, nullable=False),
    # The seats as JSON, for listing without a replay. Null for a private game.
    sa.Column("roster", sa.Text),
    # The rest of the header as JSON. It holds the deal.
    sa.Column("setup", sa.Text, nullable=False),
    sqlite_autoincrement=True,
)
listed = games.c.roster.is_not(None)
for filters in ([], ["status"], ["game"], ["status", "game"]):
    sa.Index(
        "_".join(["listed_by", *filters, "key"]),
        *(games.c[name] for name in [*filters, "key"]),
        sqlite_where=listed,
        postgresql_where=listed,
    )

events = sa.Table(
    "events",
    metadata,
    sa.Column("game", Key, sa.ForeignKey("games.key", ondelete="CASCADE"), primary_key=True),
    sa.Column("seq", sa.Integer, primary_key=True, autoincrement=False),
    # Milliseconds after the game's creation.
    sa.Column("at", sa.BigInteger, nullable=False),
    sa.Column("kind", sa.SmallInteger, nullable=False),
    sa.Column("seat", sa.SmallInteger),
    sa.Column("text", sa.Text),
    sqlite_with_rowid=False,
)


def last_seq(key: sa.ColumnElement[Any]) -> sa.ColumnElement[int]:
    """How many events a game's log holds."""
    last = sa.select(sa.func.max(events.c.seq)).where(events.c.game == key).correlate_except(events)
    return sa.func.coalesce(last.scalar_subquery(), sa.literal_column("0"))
