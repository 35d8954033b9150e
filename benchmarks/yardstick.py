"""The bot that strength is measured against: `search` as it was before the bots learned.

Run as a file, with that release first on the path, this is its program for the arena.
"""

import json
import subprocess
import sys
import tarfile
import tempfile
from io import BytesIO
from pathlib import Path

COMMIT = "bc0178d"
ROOT = Path(__file__).parents[1]
INSTALLED = ROOT / "build" / f"yardstick-{COMMIT}"


def command() -> list[str]:
    """Installs the release from git history on first use."""
    if not INSTALLED.exists():
        archive = subprocess.run(["git", "archive", COMMIT], cwd=ROOT, check=True, stdout=subprocess.PIPE)
        INSTALLED.parent.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=INSTALLED.parent) as folder:
            source, target = Path(folder, "source"), Path(folder, "target")
            with tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
                files.extractall(source, filter="data")
            install = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--no-build-isolation"]
            subprocess.run([*install, "--target", str(target), str(source)], check=True)
            target.rename(INSTALLED)
    return [sys.executable, "-P", __file__]


def _play() -> None:
    sys.path.insert(0, str(INSTALLED))
    from tilehall_engine import bots

    if not Path(bots.__file__).is_relative_to(INSTALLED):
        sys.exit(f"{bots.__file__} is not the release {COMMIT}")
    for line in sys.stdin:
        view = json.loads(line)
        print(bots.choose("search", view, view["id"].encode()), flush=True)


if __name__ == "__main__":
    _play()
