"""Games as answers show them. A table knows a player by its id, and its name is looked up here."""

from dataclasses import dataclass

from tilehall.server.service.clocks.delays import Delays
from tilehall.server.storage.directory import Directory
from tilehall_engine import GameView
from tilehall_engine.shapes import GameEvent, Record, Replay
from tilehall_engine.table import Table, views


@dataclass
class Presenter:
    _directory: Directory
    _delays: Delays

    def view(self, table: Table, seat: int | None) -> GameView:
        view = views.game_view(table, seat, self._delays.extra_time(table) if table.is_timed else 0)
        if table.has_accounts():
            self._directory.name_seats(view["seats"])
        return view

    def events(self, table: Table, after: int) -> list[GameEvent]:
        events = views.public_events(table, after)
        self._directory.name_seats(events)
        return events

    def record(self, table: Table) -> Record:
        record = views.record(table)
        self._directory.name_seats(record["seats"])
        return record

    def replay(self, table: Table, ply: int | None, seat: int | None) -> Replay:
        replay = views.replay(table, ply, seat)
        self._directory.name_seats(replay["game"]["seats"])
        return replay
