"""The changes of release 0.3.0, each in a function of its own."""

import json
from collections import Counter, defaultdict
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

PARTS_OF_A_WIN = 720_720


def upgrade() -> None:
    _store_charges()
    _allow_renaming()
    _index_disabled_players()
    _keep_tallies()
    _add_invitations()
    _add_idempotency_keys()
    _add_announcements()
    _change_ratings()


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


def _counter(name: str, kind: Any = sa.Integer) -> sa.Column[int]:
    return sa.Column(name, kind, nullable=False, server_default="0")


def _keep_tallies() -> None:
    op.add_column("entries", sa.Column("state", sa.Text, nullable=False, server_default="entered"))
    for name in ("missed", "games", "forfeits"):
        op.add_column("entries", _counter(name))
    for name in ("parts_won", "squares"):
        op.add_column("entries", _counter(name, sa.BigInteger))
    op.execute("UPDATE entries SET state = 'withdrawn' WHERE withdrawn_at IS NOT NULL")
    op.execute("UPDATE entries SET missed = 1 WHERE absent")
    op.drop_column("entries", "withdrawn_at")
    op.drop_column("entries", "absent")

    connection = op.get_bind()
    tallies = defaultdict[tuple[str, str], Counter[str]](Counter)
    played = sa.text(
        "SELECT tournament, players, ranks, summary FROM fixtures LEFT JOIN games ON games.id = game_id"
        " WHERE tournament IS NOT NULL AND state = 'played'"
    )
    for tournament, names, ranks, summary in connection.execute(played):
        for seat, name in enumerate(names.split()):
            # The forfeits of a game that was pruned are not known.
            forfeited = summary is not None and json.loads(summary)["seats"][seat]["forfeit"] is not None
            won = PARTS_OF_A_WIN // ranks.split().count("1") if ranks.split()[seat] == "1" else 0
            tallies[tournament, name].update(games=1, forfeits=int(forfeited), parts_won=won, squares=won**2)
    update = sa.text(
        "UPDATE entries SET games = :games, forfeits = :forfeits, parts_won = :parts_won, squares = :squares"
        " WHERE tournament = :tournament AND player = :player"
    )
    for (tournament, name), tally in tallies.items():
        connection.execute(update, {"tournament": tournament, "player": name, **tally})


def _add_invitations() -> None:
    invitations = op.create_table(
        "invitations",
        sa.Column("tournament", sa.Text, primary_key=True),
        sa.Column("lower_name", sa.Text, primary_key=True),
        sa.Column("notice", sa.BigInteger, nullable=False),
    )
    op.create_index("invitations_by_name", "invitations", ["lower_name", "notice"])
    still_open = op.get_bind().execute(sa.text("SELECT id, terms FROM tournaments WHERE status = 'open'"))
    op.bulk_insert(
        invitations,
        [
            {"tournament": tournament, "lower_name": name, "notice": 0}
            for tournament, terms in still_open.all()
            for name in {name.lower() for name in json.loads(terms)["invited"] or []}
        ],
    )
    op.execute(
        "DELETE FROM invitations WHERE (tournament, lower_name)"
        " IN (SELECT tournament, lower(player) FROM entries)"
    )


def _add_idempotency_keys() -> None:
    op.create_table(
        "idempotency_keys",
        sa.Column("key_hash", sa.Text, primary_key=True),
        sa.Column("request_hash", sa.Text, nullable=False),
        sa.Column("salt", sa.Text, nullable=False),
        sa.Column("at", sa.BigInteger, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_index("idempotency_keys_by_age", "idempotency_keys", ["at"])


def _add_announcements() -> None:
    op.create_table(
        "announcements",
        sa.Column("number", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), primary_key=True),
        sa.Column("payload", sa.Text, nullable=False),
    )


def _change_ratings() -> None:
    with op.batch_alter_table("fixtures") as fixtures:
        fixtures.drop_column("rated")
        fixtures.add_column(sa.Column("strengths", sa.Text))
    op.add_column("ratings", sa.Column("recent", sa.Text, nullable=False, server_default="[]"))
    op.add_column("rating_history", _counter("before", sa.Double))
    op.create_index("rating_history_by_game", "rating_history", ["game_id"])
    op.create_table(
        "unrated",
        sa.Column("player", sa.Text, primary_key=True),
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("seats", sa.SmallInteger, primary_key=True, autoincrement=False),
        sa.Column("fixture", sa.BigInteger, primary_key=True, autoincrement=False),
        sqlite_with_rowid=False,
    )
