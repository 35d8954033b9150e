import ast
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

pytestmark = pytest.mark.sqlite_only
APP = Path(__file__).parents[2] / "app"
LAYERS = [
    "cli",
    "server",
    "api",
    "schemas",
    "service",
    "storage",
    "web",
    "client",
    "arena",
    "runner",
    "competition",
    "record_files",
    "files",
    "printable",
]
SERVER = {"server", "api", "schemas", "service", "storage", "web"}
MODULES = {
    ".".join(file.relative_to(APP).with_suffix("").parts).removesuffix(".__init__"): file
    for file in (APP / "tilehall").rglob("*.py")
}


def imports_of(module):
    for node in ast.walk(ast.parse(MODULES[module].read_text())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            named = [f"{node.module}.{alias.name}" for alias in node.names]
            yield from (name if name in MODULES else node.module for name in named)


def test_imports_run_one_way_with_no_circle():
    graph = {module: set(imports_of(module)) & MODULES.keys() - {"tilehall"} for module in MODULES}
    assert len(list(TopologicalSorter(graph).static_order())) == len(MODULES)
    for module in MODULES.keys() - {"tilehall", "tilehall.__main__"}:
        below = LAYERS[LAYERS.index(module.split(".")[1]) :]
        assert [name for name in graph[module] if name.split(".")[1] not in below] == [], module


def layers_that_import(*packages):
    return {
        module.split(".")[1]
        for module in MODULES
        for name in imports_of(module)
        if any(f"{name}.".startswith(f"{package}.") for package in packages)
    }


def test_the_server_and_the_bot_kit_keep_apart():
    assert not layers_that_import("tilehall.arena", "tilehall.client", "tilehall.runner") & SERVER
    assert layers_that_import("tilehall.arena") == {"cli", "arena"}


def test_only_the_commands_write_to_a_terminal():
    assert layers_that_import("rich") == {"cli"}
    assert {name.split(".")[1] for name, file in MODULES.items() if "echo(" in file.read_text()} == {"cli"}
