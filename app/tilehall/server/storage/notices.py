"""What awaits a player. Each commit that has something for it is a *notice*, and they are counted."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa
from pydantic_core import from_json

from tilehall.server.storage import tournaments
from tilehall.server.storage.database import Database, as_rows
from tilehall.server.storage.games.listing import COLUMNS, ListedGame, listed_games
from tilehall.server.storage.invitations import is_invitee
from tilehall.server.storage.schema import games, invitations, last_seq, players, seats, turns
from tilehall.server.storage.tournaments import StoredTournament

MOST_NOTICES_AT_ONCE = 200


class Notices(NamedTuple):
    cursor: int
    """How many of the player's notices these cover."""
    turns: dict[str, int]
    """The ids of games in which it is to move, each with the number of its events."""
    invitations: list[ListedGame]
    finished: list[ListedGame]
    tournament_invitations: list[StoredTournament]


class NoticeReader:
    """The lookups on the way of moves, each for many players in one statement."""

    def __init__(self, database: Database) -> None:
        source, (player,) = database.json_rows(str)
        count = sa.select(sa.func.count()).select_from(seats).correlate_except(seats)
        is_open = seats.c.status.in_([sa.literal("waiting"), sa.literal("playing")])
        self._select_open = sa.select(
            player,
            count.where(seats.c.player == player, is_open).scalar_subquery(),
            count.where(seats.c.inviter == player).scalar_subquery(),
        ).select_from(source)
        self._select_counts = sa.select(players.c.id, players.c.notices).where(
            players.c.id.in_(sa.select(player).select_from(source))
        )
        source, (index, player, known) = database.json_rows(int, str, int)
        awaiting = (
            sa.select(database.json_list(turns.c.notice, games.c.id, last_seq(turns.c.game)))
            .join_from(turns, games)
            .where(turns.c.player == player, turns.c.notice > known)
        )
        self._select_turns = sa.select(
            index,
            sa.func.coalesce(players.c.notices, 0),
            awaiting.correlate_except(turns, games).scalar_subquery(),
            sa.exists().where(seats.c.player == player, seats.c.notice > known).correlate_except(seats),
            sa.exists().where(is_invitee, invitations.c.notice > known).correlate_except(invitations),
        ).select_from(source.outerjoin(players, players.c.id == player))

    def open_games_and_invitations(
        self, asked: Sequence[str], connection: sa.Connection
    ) -> list[tuple[int, int]]:
        """For each player, the unfinished games that it has a seat in, and its unanswered invitations."""
        found = connection.execute(self._select_open, as_rows([(player,) for player in asked])).all()
        counts = {player: (open_games, sent) for player, open_games, sent in found}
        return [counts[player] for player in asked]

    def counts(self, asked: Sequence[str], connection: sa.Connection) -> dict[str, int]:
        return dict(connection.execute(self._select_counts, as_rows([(player,) for player in asked])).all())

    def notices(self, asked: Sequence[tuple[str, int | None]], connection: sa.Connection) -> list[Notices]:
        """For each player what came after that many notices, or with None all that awaits it."""
        rows = [
            (index, player, -1 if after is None else after) for index, (player, after) in enumerate(asked)
        ]
        found: list[Any] = sorted(connection.execute(self._select_turns, as_rows(rows)).all())
        return [
            self._completed(connection, *row[1:], *each[1:]) for row, each in zip(rows, found, strict=True)
        ]

    def _completed(
        self,
        connection: sa.Connection,
        player: str,
        after: int,
        count: int,
        awaiting: str | None,
        seated: bool,
        invited: bool,
    ) -> Notices:
        if after > count:
            # The database was restored.
            return self.notices([(player, None)], connection)[0]
        found: Sequence[sa.Row[*tuple[Any, ...]]] = []
        if seated:
            new = seats.c.status == "invited" if after < 0 else seats.c.notice > after
            summaries = sa.select(seats.c.status, *COLUMNS).join_from(seats, games)
            summaries = summaries.where(seats.c.player == player, new).order_by(seats.c.notice)
            # Many can share a notice, so a page ends with a notice and not with a row.
            last = summaries.with_only_columns(seats.c.notice).offset(MOST_NOTICES_AT_ONCE).limit(1)
            count = min(count, connection.scalar(last) or count)
            found = connection.execute(summaries.where(seats.c.notice <= count)).all()
        turns = sorted(from_json(awaiting or "[]"))
        return Notices(
            count,
            {game_id: events for notice, game_id, events in turns if notice <= count},
            listed_games(connection, [row[1:] for row in found if row[0] == "invited"]),
            listed_games(connection, [row[1:] for row in found if row[0] != "invited"]),
            tournaments.inviting(connection, player, after, count) if invited else [],
        )
