"""What a table shows: the `Game` view, the score, the events and the record."""

from typing import Any, SupportsIndex, cast

from tilehall_engine.arguments import checked_integer
from tilehall_engine.errors import GameNotFinished, InvalidRequest
from tilehall_engine.position import score_of, seat_view
from tilehall_engine.shapes import (
    Effects,
    Forfeit,
    GameEvent,
    GameView,
    LegalMove,
    LoggedMove,
    MovedBy,
    Record,
    RecordSeat,
    Replay,
    Score,
    Seat,
    Seating,
    SeatView,
)
from tilehall_engine.table.log import RECORD_FORMAT, Event, timestamp
from tilehall_engine.table.referee import Table, replayed


def score(table: Table) -> Score:
    """The running or final score, in which those who have forfeited rank last."""
    forfeited = [forfeit["seat"] for forfeit in table.forfeits]
    result = score_of(table.ruleset, table.state, table.status == "finished", forfeited)
    if table.cancellation is not None:
        result["winners"] = []
        result["reason"] = "expired" if table.cancellation["cause"] == "expired" else "cancelled"
        result["cancellation"] = table.cancellation.copy()
    elif len(forfeited) == len(table.players):
        result["winners"] = []
        for seat in result["seats"]:
            seat["rank"] = len(forfeited)
    return result


def roster(table: Table) -> list[Seat]:
    seats: list[Seat] = []
    has_banks = table.time_control.bank_seconds is not None
    ratings = table.header.ratings
    for seat, player in enumerate(table.players):
        forfeit = table.forfeit_of(seat)
        reason = None if forfeit is None else forfeit["reason"]
        is_open = player.open and forfeit is None
        seats.append(
            {
                "name": player.name,
                "bot": player.bot,
                "open": is_open,
                "reserved": is_open and player.reserved,
                "player": None if player.open else player.account,
                "invited": player.account if player.open else None,
                "forfeit": reason,
                "bank_left": table.banks[seat] / 1000 if has_banks else None,
                "rating": None if ratings is None else {"before": ratings[seat], "after": None},
            }
        )
    return seats


def forked_at(table: Table) -> int | None:
    """Forks from before 0.3.0 have no mark, but their play goes on after the moves that came with them."""
    given = table.header.imported_plies
    return given if 0 < given < table.ply else table.header.forked_at


def _may_move(table: Table, seat: int | None) -> bool:
    return seat is not None and table.to_move == seat and table.forfeit_of(seat) is None


def describe_moves(table: Table, seat: SupportsIndex) -> list[LegalMove]:
    return table.ruleset.describe_moves(table.state) if _may_move(table, table.checked_seat(seat)) else []


def position_view(table: Table, seat: SupportsIndex | None) -> SeatView:
    """All that a built-in bot is shown. It lists legal moves even for a seat that has forfeited."""
    you, playing = table.checked_viewer(seat), table.status == "playing"
    return seat_view(table.ruleset, table.header.rules, table.state, you, playing, score(table))


def game_view(table: Table, seat: SupportsIndex | None, extra_time: int = 0) -> GameView:
    """The API's `Game` for a seat, or with None for a spectator. The caller may change it freely.

    `extra_time` is the milliseconds that the seat to move has been given beyond its clock.
    """
    header, you = table.header, table.checked_viewer(seat)
    # A guest can still leave, and would then know the hand of whoever came next.
    may_leave = table.status == "waiting" and you is not None and not table.is_hosts(you)
    seen = position_view(table, None if may_leave else you)
    deadline = table.deadline()
    expiry = table.expiry()
    return {
        "id": header.id,
        "rules": seen["rules"],
        "status": table.status,
        "ply": seen["ply"],
        "to_move": seen["to_move"],
        "you": you,
        "last_event_id": table.last_event_id,
        "seats": roster(table),
        "legal_moves": seen["legal_moves"] if _may_move(table, you) else [],
        "recent_moves": table.moves_since(you),
        "state": seen["state"],
        "score": seen["score"],
        "seconds_per_move": table.time_control.seconds_per_move,
        "bank_seconds": table.time_control.bank_seconds,
        "increment_seconds": table.time_control.increment_seconds,
        "deadline": None if deadline is None else timestamp(deadline + extra_time),
        "public": header.public,
        "preset_deal": header.preset_deal,
        "deal_hash": header.deal_hash,
        "created_at": header.created_text,
        "source": header.source,
        "imported_plies": header.imported_plies,
        "forked_at": forked_at(table),
        "tournament_id": header.tournament_id,
        "rematch_id": table.rematch_id,
        "expires_at": None if expiry is None else timestamp(expiry),
    }


def _moved_by(table: Table, seat: int, ply: int) -> MovedBy:
    if ply < table.header.imported_plies:
        return "import"
    forfeit = table.forfeit_of(seat)
    if forfeit is not None and forfeit["ply"] <= ply:
        return "stand_in"
    return "player" if table.players[seat].bot is None else "bot"


def _seconds(event: Event) -> float | None:
    return None if event.charged is None else event.charged / 1000


def logged_moves(table: Table, from_ply: SupportsIndex = 0) -> list[LoggedMove]:
    """The moves from that ply on, each with what it did."""
    moves: list[LoggedMove] = []
    first = checked_integer(from_ply, "from_ply")
    if first >= table.ply:
        return moves
    ruleset = table.ruleset
    state = ruleset.start(table.header.rules, len(table.players), table.header.deal)
    for event in table.events:
        if event.kind != "move":
            continue
        text = cast(str, event.text)
        move = ruleset.parse(state, text)
        if state.ply < first:
            state.apply(move)
            continue
        before = state.copy()
        state.apply(move)
        moves.append(
            {
                "ply": before.ply,
                "seat": before.to_move,
                "move": text,
                "at": timestamp(event.at),
                "seconds": _seconds(event),
                "by": _moved_by(table, before.to_move, before.ply),
                "points": [state.points(seat) for seat in range(state.seats)],
                "next": None if state.over else state.to_move,
                "effects": ruleset.effects(before, move, state),
            }
        )
    return moves


def effects_instead(table: Table, others: list[str]) -> list[Effects]:
    """What each of these legal moves would have done in place of the move at its ply."""
    ruleset = table.ruleset
    state = ruleset.start(table.header.rules, len(table.players), table.header.deal)
    effects: list[Effects] = []
    for played, other in zip(table.moves, others, strict=False):
        move, after = ruleset.check(state, other), state.copy()
        after.apply(move)
        effects.append(ruleset.effects(state, move, after))
        ruleset.play(state, played["move"])
    return effects


def public_events(table: Table, after: SupportsIndex) -> list[GameEvent]:
    """The events whose id is greater than `after`. Ids count from 1."""
    shown: list[dict[str, Any]] = []
    events, seen = table.events, checked_integer(after, "after")
    first_ply = ply = len([event for event in events[:seen] if event.kind == "move"])
    moves = logged_moves(table, first_ply)
    for event in events[seen : table.last_event_id]:
        if event.kind == "move":
            shown.append({"type": "move", **moves[ply - first_ply]})
            ply += 1
        elif event.kind == "join":
            shown.append({"type": "join", "seat": event.seat, "name": event.text, "player": event.account})
        elif event.kind == "leave":
            shown.append({"type": "leave", "seat": event.seat})
        elif event.kind == "forfeit":
            shown.append({"type": "forfeit", **cast(Forfeit, table.forfeit_of(cast(int, event.seat)))})
        else:
            shown.append({"type": "finished", "score": score(table)})
    return cast(list[GameEvent], shown)


def rematch_events(table: Table, last_offer: Table | None) -> list[GameEvent]:
    """The events that follow `last_event_id`. `last_offer` is the game of the table's `rematch_id`."""
    events: list[GameEvent] = []
    for game_id in table.rematch_ids:
        events.append({"type": "rematch", "rematch_id": game_id, "status": "offered"})
        if game_id != table.rematch_id or (last_offer is not None and last_offer.cancelled):
            events.append({"type": "rematch", "rematch_id": game_id, "status": "called_off"})
        elif last_offer is not None and last_offer.status != "waiting":
            events.append({"type": "rematch", "rematch_id": game_id, "status": "taken"})
    return events


def _check_finished(table: Table) -> None:
    if table.status != "finished":
        raise GameNotFinished("This would show hidden tiles, so it waits for the end of the game.")


def _seating(table: Table) -> Seating | None:
    times = [event.at for event in table.events if event.kind in ("join", "leave")]
    return {"events": len(times), "ended_at": timestamp(times[-1])} if times else None


def record(table: Table) -> Record:
    """A finished game with its hidden tiles, as `open_record` takes it. Every later release can open it."""
    _check_finished(table)
    seats: list[RecordSeat] = []
    for player in table.players:
        seats.append({"name": player.name, "bot": player.bot})
        if player.open:
            seats[-1] = {"name": None, "bot": None, "open": True}
        elif player.account is not None:
            seats[-1]["player"] = player.account
    saved: Record = {
        "format": RECORD_FORMAT,
        "rules": table.header.rules.copy(),
        "seats": seats,
        "deal": [tiles.copy() for tiles in table.header.deal],
        "salt": table.header.salt,
        "deal_hash": table.header.deal_hash,
        "moves": [played["move"] for played in table.moves],
        "forfeits": [forfeit.copy() for forfeit in table.forfeits],
        "score": score(table),
        "id": table.header.id,
        "created_at": table.header.created_text,
        "seconds_per_move": table.time_control.seconds_per_move,
        "bank_seconds": table.time_control.bank_seconds,
        "increment_seconds": table.time_control.increment_seconds,
        "move_times": [timestamp(event.at) for event in table.events if event.kind == "move"],
        "preset_deal": table.header.preset_deal,
        "source": table.header.source,
        "imported_plies": table.header.imported_plies,
        "public": table.header.public,
        "tournament_id": table.header.tournament_id,
        "competitive": table.header.competitive,
        "seating": table.header.seating or _seating(table),
    }
    if table.is_timed:
        saved["move_seconds"] = [_seconds(event) for event in table.events if event.kind == "move"]
    if (ply := forked_at(table)) is not None:
        saved["forked_at"] = ply
    return saved


def rewind(table: Table, ply: SupportsIndex) -> Table:
    """The table as it stood just before the move of that ply, or at its end."""
    events, stop = table.events, checked_integer(ply, "ply")
    if not 0 <= stop <= table.ply:
        raise InvalidRequest(f"the plies are 0 to {table.ply}, not {stop}", "ply")
    move_indexes = [index for index, event in enumerate(events) if event.kind == "move"]
    return replayed(table.header, events if stop == table.ply else events[: move_indexes[stop]])


def replay(table: Table, ply: SupportsIndex | None, seat: SupportsIndex | None) -> Replay:
    _check_finished(table)
    earlier = table if ply is None else rewind(table, ply)
    hands = [earlier.ruleset.view(earlier.state, holder)["hand"] for holder in range(len(table.players))]
    return {"game": game_view(earlier, seat), "hands": hands}
