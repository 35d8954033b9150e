"""The changes of release 0.3.0, each in a function of its own."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    _index_disabled_players()


def _index_disabled_players() -> None:
    disabled = sa.column("disabled", sa.Boolean) == sa.true()
    op.create_index("disabled_players", "players", ["name"], sqlite_where=disabled, postgresql_where=disabled)
