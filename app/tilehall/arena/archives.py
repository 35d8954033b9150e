"""Unpacks a stranger's zip, trusting nothing in it."""

import shutil
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from tilehall.arena.runner.building import BYTES_PER_FILE, DEEPEST_FOLDER, LARGEST_FOLDER
from tilehall.arena.runner.limits import size_text

LEFT_BY_TOOLS = ("__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini")


class EntryFault(Exception):
    """The entry's files are not as they must be. The message tells its author what to change."""


def is_wanted(name: str) -> bool:
    return not name.startswith(".") and name not in LEFT_BY_TOOLS


def is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip" and path.is_file() and not path.is_symlink()


def parts_of(member: ZipInfo) -> list[str]:
    """Its path, without any steps that lead outside. Some Windows tools write backslashes."""
    return [part for part in member.filename.replace("\\", "/").split("/") if part.strip(".")]


@contextmanager
def opened(path: Path) -> Iterator[ZipFile]:
    """Raises `EntryFault` if it cannot be read, in the block too."""
    try:
        try:
            # A Mac writes names in UTF-8 without saying so.
            archive = ZipFile(path, metadata_encoding="utf-8")
        except UnicodeDecodeError:
            archive = ZipFile(path)
        with archive:
            yield archive
    except (BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError) as error:
        raise EntryFault(f"{path.name} cannot be unpacked: {error}") from None


def unpack(
    path: Path, target: Path, room: int = LARGEST_FOLDER, place: Callable[[list[str]], list[str]] = list
) -> int:
    """Returns the bytes that are left of `room`. `place` gives each member's path, or none to skip it."""
    with opened(path) as archive:
        placed = [(member, place(parts_of(member))) for member in archive.infolist()]
        placed = [(member, parts) for member, parts in placed if parts and all(map(is_wanted, parts))]
        folders: set[tuple[str, ...]] = set()
        for member, parts in placed:
            _check(path, member, parts)
            # No member gives more than the size that it declares.
            room -= max(member.file_size, BYTES_PER_FILE)
            folders.update(tuple(parts[:depth]) for depth in range(1, len(parts)))
            if room < BYTES_PER_FILE * len(folders):
                raise EntryFault(f"It has more than {size_text(LARGEST_FOLDER)} of files")
        target.mkdir(parents=True, exist_ok=True)
        for member, parts in placed:
            if not member.filename.endswith(("/", "\\")):
                target.joinpath(*parts[:-1]).mkdir(parents=True, exist_ok=True)
                with archive.open(member) as packed, target.joinpath(*parts).open("wb") as file:
                    shutil.copyfileobj(packed, file)
    return room - BYTES_PER_FILE * len(folders)


def _check(path: Path, member: ZipInfo, parts: list[str]) -> None:
    written = PureWindowsPath(member.filename)
    if written.anchor or ".." in written.parts or any(PureWindowsPath(part).drive for part in parts):
        raise EntryFault(f"{path.name} reaches outside its folder, with {member.filename[:100]}")
    if len(parts) > DEEPEST_FOLDER:
        raise EntryFault(f"It has folders more than {DEEPEST_FOLDER} deep")
    # The other methods unpack a whole block in memory, however large it grows.
    if member.flag_bits & 1 or member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        raise EntryFault(f"{path.name} has a password or an unusual compression: make a plain zip")
