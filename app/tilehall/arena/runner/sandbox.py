"""What a confined bot sees, as bubblewrap's arguments."""

import os
import site
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from glob import glob
from itertools import chain
from pathlib import Path

import tilehall
import tilehall_engine
from tilehall.arena.runner.limits import MEGABYTE, ResourceLimits
from tilehall.arena.runner.process import PYTHON_TEXT

SCRATCH = "/tmp"
SOURCE = "/source"
# Sets of strings keep their order from run to run, and numeric libraries leave the other cores alone.
REPEATABLE = {"PYTHONHASHSEED": "0", "OMP_NUM_THREADS": "1"}
SYSTEM = ("/usr", "/bin", "/sbin", "/lib*", "/sys/devices/system/cpu", "/var/lib/ghc")
# What runtimes and compilers read in /etc. The rest stays out of sight, because it may hold passwords.
RUNTIME_SETTINGS = (
    *("alternatives", "clang*", "dotnet", "fonts", "fpc*", "groovy", "java*", "julia", "ld.so.*"),
    *("ldc2.conf", "localtime", "matplotlibrc", "mono", "ocaml*", "octave*", "os-release", "perl", "php"),
    *("protocols", "python3*", "R", "racket", "sbclrc", "services", "ssl/openssl.cnf"),
)
PYTHON_PARTS = ("bin", "include", "lib", "lib64", "pyvenv.cfg")
# A mapping of /dev/zero would be shared memory. /dev/full reads the same, and cannot be mapped.
DEVICES = {"null": "null", "zero": "full", "random": "random", "urandom": "urandom"}
LINKS = {"fd": "/proc/self/fd", "stdin": "fd/0", "stdout": "fd/1", "stderr": "fd/2", "shm": SCRATCH}


@dataclass(frozen=True)
class Sandbox:
    limits: ResourceLimits
    shared: tuple[Path, ...] = ()
    """Further folders that bots may read, such as a compiler's."""
    private: tuple[Path, ...] = ()
    """Folders that stay out of sight even inside one that is seen."""
    own_files: tuple[str, ...] = (".",)
    """What the bot sees of its folder."""
    building: bool = False
    """Its folder is then empty and writable, and its files are in `SOURCE`."""
    isolated: bool = True
    """If not, the bot has all its user's rights, and only the limits that any system can measure."""

    def arguments(self, folder: Path, user: int, descriptor_of: Callable[[bytes], int]) -> list[str]:
        inside = place_of(folder)
        words = ["--unshare-all", "--unshare-user", "--die-with-parent", "--new-session", "--cap-drop", "ALL"]
        words += ["--hostname", "localhost", "--proc", "/proc", "--dir", "/dev", "--dir", inside]
        for name, device in DEVICES.items():
            words += ["--dev-bind", f"/dev/{device}", f"/dev/{name}"]
        for name, target in LINKS.items():
            words += ["--symlink", target, f"/dev/{name}"]
        for path in self.writable(folder):
            # With room to spare, so that the meter can see that the limit has been passed.
            words += ["--perms", "1777", "--size", str(self.limits.scratch + MEGABYTE), "--tmpfs", path]
        seen = {*_system_paths(), *self.shared}
        private = {*self.private, Path.home(), Path("/usr/src"), Path("/usr/local/src")} - seen
        # The nearest folder around it decides whether a private one would show.
        nearest = {path: max((seen | private) & set(path.parents), default=None) for path in private}
        covered = {path for path in private if path.is_dir() and nearest[path] in seen}
        # Sorted, a folder comes before those inside it.
        for mounted in sorted(seen | covered):
            words += ["--tmpfs", str(mounted)] if mounted in covered else _read_only(mounted, str(mounted))
        for link in _links_to_python():
            if not seen & set(link.parents):
                words += ["--dir", str(link.parent), "--symlink", str(link.resolve()), str(link)]
        for path, text in _made_up_files(user).items():
            words += ["--perms", "0444", "--ro-bind-data", str(descriptor_of(text.encode())), path]
        for name in self.own_files:
            place = SOURCE if self.building else os.path.normpath(os.path.join(inside, name))
            if not seen & set(Path(place).parents):
                words += _read_only(folder / name, place)
        words += ["--chdir", inside]
        for path in ["/proc", *map(str, covered), "/"]:
            words += ["--remount-ro", path]
        return words

    def writable(self, folder: Path) -> list[str]:
        return [SCRATCH, place_of(folder)] if self.building else [SCRATCH]

    def environment(self) -> dict[str, str]:
        shared = [str(path) for folder in self.shared for path in (folder / "bin", folder)]
        programs = [os.path.dirname(sys.executable), *shared, "/usr/local/bin", "/usr/bin", "/bin"]
        variables = {
            **REPEATABLE,
            **PYTHON_TEXT,
            "PATH": os.pathsep.join(programs),
            "HOME": SCRATCH,
            "USER": "bot",
            "LANG": "C.UTF-8",
            # Java would otherwise size its heap by the whole machine. An entry's own flags overrule these.
            "JAVA_TOOL_OPTIONS": f"-XX:MaxRAM={self.limits.memory} -XX:MaxRAMPercentage=60",
        }
        return {**variables, "PYTHONUSERBASE": site.getuserbase()} if _user_site() else variables


def place_of(folder: Path) -> str:
    """Where a bot finds its folder. It keeps its name, by which it may be imported as a package."""
    return f"/entry/{folder.name}"


def _read_only(source: Path, place: str) -> list[str]:
    # Bubblewrap would make the folders above it for their owner alone.
    return ["--dir", os.path.dirname(place), "--ro-bind", str(source), place]


def _made_up_files(user: int) -> dict[str, str]:
    return {
        # Libraries size their pools of threads by these, or by the one core that the tracer allows.
        "/sys/devices/system/cpu/online": "0\n",
        "/proc/stat": f"cpu {' 0' * 10}\ncpu0{' 0' * 10}\nbtime 0\n",
        "/etc/hosts": "127.0.0.1 localhost\n",
        "/etc/passwd": f"bot:x:{user}:{user}::{SCRATCH}:/bin/sh\n",
    }


def _links_to_python() -> Iterator[Path]:
    """A virtual environment may reach its Python through links in other folders."""
    link = Path(sys.executable)
    while link.is_symlink():
        yield link
        link = Path(os.path.normpath(link.parent / link.readlink()))


def _user_site() -> list[str]:
    return [path for path in sys.path if path == site.getusersitepackages()]


def _system_paths() -> Iterator[Path]:
    patterns = [*SYSTEM, *(f"/etc/{name}" for name in RUNTIME_SETTINGS)]
    paths = [*chain(*map(glob, patterns)), *tilehall.__path__, *tilehall_engine.__path__, *_user_site()]
    # Only parts of a prefix, because a virtual environment may share its folder with other things.
    prefixes = {Path(sys.prefix), Path(sys.base_prefix), Path(sys.executable).resolve().parents[1]}
    parts = [prefix / part for prefix in prefixes - {Path("/usr")} for part in PYTHON_PARTS]
    return filter(Path.exists, [*map(Path, paths), *parts])
