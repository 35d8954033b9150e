"""Installs the working tree into a Windows Python from Linux, because Zig cannot lock its cache under Wine.

Its arguments are a folder from `.ci/windows-python`, and a step. `dependencies` needs the development
environment. `engine` and `sources` need the Windows Python's version, on which C and bytecode depend.
"""

import runpy
import shutil
import subprocess
import sys
from pathlib import Path

from tests.install.requirements import DEPENDENCIES, needed

PACKAGES = "windows/Lib/site-packages"


def run_python(*arguments):
    subprocess.run([sys.executable, *map(str, arguments)], check=True)


def compile_engine(folder):
    setup, windows = runpy.run_path("setup.py"), folder / "windows"
    library = windows / "libs" / f"python3{sys.version_info.minor}.lib"
    options = [*setup["ZIG_TARGETS"]["win-amd64"], f"-I{windows / 'include'}", str(library)]
    shutil.rmtree(folder / "engine", ignore_errors=True)
    for extension in setup["translate_to_c"](str(folder / "c")):
        output = folder / "engine" / f"{extension.name.replace('.', '/')}.pyd"
        setup["compile_with_zig"](extension, output, options)


def install_dependencies(folder):
    [library] = folder.glob("windows/libs/python3?*.lib")
    python = library.stem.replace("python3", "3.")
    versions = needed([*DEPENDENCIES, "pytest"], "win32", "AMD64", python)
    pins = [f"{name}=={version}" for name, version in versions.items()]
    options = ["--platform", "win_amd64", "--python-version", python, "--only-binary", ":all:", "--no-deps"]
    options += ["--upgrade", "--no-compile", "--target", folder / PACKAGES]
    run_python("-m", "pip", "install", "-q", *options, *pins)


def install_sources(folder):
    for name in ("tilehall", "tilehall_engine"):
        shutil.rmtree(folder / PACKAGES / name, ignore_errors=True)
    run_python("setup.py", "-q", "build_py", "--build-lib", folder / PACKAGES)
    shutil.copytree(folder / "engine", folder / PACKAGES, dirs_exist_ok=True)
    # Bytecode is the same on every system, and an emulated Python is slow to make it.
    run_python("-m", "compileall", "-q", "-x", "/(test|pip)/", folder / "windows/Lib")


if __name__ == "__main__":
    steps = {"engine": compile_engine, "dependencies": install_dependencies, "sources": install_sources}
    steps[sys.argv[2]](Path(sys.argv[1]))
