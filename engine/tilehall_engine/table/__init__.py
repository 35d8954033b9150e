"""The referee that the server, matches, replays and seed data all use.

`open_table` gives a `Table`; its commands add to `table.events`; the functions in `views` show it.
"""

from tilehall_engine.table import views
from tilehall_engine.table.log import Event, Header, Player
from tilehall_engine.table.opening import open_table
from tilehall_engine.table.records import check_record, import_record, open_record
from tilehall_engine.table.referee import Table
from tilehall_engine.table.time_control import TimeControl

__all__ = [
    "Event",
    "Header",
    "Player",
    "Table",
    "TimeControl",
    "check_record",
    "import_record",
    "open_record",
    "open_table",
    "views",
]
