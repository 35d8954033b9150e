"""Which files are a bot's own, when it is named by a spec and has no folder to itself."""

import hashlib
import os
import re
import sys
from collections.abc import Iterable, Iterator
from importlib.machinery import PathFinder
from itertools import takewhile
from pathlib import Path

from tilehall.arena.runner.specs import CommandSpec, FunctionSpec, parse_spec
from tilehall_engine.bots import BOTS

SCRIPTS = {".py", ".js", ".mjs", ".cjs", ".ts", ".rb", ".pl", ".sh", ".lua", ".php", ".jl", ".r", ".java"}
COMPILED = {".class", ".jar", ".so", ".exe", ".dll"}
Fingerprint = dict[str, str]
"""A digest for each file."""


def digest(file: Path) -> str:
    try:
        with file.open("rb") as content:
            return hashlib.file_digest(content, "sha256").hexdigest()
    except OSError:
        return ""


def is_code(file: str) -> bool:
    suffix = Path(file).suffix.lower()
    return suffix in SCRIPTS | COMPILED if suffix else os.access(file, os.X_OK)


def fingerprint(spec: str) -> Fingerprint:
    """Of the files that the spec names, and of those nearby that their text names in turn."""
    if isinstance(parsed := parse_spec(spec), str):
        return {parsed: f"version {BOTS[parsed].version}"}
    files = [file for path in _named_paths(spec) for file in (path.rglob("*") if path.is_dir() else [path])]
    files = [file for file in files if file.is_file() and "__pycache__" not in file.parts]
    for file in files:
        if file.suffix.lower() in SCRIPTS and os.access(file, os.R_OK):
            text = file.read_text(encoding="utf-8", errors="replace")
            words = {*re.findall(r"\w+", text), *re.findall(r"[\w.-]+", text), "__init__"}
            for folder in {Path(), file.parent, *_packages_around(file)}:
                files += [found for found in _mentioned(folder, words) if found not in files]
    return {str(file): digest(file) for file in files}


def visible_paths(spec: str, other_specs: Iterable[str], private: Iterable[Path]) -> tuple[str, ...]:
    """What a confined bot sees: what its spec names, with the folder around it if that is its own."""
    own = _named_paths(spec)
    others = [path for other in other_specs for path in _named_paths(other) if path not in own]
    foreign = [path.resolve() for path in (*others, *private)]

    def is_own(folder: Path) -> bool:
        return Path.cwd() in folder.parents and not any(path.is_relative_to(folder) for path in foreign)

    folders = [[path.parent, *_packages_around(path)][-1] for path in own]
    return tuple(
        sorted(
            {
                str(folder if is_own(folder.resolve()) else path)
                for path, folder in zip(own, folders, strict=True)
            }
        )
    )


def _named_paths(spec: str) -> list[Path]:
    words: list[str] = []
    match parse_spec(spec):
        case CommandSpec(command):
            words = [word + suffix for word in command for suffix in ("", ".class", ".py")]
        case FunctionSpec(source, is_file, _, parameters):
            words = [source] if is_file else list(_module_paths(source))
            words += [value for value in parameters.values() if isinstance(value, str)]
    paths = [Path(word) for word in words if os.path.isfile(word) or os.path.isdir(word)]
    return [path for path in paths if not Path.cwd().is_relative_to(path.resolve())]


def _module_paths(name: str) -> Iterable[str]:
    """Its file, or the folder of the package that it is in."""
    found = PathFinder.find_spec(name.partition(".")[0], [os.getcwd(), *sys.path])
    paths = [] if found is None else found.submodule_search_locations or [found.origin or ""]
    return [os.path.relpath(path) if Path(path).parent == Path.cwd() else path for path in paths]


def _packages_around(file: Path) -> list[Path]:
    return list(takewhile(lambda folder: (folder / "__init__.py").is_file(), file.parents))


def _mentioned(folder: Path, words: set[str]) -> Iterator[Path]:
    for path in folder.glob("*"):
        if path.is_file() and (path.name in words or (path.suffix in SCRIPTS and path.stem in words)):
            yield path
        elif path.name in words and path.is_dir() and not path.is_symlink():
            yield from _mentioned(path, words)
