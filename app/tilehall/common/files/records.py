"""Reads a game record from a file and checks it against the rules."""

import json
import os
import secrets
from collections.abc import Iterable
from itertools import dropwhile
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from tilehall.common.errors import FileError, failing_as
from tilehall_engine import GameView, InvalidRequest, Refusal
from tilehall_engine.shapes import Record
from tilehall_engine.table import Table, check_record, views
from tilehall_engine.table.log import RECORD_FORMAT, milliseconds

RECORD = TypeAdapter(Record)


def read_record(path: Path | str) -> Record:
    """The record in a file, once its moves, score and deal hash are checked. Raises `FileError`."""
    with failing_as(str(path)):
        content = Path(path).read_bytes()
    try:
        return parse_record(content)
    except FileError as error:
        raise FileError(f"{path}: {error}") from None


def parse_record(content: bytes) -> Record:
    """Like `read_record`, for a file's content."""
    try:
        document = json.loads(content)
    except (ValueError, RecursionError) as error:
        if isinstance(error, json.JSONDecodeError) and error.msg == "Extra data" and error.lineno == 2:
            raise FileError("it holds a record on each line: give one line of it") from None
        raise FileError(f"not valid JSON: {error}") from None
    if not isinstance(document, dict) or "format" not in document:
        raise FileError('not a game record, which is a JSON object with "format", "deal" and "moves"')
    if document["format"] != RECORD_FORMAT:
        raise FileError(f"its format is {document['format']!r}, and this version reads {RECORD_FORMAT}")
    try:
        record = RECORD.validate_python(document)
    except ValidationError as error:
        first = error.errors()[0]
        raise FileError(f"{'.'.join(map(str, first['loc']))}: {first['msg']}") from None
    try:
        check_record(record)
    except Refusal as refusal:
        raise FileError(f"{refusal.path}: {refusal}") from None
    return record


def record_json(record: Record) -> bytes:
    """A record as it is written to a file."""
    return RECORD.dump_json(record, indent=1) + b"\n"


def write_record(path: Path, record: Record) -> None:
    """Raises `FileError` rather than replace a file."""
    write_new_file(path, [record_json(record)])


def write_new_file(path: Path, pieces: Iterable[bytes]) -> None:
    """The file appears whole or not at all. Raises `FileError` rather than replace one."""
    partial = path.with_name(f".{secrets.token_hex(8)}.partial")
    with failing_as(f"cannot write {path}"):
        try:
            with partial.open("xb") as file:
                file.writelines(pieces)
            if os.path.lexists(path):
                raise FileError(f"cannot write {path}: it exists already")
            partial.rename(path)
        finally:
            partial.unlink(missing_ok=True)


def make_folder(folder: Path) -> None:
    with failing_as(f"cannot make the folder {folder}"):
        folder.mkdir(parents=True, exist_ok=True)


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
