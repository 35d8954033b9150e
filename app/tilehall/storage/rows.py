"""How a header and its events are stored. Changing this needs a migration.

Names are stored inside ASCII-only JSON, so the database's own encoding never matters.
"""

import json
from base64 import b64decode, b64encode
from collections.abc import Sequence
from typing import Any, Literal

from tilehall_engine.table import Event, Header, Player, Table, views
from tilehall_engine.table.log import RULES_VERSION

KINDS: list[Literal["move", "join", "forfeit", "finished"]] = ["move", "join", "forfeit", "finished"]
KIND_CODES = {kind: code for code, kind in enumerate(KINDS)}

compact = json.JSONEncoder(separators=(",", ":")).encode


def roster(table: Table) -> str | None:
    return compact(views.roster(table)) if table.header.public else None


def game_row(table: Table) -> tuple[str, str, str, int, int, str | None, str]:
    header = table.header
    setup = {
        "rules": header.rules,
        "players": header.players,
        "deal": [" ".join(tiles) for tiles in header.deal],
        "salt": header.salt,
        "secret": b64encode(header.secret).decode(),
        "preset": header.preset_deal,
        "clock": header.seconds_per_move,
        "public": header.public,
    }
    game = header.rules["game"]
    return header.id, game, table.status, header.created_at, RULES_VERSION, roster(table), compact(setup)


def header_from(game_id: str, created_at: int, stored_setup: str) -> Header:
    setup = json.loads(stored_setup)
    return Header(
        id=game_id,
        rules=setup["rules"],
        players=[Player(*player) for player in setup["players"]],
        deal=[tiles.split() for tiles in setup["deal"]],
        salt=setup["salt"],
        secret=b64decode(setup["secret"]),
        preset_deal=setup["preset"],
        seconds_per_move=setup["clock"],
        public=setup["public"],
        created_at=created_at,
    )


def event_rows(key: int, table: Table, after: int) -> list[tuple[int, int, int, int, int | None, str | None]]:
    start = table.header.created_at
    return [
        (key, seq, at - start, KIND_CODES[kind], seat, compact([text, claim]) if kind == "join" else text)
        for seq, (kind, at, seat, text, claim, _) in enumerate(table.events[after:], after + 1)
    ]


def events_from(created_at: int, rows: Sequence[list[Any]]) -> list[Event]:
    """`rows` are `[seq, at, kind, seat, text]`, in any order."""
    return [
        Event("join", created_at + at, seat, *json.loads(text))
        if KINDS[kind] == "join"
        else Event(KINDS[kind], created_at + at, seat, text)
        for _, at, kind, seat, text in sorted(rows)
    ]
