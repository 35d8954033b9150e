"""Lays out the packages and compiles the engine's hot modules with mypyc where a C compiler exists."""

import sys
from pathlib import Path

from mypyc.build import mypycify
from setuptools import find_packages, setup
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


class CompileIfPossible(build_ext):
    """Gives up at the first failure, because a module's stub is useless without the shared library."""

    def build_extensions(self) -> None:
        try:
            super().build_extensions()
        except (CCompilerError, ExecError, PlatformError) as error:
            self.warn(f"the engine will run uncompiled: {error}")
            self.extensions = []


sources = sorted(str(path) for pattern in COMPILED for path in ENGINE.glob(f"{pattern}.py"))
extensions = mypycify(
    # Uncompiled modules import libraries that a build does not have, so their errors are left to `make lint`.
    ["--follow-imports=silent", *sources],
    group_name="tilehall_engine._native",
    debug_level="0",
)
if sys.platform == "linux":
    for extension in extensions:
        # Lets the C compiler inline one engine function into another.
        inlining = ["-fno-semantic-interposition", "-finline-limit=900", "--param=inline-unit-growth=100"]
        extension.extra_compile_args = [*extension.extra_compile_args, *inlining]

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
        "": ["*.json", "*.mako", "py.typed"],
        "tilehall.server.web": ["static/**/*"],
        "tilehall_engine.bots": ["weights/*.weights"],
    },
    ext_modules=extensions,
    cmdclass={"build_ext": CompileIfPossible},
)
