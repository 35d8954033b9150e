"""Who has entered a tournament, and each entrant's results so far."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal

import sqlalchemy as sa

from tilehall.common.competition.results import counted_ranks
from tilehall.common.competition.standings import Entrant, Tally, tally_of
from tilehall.server.storage.schema import entries, is_absent
from tilehall.server.storage.tournaments import StoredTournament
from tilehall_engine.table import Table, views

State = Literal["entered", "withdrawn", "removed", "barred"]


_ENTRANT = sa.select(
    entries.c.player,
    sa.case(
        (entries.c.state != "entered", entries.c.state),
        (is_absent, "absent"),
        else_="active",
    ),
    *(entries.c[name] for name in Tally._fields),
)
_CHANGE = (
    entries.update()
    .where(
        entries.c.tournament == sa.bindparam("of_tournament"),
        entries.c.player == sa.bindparam("of_player"),
        # So a move writes nothing unless it is the first after a missed game.
        entries.c.missed + sa.bindparam("more_missed") + sa.bindparam("more_games") > 0,
    )
    .values(
        missed=entries.c.missed * sa.bindparam("still_away") + sa.bindparam("more_missed"),
        **{name: entries.c[name] + sa.bindparam(f"more_{name}") for name in Tally._fields},
    )
)


def _of(tournament_id: str, player: str) -> sa.ColumnElement[bool]:
    return (entries.c.tournament == tournament_id) & (entries.c.player == player)


def entrants_of(connection: sa.Connection, tournament_id: str) -> list[Entrant]:
    """In the order of their ids, which stand in for their names."""
    found = connection.execute(
        _ENTRANT.where(entries.c.tournament == tournament_id, entries.c.state != "barred")
    )
    return sorted(Entrant(name, status, Tally(*tally)) for name, status, *tally in found.all())


def states(connection: sa.Connection, tournament_id: str) -> dict[str, State]:
    chosen = sa.select(entries.c.player, entries.c.state).where(entries.c.tournament == tournament_id)
    return dict(connection.execute(chosen).all())


def add(connection: sa.Connection, tournament_id: str, player: str) -> None:
    connection.execute(entries.insert().values(tournament=tournament_id, player=player))


def set_state(connection: sa.Connection, tournament_id: str, player: str, state: State) -> None:
    connection.execute(entries.update().where(_of(tournament_id, player)).values(state=state))


def take_out(connection: sa.Connection, tournament: StoredTournament, player: str, state: State) -> None:
    """Before the start this leaves no trace, and after the end it does nothing."""
    entered = _of(tournament.id, player) & (entries.c.state == "entered")
    if tournament.status == "open":
        connection.execute(entries.delete().where(entered))
    elif tournament.status == "running":
        connection.execute(entries.update().where(entered).values(state=state))


def leave_all(
    connection: sa.Connection, player: str, unfinished: list[StoredTournament], erasing: bool
) -> None:
    """Remove a player from these tournaments. An erased one keeps its place if it has no games left."""
    for tournament in unfinished:
        played = connection.scalar(sa.select(entries.c.games).where(_of(tournament.id, player)))
        if not erasing or played != tournament.games_each_planned:
            take_out(connection, tournament, player, "removed")


def note_play(connection: sa.Connection, writes: Sequence[tuple[Table, int]]) -> None:
    """Count what is new in these tournament games, each of which had that many events before."""
    if rows := [row for table, known in writes for row in _changes(table, known)]:
        # In the order of the rows, or two workers' commits could deadlock on PostgreSQL.
        rows.sort(key=lambda row: (row["of_tournament"], row["of_player"], -row["still_away"]))
        connection.execute(_CHANGE, rows)


def _changes(table: Table, known: int) -> Iterator[dict[str, Any]]:
    events = table.events_after(known)
    movers = {event.seat for event in events if event.kind == "move"}
    leavers = {event.seat for event in events if event.kind == "forfeit"}
    has_ended = any(event.kind == "finished" for event in events)
    ranks = counted_ranks(views.score(table), table.forfeits) if has_ended else []
    for seat, player in enumerate(table.players):
        forfeited = table.forfeit_of(seat) is not None
        moved = seat in movers and not forfeited and player.bot is None
        missed = seat in leavers and not table.has_moved(seat)
        if moved or missed or has_ended:
            tally = tally_of(ranks, seat, forfeited) if has_ended else Tally()
            yield {
                "of_tournament": table.header.tournament_id,
                "of_player": player.account,
                "still_away": int(not moved),
                "more_missed": int(missed),
                **{f"more_{name}": value for name, value in tally._asdict().items()},
            }
