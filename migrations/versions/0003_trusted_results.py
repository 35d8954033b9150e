"""The changes of release 0.3.0, each in a function of its own."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    _store_charges()
    _allow_renaming()
    _index_disabled_players()


def _allow_renaming() -> None:
    op.add_column("games", sa.Column("edition", sa.Integer, nullable=False, server_default="0"))
    op.add_column("players", sa.Column("held_until", sa.BigInteger, nullable=False, server_default="0"))


def _store_charges() -> None:
    op.add_column("events", sa.Column("charged", sa.BigInteger))
    op.alter_column("workers", "vouched_until", new_column_name="reported_until")
    op.add_column("workers", sa.Column("handled_until", sa.BigInteger, nullable=False, server_default="0"))


def _index_disabled_players() -> None:
    disabled = sa.column("disabled", sa.Boolean) == sa.true()
    op.create_index("disabled_players", "players", ["name"], sqlite_where=disabled, postgresql_where=disabled)
