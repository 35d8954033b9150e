"""From a game's record back to its table, and the check that the record adds up."""

from dataclasses import replace
from typing import Any

from tilehall_engine.errors import IllegalMove, InvalidRequest, MalformedMove, RecordMismatch, quoted
from tilehall_engine.shapes import Record, Score
from tilehall_engine.table import views
from tilehall_engine.table.log import RECORD_FORMAT, Player, milliseconds
from tilehall_engine.table.opening import Timing, open_table, play_history
from tilehall_engine.table.referee import Table, replayed
from tilehall_engine.table.time_control import TimeControl


def open_record(
    record: Record, *, public: bool | None = None, game_id: str | None = None, now: int | None = None
) -> Table:
    """A table that has played through a record, with its id, salt and times unless others are given."""
    created_at = _time(record.get("created_at"), "created_at") if now is None else now
    times = [Timing(created_at)] * len(record["moves"])
    if now is None:
        for ply, time in enumerate(record.get("move_times", [])[: len(times)]):
            times[ply] = Timing(_time(time, f"move_times.{ply}"))
    for ply, seconds in enumerate(record.get("move_seconds", [])[: len(times)]):
        times[ply] = Timing(times[ply].at, seconds)
    if (seating := record.get("seating")) is not None:
        _time(seating["ended_at"], "seating.ended_at")
    if "forked_at" in record and not 0 < record["forked_at"] <= len(times):
        message = f"it has {len(times)} moves, but says that it was played on from move {record['forked_at']}"
        raise InvalidRequest(message, "forked_at")
    table = open_table(
        record["rules"],
        [
            Player(seat["name"], seat["bot"], seat.get("open", False), None, seat.get("player"))
            for seat in record["seats"]
        ],
        deal=record["deal"],
        salt=record["salt"],
        **TimeControl.of(record).settings(),
        public=record.get("public", False) if public is None else public,
        game_id=game_id or record.get("id", "local"),
        now=created_at,
        source=record.get("source", "created"),
        tournament_id=record.get("tournament_id"),
        competitive=record.get("competitive", False),
    )
    table.header = replace(
        table.header,
        preset_deal=record.get("preset_deal", True),
        imported_plies=record.get("imported_plies", 0),
        forked_at=record.get("forked_at"),
        seating=seating,
    )
    cancelled = not record["score"]["winners"]
    play_history(table, record["moves"], record["forfeits"], times, cancelled)
    if cancelled and table.status == "waiting":
        reason, how = record["score"].get("reason"), record["score"].get("cancellation")
        seat = None if how is None else how["seat"]
        table.cancel("expired" if reason == "expired" else "cancelled", table.turn_started, seat)
    return table


def check_record(record: Record) -> Table:
    """Like `open_record`, but raises `RecordMismatch` for a hash or a score that is not true."""
    if record["format"] != RECORD_FORMAT:
        raise InvalidRequest(
            f"its format is {record['format']}, and this version reads {RECORD_FORMAT}", "format"
        )
    try:
        table = open_record(record)
    except (IllegalMove, MalformedMove) as refusal:
        ply = int(str(refusal.path).removeprefix("moves."))
        kind = RecordMismatch if isinstance(refusal, IllegalMove) else MalformedMove
        fault = f"move {ply + 1}, {quoted(record['moves'][ply])}, is not allowed ({refusal})"
        raise kind(f"{fault}, so the rules, the deal or a move was changed", refusal.path) from None
    if table.header.deal_hash != record["deal_hash"].lower():
        raise RecordMismatch(
            "the deal and salt are not those that the game began with: one was changed", "deal_hash"
        )
    if table.status != "finished":
        raise RecordMismatch(f"the game is not over after these {table.ply} moves", "moves")
    _check_score(record["score"], views.score(table))
    _check_charges(record.get("move_seconds", []), views.record(table).get("move_seconds", []))
    return table


def import_record(record: Record, game_id: str, now: int, public: bool = False) -> Table:
    """A checked record as a game that claims nothing but its moves: no registered player, origin or time."""
    table = check_record(record)
    header = replace(
        table.header,
        id=game_id,
        players=[player._replace(account=None) for player in table.players],
        preset_deal=True,
        public=public,
        created_at=now,
        source="imported",
        imported_plies=table.ply,
        forked_at=views.forked_at(table),
        tournament_id=None,
        seating=None,
    )
    return replayed(header, [event._replace(at=now) for event in table.events])


def _time(text: str | None, path: str) -> int:
    try:
        return 0 if text is None else milliseconds(text)
    except (ValueError, OverflowError):
        raise InvalidRequest(
            f"{quoted(str(text))} is no time: write one like 2027-01-31T12:00:00Z", path
        ) from None


def _check_score(stated: Score, played: Score) -> None:
    # The seats come first, because a change to one of them explains a change of winners.
    _check_part("score.seats", stated["seats"], played["seats"])
    # A game that 0.2.0 stored does not know who cancelled it, though its forfeits may tell.
    _check_part("score", stated, {field: value for field, value in played.items() if field != "cancellation"})


def _check_charges(stated: list[float | None], possible: list[float | None]) -> None:
    for ply, (claim, seconds) in enumerate(zip(stated, possible, strict=False)):
        if claim is not None and seconds is not None and not abs(claim - seconds) <= 0.001:
            message = f"the record charges {claim:g} seconds, which the seat's clock did not allow"
            raise RecordMismatch(message, f"move_seconds.{ply}")


def _check_part(path: str, stated: object, played: object) -> None:
    """Finds the first single value that differs, so that the message can be a short sentence."""
    if stated == played:
        return
    if isinstance(stated, dict) and isinstance(played, dict):
        for field, value in played.items():
            _check_part(f"{path}.{field}", stated.get(field, value), value)
    elif not (isinstance(stated, list) and isinstance(played, list)) or path == "score.winners":
        raise RecordMismatch(_difference(path, stated, played), path)
    else:
        for index, (claim, truth) in enumerate(zip(stated, played, strict=False)):
            _check_part(f"{path}.{index}", claim, truth)
        _check_part(path, len(stated), len(played))


def _difference(path: str, stated: Any, played: Any) -> str:
    """A sentence that needs no path. People count seats from 1."""
    match path.split(".")[1:]:
        case ["winners"]:
            says, gives = (
                " and ".join(f"player {n + 1}" for n in seats) or "nobody" for seats in (stated, played)
            )
            return f"the record says that {says} won, but the moves give {gives}"
        case ["seats"]:
            return f"the record has a score for {stated} of {played} players"
        case ["seats", seat, "points"]:
            return f"the record gives player {int(seat) + 1} {stated} points, but the moves give {played}"
        case ["seats", seat, *_]:
            return f"the score of player {int(seat) + 1} is not what the moves give"
    return "the game does not end in the way that the record says"
