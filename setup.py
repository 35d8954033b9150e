"""Lays out the packages, and compiles the engine's hot modules with mypyc.

The C compiler is the system's own. A system that has none gets Zig's as a build dependency.
"""

import os
import platform
import shlex
import shutil
import subprocess
import sys
import sysconfig
from distutils.ccompiler import new_compiler
from distutils.sysconfig import customize_compiler
from functools import cache
from importlib.resources import files
from pathlib import Path
from tempfile import TemporaryDirectory

from setuptools import Extension, find_packages, setup
from setuptools.command.build_ext import build_ext
from setuptools.errors import CCompilerError, ExecError, PlatformError

ENGINE = Path("engine/tilehall_engine")
COMPILED = [
    *("arguments", "batches", "registry"),
    *("bitset", "chance", "encoding", "features", "grid", "rng", "position", "ruleset", "state"),
    *("bots/evaluator", "bots/learner", "bots/movers", "bots/network", "bots/search", "bots/self_play"),
    *("table/referee", "table/views"),
    *("*/effects", "*/encoding", "*/notation", "*/rules", "*/ruleset", "*/snapshot", "*/view"),
    *("*/*features", "*/forecast", "*/foresight", "*/greedy", "*/groups", "*/outlook"),
]
SOURCES = sorted({path for pattern in COMPILED for path in ENGINE.glob(f"{pattern}.py")})
MODULES = [".".join(path.relative_to(ENGINE.parent).with_suffix("").parts) for path in SOURCES]
LIBRARY = "tilehall_engine._native"
COMPILER_ERRORS = (CCompilerError, ExecError, PlatformError, OSError)
ZIG = "ziglang==0.17.1"
# Windows runs a Python for Intel on Arm too, so the target follows the Python and not the machine.
ZIG_TARGETS = {
    "win-amd64": ["--target=x86_64-windows-gnu", "-DMS_WIN64"],
    "win-arm64": ["--target=aarch64-windows-gnu", "-DMS_WIN64"],
    "win32": ["--target=x86-windows-gnu"],
    "macos-arm64": ["--target=aarch64-macos.11.0", "-undefined", "dynamic_lookup"],
    "macos-x86_64": ["--target=x86_64-macos.11.0", "-undefined", "dynamic_lookup"],
}


@cache
def has_c_compiler() -> bool:
    """Whether the system's compiler can build a program."""
    # Without Apple's developer tools, `cc` only opens a window that offers them.
    if sys.platform == "darwin" and subprocess.run(["/usr/bin/xcode-select", "-p"]).returncode:
        return False
    compiler = new_compiler()
    customize_compiler(compiler)
    with TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_text("#include <stdio.h>\nint main(void) { return 0; }\n", encoding="utf-8")
        try:
            compiler.link_executable(compiler.compile([str(source)], folder), "probe", folder)
        except COMPILER_ERRORS:
            return False
    return True


def translate_to_c(folder: str = "build") -> list[Extension]:
    """The library that holds the whole engine, and then a stub for each module."""
    from mypyc.build import mypycify

    return mypycify(
        # Uncompiled modules import libraries that a build does not have, so `make lint` checks those.
        ["--follow-imports=silent", *map(str, SOURCES)],
        group_name=LIBRARY,
        debug_level="0",
        target_dir=folder,
    )


def compile_with_zig(extension: Extension, output: Path, options: list[str]) -> None:
    """Builds one extension. The options name the target, and its Python's headers and library."""
    command = [str(files("ziglang") / "zig"), "cc", "-shared", "-s", "-w", "-O3", "-mcpu=baseline"]
    # The engine's integers wrap, as they do with the flags that Python gives to other compilers.
    command += ["-fwrapv", "-fno-sanitize=undefined", "-fvisibility=hidden", "-DNDEBUG"]
    command += [*(f"-I{folder}" for folder in extension.include_dirs), *extension.sources, *options]
    output.parent.mkdir(parents=True, exist_ok=True)
    # For Windows, Zig writes an import library beside its output, which must stay out of the wheel.
    with TemporaryDirectory() as folder:
        built = Path(folder, output.name)
        subprocess.run([*command, *shlex.split(os.environ.get("CFLAGS", "")), "-o", built], check=True)
        shutil.copy(built, output)


class CompileEngine(build_ext):
    """Compiles the engine, or leaves it uncompiled if that fails, as it does without Python's headers."""

    def build_extensions(self) -> None:
        translated = {extension.name: extension for extension in translate_to_c()}
        for extension in self.extensions:
            for field in ("sources", "depends", "include_dirs", "extra_compile_args"):
                setattr(extension, field, getattr(translated[extension.name], field))
        try:
            super().build_extensions()
        except (*COMPILER_ERRORS, ImportError, subprocess.SubprocessError) as error:
            # Give up at the first failure, because a stub is useless without the library.
            self.warn(f"the engine will run uncompiled: {error}")
            self.extensions = []

    def build_extension(self, extension: Extension) -> None:
        if not has_c_compiler():
            compile_with_zig(extension, Path(self.get_ext_fullpath(extension.name)), self.zig_options())
            return
        if sys.platform == "linux":
            # Lets the C compiler inline one engine function into another.
            inlining = ["-fno-semantic-interposition", "-finline-limit=900", "--param=inline-unit-growth=100"]
            extension.extra_compile_args = [*extension.extra_compile_args, *inlining]
        super().build_extension(extension)

    def zig_options(self) -> list[str]:
        system = f"macos-{platform.machine()}" if sys.platform == "darwin" else sysconfig.get_platform()
        options = [*ZIG_TARGETS.get(system, []), *(f"-I{folder}" for folder in self.include_dirs)]
        if sys.platform == "win32":
            options.append(str(Path(sys.base_prefix, "libs", f"python3{sys.version_info.minor}.lib")))
        return options


if __name__ == "__main__":
    setup(
        packages=[
            *find_packages("app"),
            *find_packages("engine"),
            "tilehall.migrations",
            "tilehall.migrations.versions",
            "tilehall.seeds",
        ],
        package_dir={
            "tilehall": "app/tilehall",
            "tilehall_engine": "engine/tilehall_engine",
            "tilehall.migrations": "migrations",
            "tilehall.seeds": "seeds",
        },
        package_data={
            "": ["*.jinja", "*.json", "*.mako", "*.svg", "py.typed"],
            "tilehall.arena": ["site/*.html", "site/*.css"],
            "tilehall.server.web": ["static/**/*"],
            "tilehall_engine.bots": ["weights/*.weights"],
        },
        # These get their sources only in a build, because pip runs this file three times and mypyc is slow.
        ext_modules=[Extension(name, []) for name in (f"{LIBRARY}__mypyc", *MODULES)],
        setup_requires=[] if has_c_compiler() else [ZIG],
        cmdclass={"build_ext": CompileEngine},
    )
