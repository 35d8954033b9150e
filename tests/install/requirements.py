"""What pip would install on another system, worked out from the packages that are installed here.

pip's `--platform` chooses wheels, but still reads markers such as `sys_platform` for this machine.
"""

import tomllib
from importlib.metadata import distribution
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
DEPENDENCIES = PROJECT["project"]["dependencies"]
BUILD_DEPENDENCIES = PROJECT["build-system"]["requires"]
SYSTEM_NAMES = {"win32": "Windows", "darwin": "Darwin", "linux": "Linux"}


def needed(requirements, system, machine, python):
    """The name and version of each of these requirements and of all that they require."""
    markers = {
        "sys_platform": system,
        "platform_system": SYSTEM_NAMES[system],
        "os_name": "nt" if system == "win32" else "posix",
        "platform_machine": machine,
        "python_version": python,
        "python_full_version": f"{python}.0",
    }
    versions = {}

    def add(lines, extras):
        for requirement in map(Requirement, lines):
            marker = requirement.marker
            if not marker or any(marker.evaluate(markers | {"extra": extra}) for extra in ("", *extras)):
                package = distribution(requirement.name)
                versions[canonicalize_name(requirement.name)] = package.version
                add(package.requires or [], requirement.extras)

    add(requirements, [])
    return versions
