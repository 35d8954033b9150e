"""What follows from a game's new events, and commits with them: its status, turn, seats and result."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa

from tilehall.server.storage import entries, fixtures
from tilehall.server.storage.announcing import RESULTS, TOURNAMENT_MARK
from tilehall.server.storage.database import Database, as_rows
from tilehall.server.storage.games import rows
from tilehall.server.storage.players import counting_notices
from tilehall.server.storage.schema import games, players, seats, seeks, turns
from tilehall_engine.table import Table

# The worker that gave a bot its turn has this long before any other makes the move.
BOT_PATIENCE_MS = 2000
NOTICED_STATUSES = ("invited", "finished", "cancelled")


class TurnRow(NamedTuple):
    game: int
    started: int
    deadline: int | None
    check_at: int | None
    player: str | None


class SeatRow(NamedTuple):
    game: int
    player: str
    status: str
    public: int
    inviter: str | None
    notified: str | None


def turn_row(key: int, table: Table) -> TurnRow | None:
    if table.bot_to_move() is not None:
        return TurnRow(key, table.turn_started, None, table.turn_started + BOT_PATIENCE_MS, None)
    seat, deadline, expiry = table.to_move, table.deadline(), table.expiry()
    player = None if seat is None else table.players[seat].account
    if deadline is None and expiry is None and player is None:
        return None
    return TurnRow(key, table.turn_started, deadline, expiry, player)


def _seat_rows(key: int, table: Table) -> Iterator[SeatRow]:
    # A built-in bot may have several seats.
    for account, player in {player.account: player for player in table.players if player.account}.items():
        status = "cancelled" if table.cancelled else "invited" if player.open else table.status
        inviter = table.header.host_account if status == "invited" else None
        notified = account if status in NOTICED_STATUSES and player.bot is None else None
        yield SeatRow(key, account, status, int(table.header.public), inviter, notified)


def _may_have_turn_row(table: Table) -> bool:
    if table.is_timed or table.header.seconds_to_join is not None:
        return True
    return table.has_accounts() or bool(table.bots())


def _notice_of(player: sa.ColumnElement[Any]) -> sa.ScalarSelect[int]:
    notices = sa.select(players.c.notices).where(players.c.id == player)
    return notices.correlate_except(players).scalar_subquery()


class Indexer:
    def __init__(self, database: Database) -> None:
        source, (key,) = database.json_rows(int)
        chosen = sa.select(key).select_from(source)
        self._delete_turns = turns.delete().where(turns.c.game.in_(chosen))
        self._delete_seats = seats.delete().where(seats.c.game.in_(chosen))
        source, columns = database.json_rows(int, int, int, int, str)
        self._put_turns = database.put(
            turns, sa.select(*columns, _notice_of(columns[-1])).select_from(source)
        )
        source, (*columns, notified) = database.json_rows(int, str, str, int, str, str)
        self._insert_seats = seats.insert().from_select(
            list(seats.c), sa.select(*columns, _notice_of(notified)).select_from(source)
        )
        self._count_notices = counting_notices(database)
        self._update_listing = games.update().where(games.c.key == sa.bindparam("changed"))

    def update(self, connection: sa.Connection, writes: Sequence[tuple[int, Table, int | None]]) -> set[str]:
        """Each write is a key, a table and the number of its events stored before, or None if it is new.

        Gives the topics, other than the games themselves, that have something new.
        """
        old_turns, new_turns, listings, results, timed_out = [], [], [], [], []
        new_seats: list[SeatRow] = []
        for key, table, known in writes:
            if _may_have_turn_row(table):
                if (turn := turn_row(key, table)) is not None:
                    new_turns.append(turn)
                elif known is not None:
                    old_turns.append((key,))
            others = table.notable_events_after(known or 0)
            if known is not None and not others:
                continue
            new_seats += _seat_rows(key, table)
            if known is not None:
                summary, listed = rows.listing(table)
                listings.append(
                    {"changed": key, "status": table.status, "summary": summary, "listed": listed}
                )
            if table.status == "finished" and table.header.source in ("ladder", "tournament"):
                results.append(table)
            late = [event.seat for event in others if event.kind == "forfeit" and event.text == "timeout"]
            if known is not None:
                timed_out += [
                    player.account
                    for seat, player in enumerate(table.players)
                    if seat in late and player.account
                ]

        notified = set(
            filter(None, [turn.player for turn in new_turns] + [seat.notified for seat in new_seats])
        )
        batches: list[tuple[sa.Executable, Sequence[Sequence[object]]]] = [
            (self._count_notices, [(player,) for player in notified]),
            (self._delete_turns, old_turns),
            (self._put_turns, new_turns),
            (self._delete_seats, [(listing["changed"],) for listing in listings]),
            (self._insert_seats, new_seats),
        ]
        for statement, batch in batches:
            if batch:
                connection.execute(statement, as_rows(batch))
        if listings:
            connection.execute(self._update_listing, listings)
        if results:
            fixtures.note_results(connection, results)
        entries.note_play(
            connection, [(table, known or 0) for _, table, known in writes if table.header.tournament_id]
        )
        if timed_out:
            connection.execute(seeks.delete().where(seeks.c.player.in_(timed_out)))
        tournaments = {TOURNAMENT_MARK + each for table in results if (each := table.header.tournament_id)}
        return notified | tournaments | {RESULTS} if results else notified
