"""How a header and its events are stored. Changing this needs a migration.

Names are stored inside ASCII-only JSON, so the database's own encoding never matters.
"""

import json
import sys
from base64 import b64decode, b64encode
from collections.abc import Sequence
from typing import Any

from tilehall_engine.table import Event, Header, Player, Table, TimeControl, views
from tilehall_engine.table.log import RULES_VERSION, EventKind

KINDS: list[EventKind] = ["move", "join", "forfeit", "finished", "leave", "rematch"]
KIND_CODES = {kind: code for code, kind in enumerate(KINDS)}
# Fields of the header that are stored only if they are not at their default.
OPTIONAL = [
    "host",
    "host_account",
    "seconds_to_join",
    "source",
    "imported_plies",
    "forked_at",
    "tournament_id",
    "competitive",
    "ratings",
]

compact = json.JSONEncoder(separators=(",", ":")).encode


def listing(table: Table) -> tuple[str | None, int | None]:
    """The columns `summary` and `listed`."""
    if not table.header.public and not table.has_accounts():
        return None, None
    summary: dict[str, object] = {"seats": views.roster(table)}
    if table.status == "finished":
        score = views.score(table)
        summary["points"] = [seat["points"] for seat in score["seats"]]
        summary["ranks"] = [seat["rank"] for seat in score["seats"]]
        summary["winners"], summary["reason"] = score["winners"], score["reason"]
        if table.cancelled:
            summary["cancellation"] = table.cancellation
    return compact(summary), 1 if table.header.public and not table.cancelled else None


def game_row(table: Table) -> tuple[str, str, str, int, int, str, str | None, int | None]:
    header = table.header
    setup = {
        "rules": header.rules,
        "players": header.players,
        "deal": [" ".join(tiles) for tiles in header.deal],
        "salt": header.salt,
        "secret": b64encode(header.secret).decode(),
        "preset": header.preset_deal,
        "clock": header.time_control.seconds_per_move,
        "public": header.public,
        **{name: value for name in OPTIONAL if (value := getattr(header, name)) != getattr(Header, name)},
    }
    if header.time_control.bank_seconds is not None:
        setup["bank"] = header.time_control.bank_seconds, header.time_control.increment_seconds
    game = header.rules["game"]
    return header.id, game, table.status, header.created_at, RULES_VERSION, compact(setup), *listing(table)


def header_from(game_id: str, created_at: int, stored_setup: str) -> Header:
    setup = json.loads(stored_setup)
    return Header(
        id=game_id,
        rules=setup["rules"],
        players=[Player(*player) for player in setup["players"]],
        # Shared, the names take no memory, and the collector finds them in the processor's cache.
        deal=[[*map(sys.intern, tiles.split())] for tiles in setup["deal"]],
        salt=setup["salt"],
        secret=b64decode(setup["secret"]),
        preset_deal=setup["preset"],
        time_control=TimeControl(setup["clock"], *setup.get("bank", ())),
        public=setup["public"],
        created_at=created_at,
        **{name: setup[name] for name in OPTIONAL if name in setup},
    )


def event_rows(key: int, table: Table, after: int) -> list[tuple[int | str | None, ...]]:
    start = table.header.created_at
    return [
        (
            key,
            seq,
            at - start,
            KIND_CODES[kind],
            seat,
            compact([text, claim, account]) if kind == "join" else text,
            charged,
        )
        for seq, (kind, at, seat, text, claim, account, charged) in enumerate(
            table.events_after(after), after + 1
        )
    ]


def events_from(created_at: int, rows: Sequence[list[Any]]) -> list[Event]:
    """`rows` are those of `events` without the game, in any order. Raises `ValueError` if one is missing."""
    rows = sorted(rows)
    if rows and rows[-1][0] - rows[0][0] != len(rows) - 1:
        raise ValueError("the log has a gap")
    return [
        Event("join", created_at + at, seat, *json.loads(text))
        if KINDS[kind] == "join"
        else Event(KINDS[kind], created_at + at, seat, text, None, None, charged)
        for _, at, kind, seat, text, charged in rows
    ]
