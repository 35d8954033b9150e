"""The tables as the latest migration leaves them. Times are Unix milliseconds by the database's clock.

Every column that refers to a player holds its id. Only `players` has its name.
"""

from typing import Any

import sqlalchemy as sa

metadata = sa.MetaData()
Key = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def _index_where(name: str, condition: sa.ColumnElement[bool], *columns: sa.Column[Any]) -> None:
    sa.Index(name, *columns, sqlite_where=condition, postgresql_where=condition)


def _game_key() -> sa.Column[int]:
    return sa.Column(
        "game", Key, sa.ForeignKey("games.key", ondelete="CASCADE"), primary_key=True, autoincrement=False
    )


# Games, and what each commit derives from their events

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
    # The rest of the header as JSON. It holds the deal.
    sa.Column("setup", sa.Text, nullable=False),
    # The seats and their results as JSON, for listing without a replay. Null if no list can show the game.
    sa.Column("summary", sa.Text),
    # 1 for a public game that was not cancelled, else null.
    sa.Column("listed", sa.SmallInteger),
    sqlite_autoincrement=True,
)
listed = games.c.listed.is_not(None)
for filters in ([], ["status"], ["game"], ["status", "game"]):
    _index_where(
        "_".join(["listed_by", *filters, "key"]), listed, *(games.c[name] for name in [*filters, "key"])
    )

events = sa.Table(
    "events",
    metadata,
    _game_key(),
    sa.Column("seq", sa.Integer, primary_key=True, autoincrement=False),
    # Milliseconds after the game's creation.
    sa.Column("at", sa.BigInteger, nullable=False),
    sa.Column("kind", sa.SmallInteger, nullable=False),
    sa.Column("seat", sa.SmallInteger),
    sa.Column("text", sa.Text),
    # The milliseconds of its clock that a move or a timeout took.
    sa.Column("charged", sa.BigInteger),
    sqlite_with_rowid=False,
)

# A row for each game that awaits a registered player, a clock, a bot or its expiry.
turns = sa.Table(
    "turns",
    metadata,
    _game_key(),
    sa.Column("started", sa.BigInteger, nullable=False),
    # Never later than the true deadline, which delays may have put off.
    sa.Column("deadline", sa.BigInteger),
    # When any worker should look for a bot that has not moved, or for the game's expiry.
    sa.Column("check_at", sa.BigInteger),
    sa.Column("player", sa.Text),
    sa.Column("notice", sa.BigInteger),
)
_index_where("turns_by_deadline", turns.c.deadline.is_not(None), turns.c.deadline)
_index_where("turns_by_check_at", turns.c.check_at.is_not(None), turns.c.check_at)
_index_where("turns_by_player", turns.c.player.is_not(None), turns.c.player, turns.c.notice)

# A row for each registered player in a game.
seats = sa.Table(
    "seats",
    metadata,
    _game_key(),
    sa.Column("player", sa.Text, primary_key=True),
    # The game's status, or `invited` or `cancelled`.
    sa.Column("status", sa.Text, nullable=False),
    sa.Column("public", sa.SmallInteger, nullable=False),
    sa.Column("inviter", sa.Text),
    sa.Column("notice", sa.BigInteger),
    sa.Index("seats_by_status", "player", "status", "public", "game"),
    sqlite_with_rowid=False,
)
_index_where("seats_by_notice", seats.c.notice.is_not(None), seats.c.player, seats.c.notice)
_index_where("seats_by_inviter", seats.c.inviter.is_not(None), seats.c.inviter)

# The first use of each `Idempotency-Key`, for a day. Nothing here tells the key or what was made with it.
idempotency_keys = sa.Table(
    "idempotency_keys",
    metadata,
    sa.Column("key_hash", sa.Text, primary_key=True),
    sa.Column("request_hash", sa.Text, nullable=False),
    sa.Column("salt", sa.Text, nullable=False),
    sa.Column("at", sa.BigInteger, nullable=False),
    sa.Index("idempotency_keys_by_age", "at"),
    sqlite_with_rowid=False,
)

# On SQLite, which has no NOTIFY, what the last few commits announced to other workers.
announcements = sa.Table(
    "announcements",
    metadata,
    sa.Column("number", Key, primary_key=True),
    sa.Column("payload", sa.Text, nullable=False),
)

# Clocks

workers = sa.Table(
    "workers",
    metadata,
    sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
    # The worker has reported every delay that it met up to this time.
    sa.Column("reported_until", sa.BigInteger, nullable=False),
    # It has committed or refused every move that reached it up to this time, which is never the later one.
    sa.Column("handled_until", sa.BigInteger, nullable=False, server_default="0"),
)

delays = sa.Table(
    "delays",
    metadata,
    # Counts up with no gap, so that a worker can read just those that it lacks.
    sa.Column("number", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("started", sa.BigInteger, nullable=False),
    sa.Column("ended", sa.BigInteger, nullable=False),
    sa.Column("kind", sa.Text, nullable=False),
    # The ids of the games that it held up, with spaces between. Empty for all games.
    sa.Column("games", sa.Text, nullable=False),
)

# Players and their competitions

players = sa.Table(
    "players",
    metadata,
    # A built-in bot's is its name. A row is never deleted, so no id is used again.
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("lower_name", sa.Text, nullable=False, unique=True),
    # Null for a built-in bot, and once the player is deleted.
    sa.Column("key_hash", sa.Text, unique=True),
    sa.Column("created_at", sa.BigInteger, nullable=False),
    sa.Column("address_hash", sa.Text),
    sa.Column("disabled", sa.Boolean, nullable=False),
    # Counts the commits that had something for the player. `turns` and `seats` note which one they came with.
    sa.Column("notices", sa.BigInteger, nullable=False),
    sa.Column("deleted", sa.Boolean, nullable=False),
    # Counts the times that its tokens were ended. A token is stored with the count that it was given under.
    sa.Column("revocations", sa.Integer, nullable=False),
    # Above all others when the row was last changed, so that workers can read just what is new to them.
    sa.Column("revision", sa.BigInteger, nullable=False),
    sa.Index("players_by_address", "address_hash", "created_at"),
    sa.Index("players_by_revision", "revision"),
    sqlite_with_rowid=False,
)
is_disabled = players.c.disabled == sa.true()
_index_where("disabled_players", is_disabled, players.c.id)

seeks = sa.Table(
    "seeks",
    metadata,
    sa.Column("player", sa.Text, primary_key=True),
    sa.Column("game", sa.Text, nullable=False),
    sa.Column("seats", sa.SmallInteger, nullable=False),
    sa.Column("concurrent", sa.SmallInteger, nullable=False),
    sa.Column("lapses_at", sa.BigInteger, nullable=False),
    sa.Index("seeks_by_lapse", "lapses_at"),
)

# Every game of the ladder and of tournaments, with its result. Pruning leaves these.
fixtures = sa.Table(
    "fixtures",
    metadata,
    sa.Column("key", Key, primary_key=True),
    # Null on the ladder.
    sa.Column("tournament", sa.Text),
    # `planned`, `playing`, `played`, and on the ladder then `rated`. A `bundled` row holds many games.
    sa.Column("state", sa.Text, nullable=False),
    sa.Column("game", sa.Text, nullable=False),
    # Players, and then ranks, by seat with spaces between.
    sa.Column("players", sa.Text, nullable=False),
    sa.Column("ranks", sa.Text),
    sa.Column("game_id", sa.Text, unique=True),
    sa.Column("finished_at", sa.BigInteger),
    # On the ladder, each seat's rating and deviation when the game was dealt, as JSON.
    sa.Column("strengths", sa.Text),
    sa.Index("fixtures_by_state", "tournament", "state", "key"),
)

ratings = sa.Table(
    "ratings",
    metadata,
    sa.Column("player", sa.Text, primary_key=True),
    sa.Column("game", sa.Text, primary_key=True),
    sa.Column("seats", sa.SmallInteger, primary_key=True, autoincrement=False),
    sa.Column("rating", sa.Double, nullable=False),
    sa.Column("deviation", sa.Double, nullable=False),
    sa.Column("games", sa.Integer, nullable=False),
    # The opponents of the last rated game, with spaces between.
    sa.Column("opponents", sa.Text, nullable=False),
    # The leaderboard's order: the cautious rating as it is shown, in tenths.
    sa.Column("cautious", sa.BigInteger, nullable=False),
    # The ratings and deviations of the opponents in each recent game, as JSON.
    sa.Column("recent", sa.Text, nullable=False, server_default="[]"),
    # While ended games wait behind a running one, the rating with those counted too, as JSON.
    sa.Column("shown", sa.Text),
    sa.Index("ratings_by_rank", "game", "seats", "cautious", "player"),
)

rating_history = sa.Table(
    "rating_history",
    metadata,
    sa.Column("player", sa.Text, primary_key=True),
    sa.Column("game", sa.Text, primary_key=True),
    sa.Column("seats", sa.SmallInteger, primary_key=True, autoincrement=False),
    sa.Column("games", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("rating", sa.Double, nullable=False),
    sa.Column("deviation", sa.Double, nullable=False),
    sa.Column("at", sa.BigInteger, nullable=False),
    sa.Column("game_id", sa.Text, nullable=False),
    sa.Column("before", sa.Double, nullable=False, server_default="0"),
    sa.Index("rating_history_by_game", "game_id"),
    sqlite_with_rowid=False,
)

# The ladder games that each player's rating has yet to count.
unrated = sa.Table(
    "unrated",
    metadata,
    sa.Column("player", sa.Text, primary_key=True),
    sa.Column("game", sa.Text, primary_key=True),
    sa.Column("seats", sa.SmallInteger, primary_key=True, autoincrement=False),
    sa.Column("fixture", sa.BigInteger, primary_key=True, autoincrement=False),
    sqlite_with_rowid=False,
)

tournaments = sa.Table(
    "tournaments",
    metadata,
    sa.Column("key", Key, primary_key=True),
    sa.Column("id", sa.Text, nullable=False, unique=True),
    sa.Column("organiser", sa.Text, nullable=False),
    sa.Column("status", sa.Text, nullable=False),
    sa.Column("created_at", sa.BigInteger, nullable=False),
    sa.Column("games_planned", sa.Integer, nullable=False),
    # What the organiser chose, as JSON.
    sa.Column("terms", sa.Text, nullable=False),
    sa.Index("tournaments_by_status", "status", "key"),
)

entries = sa.Table(
    "entries",
    metadata,
    sa.Column("tournament", sa.Text, primary_key=True),
    sa.Column("player", sa.Text, primary_key=True),
    # `entered`, `withdrawn` or `removed`; or `barred`, if it was removed before the start.
    sa.Column("state", sa.Text, nullable=False, server_default="entered"),
    # The games that it has lost without a move, since its last move.
    sa.Column("missed", sa.Integer, nullable=False, server_default="0"),
    # Its tally, so that standings never read the games.
    sa.Column("games", sa.Integer, nullable=False, server_default="0"),
    sa.Column("forfeits", sa.Integer, nullable=False, server_default="0"),
    sa.Column("parts_won", sa.BigInteger, nullable=False, server_default="0"),
    sa.Column("squares", sa.BigInteger, nullable=False, server_default="0"),
    sa.Index("entries_by_player", "player"),
)
is_absent = entries.c.missed >= 2

invitations = sa.Table(
    "invitations",
    metadata,
    sa.Column("tournament", sa.Text, primary_key=True),
    sa.Column("position", sa.Integer, primary_key=True, autoincrement=False),
    # A player, or in lower case a name that nobody had when it was invited.
    sa.Column("invitee", sa.Text, nullable=False),
    # The name as the organiser wrote it. Null once its player has given it up.
    sa.Column("spelling", sa.Text),
    # 0 if nobody had the name, and null once the invitation is answered or has lapsed.
    sa.Column("notice", sa.BigInteger),
    sa.Column("declined", sa.Boolean, nullable=False),
    sa.Index("invitations_by_invitee", "invitee", "notice"),
)


def last_seq(key: sa.ColumnElement[Any]) -> sa.ColumnElement[int]:
    """How many events a game's log holds."""
    last = sa.select(sa.func.max(events.c.seq)).where(events.c.game == key).correlate_except(events)
    return sa.func.coalesce(last.scalar_subquery(), sa.literal_column("0"))
