"""Reads a game record from a file and checks it against the rules."""

import json
import os
import secrets
from collections.abc import Iterable
from itertools import dropwhile
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from tilehall_engine import GameView, InvalidRequest, Refusal
from tilehall_engine.shapes import Record
from tilehall_engine.table import Table, check_record, views
from tilehall_engine.table.log import RECORD_FORMAT, milliseconds

RECORD = TypeAdapter(Record)


class RecordError(ValueError):
    """A record that cannot be read or written, or that does not add up. The message names the cause."""


def read_record(path: Path | str) -> Record:
    """The record in a file, once its moves, score and deal hash are checked. Raises `RecordError`."""
    try:
        return parse_record(Path(path).read_bytes())
    except OSError as error:
        raise RecordError(f"{path}: {error.strerror}") from None
    except RecordError as error:
        raise RecordError(f"{path}: {error}") from None


def parse_record(content: bytes) -> Record:
    """Like `read_record`, for a file's content."""
    try:
        document = json.loads(content)
    except (ValueError, RecursionError) as error:
        if isinstance(error, json.JSONDecodeError) and error.msg == "Extra data" and error.lineno == 2:
            raise RecordError("it holds a record on each line: give one line of it") from None
        raise RecordError(f"not valid JSON: {error}") from None
    if not isinstance(document, dict) or "format" not in document:
        raise RecordError('not a game record, which is a JSON object with "format", "deal" and "moves"')
    if document["format"] != RECORD_FORMAT:
        raise RecordError(f"its format is {document['format']!r}, and this version reads {RECORD_FORMAT}")
    try:
        record = RECORD.validate_python(document)
    except ValidationError as error:
        first = error.errors()[0]
        raise RecordError(f"{'.'.join(map(str, first['loc']))}: {first['msg']}") from None
    try:
        check_record(record)
    except Refusal as refusal:
        raise RecordError(f"{refusal.path}: {refusal}") from None
    return record


def record_json(record: Record) -> bytes:
    """A record as it is written to a file."""
    return RECORD.dump_json(record, indent=1) + b"\n"


def write_record(path: Path, record: Record) -> None:
    """Raises `RecordError` rather than replace a file."""
    write_new_file(path, [record_json(record)])


def write_new_file(path: Path, pieces: Iterable[bytes]) -> None:
    """The file appears whole or not at all. Raises `RecordError` rather than replace one."""
    partial = path.with_name(f".{secrets.token_hex(8)}.partial")
    try:
        try:
            with partial.open("xb") as file:
                file.writelines(pieces)
            if os.path.lexists(path):
                raise RecordError(f"cannot write {path}: it exists already")
            partial.rename(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise RecordError(f"cannot write {path}: {error.strerror}") from None


def make_folder(folder: Path) -> None:
    """Raises `RecordError`."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise RecordError(f"cannot make the folder {folder}: {error.strerror}") from None


def movers_view(table: Table, ply: int) -> GameView:
    """The view that the seat to move had at that ply, even if it then forfeited instead of moving."""
    earlier = views.rewind(table, ply)
    if earlier.state.over:
        raise InvalidRequest(f"nobody was to move at ply {ply}: the last move is at ply {ply - 1}", "ply")
    turn = Table(table.header)
    turn.replay(list(dropwhile(lambda event: event.kind != "move", reversed(earlier.events)))[::-1])
    seating = table.header.seating
    if seating is None or ply < table.header.imported_plies:
        return views.game_view(turn, turn.state.to_move)
    if ply == table.header.imported_plies:
        turn.turn_started = milliseconds(seating["ended_at"])
    view = views.game_view(turn, turn.state.to_move)
    view["last_event_id"] += seating["events"]
    return view
