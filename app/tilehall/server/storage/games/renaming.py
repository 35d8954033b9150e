"""A player's name inside games: in headers, summaries and join events."""

import json
from collections.abc import Collection, Sequence
from typing import Any

import sqlalchemy as sa

from tilehall.server.storage.games import rows
from tilehall.server.storage.schema import events, games
from tilehall_engine.table import Player

# Few enough that one search is over in well under a second.
KEYS_SEARCHED_AT_ONCE = 20_000
GAMES_AT_ONCE = 500
# How a stored header shows a seat that can be joined.
OPEN_SEAT = "null,true,"
_IS_JOIN = events.c.kind == rows.KIND_CODES["join"]


def _may_mention(name: str) -> sa.ColumnElement[bool]:
    """No index finds a game that the player only hosted, or left, or that is a copy of one of theirs."""
    # A seat and a join both start with the name, which for a player is its account's.
    in_seat, as_host = f'["{name}",null,', f'"host_account":"{name}"'
    in_header = sa.or_(*(games.c.setup.contains(text, autoescape=True) for text in (in_seat, as_host)))
    in_join = events.c.text.startswith(f'["{name}",', autoescape=True)
    has_joined = sa.exists().where(events.c.game == games.c.key, _IS_JOIN, in_join)
    return sa.case((in_header, True), (games.c.setup.contains(OPEN_SEAT), has_joined), else_=False)


def last_key(connection: sa.Connection) -> int:
    return connection.scalar(sa.select(sa.func.max(games.c.key))) or 0


def search(connection: sa.Connection, name: str, after: int, up_to: int) -> Sequence[int]:
    """Those of the games that may hold the name, or may yet get it because they can still be joined."""
    among = games.c.key.between(after + 1, up_to)
    found = sa.select(games.c.key).where(among, (games.c.status == "waiting") | _may_mention(name))
    return connection.scalars(found).all()


def rename_in_games(connection: sa.Connection, keys: Collection[int], old: str, new: str) -> None:
    in_order = sorted(keys)
    for start in range(0, len(in_order), GAMES_AT_ONCE):
        chosen = games.c.key.in_(in_order[start : start + GAMES_AT_ONCE])
        stored = sa.select(games.c.key, games.c.setup, games.c.summary).where(chosen, _may_mention(old))
        found = connection.execute(stored).all()
        joined = _rename_in_joins(
            connection, [key for key, setup, _ in found if OPEN_SEAT in setup], old, new
        )
        changed = []
        for key, setup, summary in found:
            header = json.loads(setup)
            renamed = _renamed_header(header, old, new)
            if renamed != header or key in joined:
                is_copy = header["preset"]
                summary = summary and rows.compact(_renamed_summary(json.loads(summary), old, new, is_copy))
                changed.append({"renamed": key, "setup": rows.compact(renamed), "summary": summary})
        if changed:
            update = games.update().where(games.c.key == sa.bindparam("renamed"))
            connection.execute(update.values(edition=games.c.edition + 1), changed)


def _renamed_header(header: dict[str, Any], old: str, new: str) -> dict[str, Any]:
    """A guest who happens to have the same name keeps it. A copy of a game has the name and no account."""
    seated = [
        player._replace(name=new, account=player.account and new)
        if player.account == old or (header["preset"] and player.name == old)
        else player
        for player in (Player(*stored) for stored in header["players"])
    ]
    host = {"host_account": new} if header.get("host_account") == old else {}
    return header | host | {"players": list(map(list, seated))}


def _renamed_summary(summary: dict[str, Any], old: str, new: str, is_copy: bool) -> dict[str, Any]:
    for seat in summary["seats"]:
        if is_copy or old in (seat["player"], seat["invited"]):
            seat |= {field: new for field in ("name", "player", "invited") if seat[field] == old}
    return summary


def _rename_in_joins(connection: sa.Connection, keys: Sequence[int], old: str, new: str) -> set[int]:
    """Gives the games that the player had joined."""
    joins = sa.select(events.c.game, events.c.seq, events.c.text).where(events.c.game.in_(keys), _IS_JOIN)
    changed = [
        {"of_game": key, "at_seq": seq, "text": rows.compact([new, joiner[1], new])}
        for key, seq, text in connection.execute(joins).all()
        if (joiner := json.loads(text))[2:] == [old]
    ]
    if changed:
        same = (events.c.game == sa.bindparam("of_game")) & (events.c.seq == sa.bindparam("at_seq"))
        connection.execute(events.update().where(same), changed)
    return {change["of_game"] for change in changed}
