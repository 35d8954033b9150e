"""Games and their logs of events."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    key = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
    op.create_table(
        "games",
        sa.Column("key", key, primary_key=True),
        sa.Column("id", sa.Text, nullable=False, unique=True),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.Column("rules_version", sa.SmallInteger, nullable=False),
        sa.Column("roster", sa.Text),
        sa.Column("setup", sa.Text, nullable=False),
        sqlite_autoincrement=True,
    )
    listed = sa.text("roster IS NOT NULL")
    for filters in ([], ["status"], ["game"], ["status", "game"]):
        name = "_".join(["listed_by", *filters, "key"])
        op.create_index(name, "games", [*filters, "key"], sqlite_where=listed, postgresql_where=listed)
    op.create_table(
        "events",
        sa.Column("game", key, sa.ForeignKey("games.key", ondelete="CASCADE"), primary_key=True),
        sa.Column("seq", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("at", sa.BigInteger, nullable=False),
        sa.Column("kind", sa.SmallInteger, nullable=False),
        sa.Column("seat", sa.SmallInteger),
        sa.Column("text", sa.Text),
        sqlite_with_rowid=False,
    )
