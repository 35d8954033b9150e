"""What a table shows: the `Game` view, the score, the events and the record."""

from typing import Any, cast

from tilehall_engine.errors import Conflict, InvalidRequest
from tilehall_engine.shapes import (
    GameEvent,
    GameView,
    LegalMove,
    PlayedMove,
    Record,
    RecordSeat,
    Replay,
    Score,
    Seat,
    SeatView,
)
from tilehall_engine.table.log import RECORD_FORMAT, timestamp
from tilehall_engine.table.referee import Table
from tilehall_engine.views import score_of, seat_view


def score(table: Table) -> Score:
    forfeited = [forfeit["seat"] for forfeit in table.forfeits]
    result = score_of(table.ruleset, table.state, table.status == "finished", forfeited)
    if table.cancelled:
        result["winners"] = []
    return result


def roster(table: Table) -> list[Seat]:
    seats: list[Seat] = []
    for seat, player in enumerate(table.players):
        forfeit = table.forfeit_of(seat)
        reason = None if forfeit is None else forfeit["reason"]
        seats.append({"name": player.name, "bot": player.bot, "open": table.is_open(seat), "forfeit": reason})
    return seats


def _may_move(table: Table, seat: int | None) -> bool:
    return seat is not None and table.to_move == seat and table.forfeit_of(seat) is None


def describe_moves(table: Table, seat: int) -> list[LegalMove]:
    return table.ruleset.describe_moves(table.state) if _may_move(table, seat) else []


def _recent_moves(table: Table, seat: int | None) -> list[PlayedMove]:
    start = len(table.moves)
    if seat is None:
        start = max(0, start - 1)
    else:
        while start > 0 and table.moves[start - 1]["seat"] != seat:
            start -= 1
    return [move.copy() for move in table.moves[start:]]


def position_view(table: Table, seat: int | None) -> SeatView:
    """All that a built-in bot is shown. It lists legal moves even for a seat that has forfeited."""
    table.check_seat(seat)
    playing = table.status == "playing"
    return seat_view(table.ruleset, table.header.rules, table.state, seat, playing, score(table))


def game_view(table: Table, seat: int | None) -> GameView:
    """The API's `Game` for a seat, or with None for a spectator. The caller may change it freely."""
    header = table.header
    seen = position_view(table, seat)
    deadline = table.deadline()
    return {
        "id": header.id,
        "rules": seen["rules"],
        "status": table.status,
        "ply": seen["ply"],
        "to_move": seen["to_move"],
        "you": seat,
        "last_event_id": len(table.events),
        "seats": roster(table),
        "legal_moves": seen["legal_moves"] if _may_move(table, seat) else [],
        "recent_moves": _recent_moves(table, seat),
        "state": seen["state"],
        "score": seen["score"],
        "seconds_per_move": header.seconds_per_move,
        "deadline": None if deadline is None else timestamp(deadline),
        "public": header.public,
        "preset_deal": header.preset_deal,
        "deal_hash": header.deal_hash,
        "created_at": header.created_text,
    }


def public_events(table: Table, after: int) -> list[GameEvent]:
    """The events whose id is greater than `after`. Ids count from 1."""
    shown: list[dict[str, Any]] = []
    ply = len([event for event in table.events[:after] if event.kind == "move"])
    for event in table.events[after:]:
        if event.kind == "move":
            shown.append({"type": "move", "ply": ply, "seat": event.seat, "move": event.text})
            ply += 1
        elif event.kind == "join":
            shown.append({"type": "join", "seat": event.seat, "name": event.text})
        elif event.kind == "forfeit":
            shown.append({"type": "forfeit", "seat": event.seat, "ply": ply, "reason": event.text})
        else:
            shown.append({"type": "finished", "score": score(table)})
    return cast(list[GameEvent], shown)


def _check_finished(table: Table) -> None:
    if table.status != "finished":
        raise Conflict(
            "this would show hidden tiles, so it waits for the end of the game", "game_not_finished"
        )


def record(table: Table) -> Record:
    _check_finished(table)
    seats: list[RecordSeat] = []
    for player in table.players:
        seats.append({"name": player.name, "bot": player.bot})
        if player.open:
            seats[-1]["open"] = True
    return {
        "format": RECORD_FORMAT,
        "rules": table.header.rules.copy(),
        "seats": seats,
        "deal": [tiles.copy() for tiles in table.header.deal],
        "salt": table.header.salt,
        "deal_hash": table.header.deal_hash,
        "moves": [played["move"] for played in table.moves],
        "forfeits": [forfeit.copy() for forfeit in table.forfeits],
        "score": score(table),
    }


def rewind(table: Table, ply: int) -> Table:
    """The table as it stood just before the move of that ply, or at its end."""
    if not 0 <= ply <= table.ply:
        raise InvalidRequest(f"the plies are 0 to {table.ply}, not {ply}", "ply")
    move_indexes = [index for index, event in enumerate(table.events) if event.kind == "move"]
    earlier = Table(table.header)
    earlier.replay(table.events if ply == table.ply else table.events[: move_indexes[ply]])
    return earlier


def replay(table: Table, ply: int | None, seat: int | None) -> Replay:
    _check_finished(table)
    earlier = table if ply is None else rewind(table, ply)
    hands = [earlier.ruleset.view(earlier.state, holder)["hand"] for holder in range(len(table.players))]
    return {"game": game_view(earlier, seat), "hands": hands}
