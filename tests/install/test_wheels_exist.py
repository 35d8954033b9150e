"""An install must never have to build a dependency, which would need Rust or a C++ compiler."""

import runpy
from functools import cache

import pytest
from packaging import tags
from packaging.specifiers import SpecifierSet
from packaging.utils import parse_wheel_filename

from tests.install.requirements import BUILD_DEPENDENCIES, DEPENDENCIES, ROOT, needed

pytestmark = pytest.mark.slow
PYTHONS = ["3.11", "3.12", "3.13", "3.14", "3.15"]


def manylinux(machine):
    """The wheels that glibc 2.28 can load, as in Debian 10 and RHEL 8."""
    names = ["1", "2010", "2014", *(f"_2_{minor}" for minor in range(5, 29))]
    return [f"manylinux{name}_{machine}" for name in names]


PLATFORMS = {
    ("win32", "AMD64"): ["win_amd64"],
    ("win32", "ARM64"): ["win_arm64"],
    ("darwin", "arm64"): list(tags.mac_platforms((13, 0), "arm64")),
    ("darwin", "x86_64"): list(tags.mac_platforms((13, 0), "x86_64")),
    ("linux", "x86_64"): manylinux("x86_64"),
    ("linux", "aarch64"): manylinux("aarch64"),
}


@cache
def wheels(name, version):
    from pypi_simple import PyPISimple

    with PyPISimple() as index:
        files = index.get_project_page(name, timeout=120).packages
    return [file for file in files if file.version == version and file.package_type == "wheel"]


@cache
def compiler():
    name, _, version = runpy.run_path(ROOT / "setup.py")["ZIG"].partition("==")
    return {name: version}


def without_a_wheel(versions, system, machine, python):
    numbers, platforms = tuple(map(int, python.split("."))), PLATFORMS[system, machine]
    abi = "cp" + python.replace(".", "")
    usable = {*tags.cpython_tags(numbers, [abi], platforms), *tags.compatible_tags(numbers, abi, platforms)}

    def fits(wheel):
        wheel_tags = parse_wheel_filename(wheel.filename)[3]
        return python in SpecifierSet(wheel.requires_python or "") and wheel_tags & usable

    return [name for name, version in versions.items() if not any(map(fits, wheels(name, version)))]


@pytest.mark.parametrize("python", PYTHONS)
@pytest.mark.parametrize(("system", "machine"), PLATFORMS)
def test_all_that_a_default_install_needs_has_a_wheel(system, machine, python):
    versions = needed(DEPENDENCIES + BUILD_DEPENDENCIES, system, machine, python) | compiler()
    assert {"pydantic-core", "mypy", "ziglang"} < versions.keys()
    assert ("uvloop" in versions) == (system != "win32")
    assert without_a_wheel(versions, system, machine, python) == []


def test_a_missing_wheel_is_noticed():
    assert without_a_wheel({"uvloop": "0.24.0"}, "win32", "AMD64", "3.13") == ["uvloop"]
