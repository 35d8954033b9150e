import ast
from graphlib import TopologicalSorter
from pathlib import Path

import pytest

pytestmark = pytest.mark.sqlite_only
APP = Path(__file__).parents[2] / "app"
# Each imports only from those after it. A module belongs to the longest name that it starts with.
SERVER = [
    "api",
    "server",
    "server.api",
    "server.service",
    "server.schemas",
    "server.settings",
    "server.storage",
    "server.web",
]
KIT = ["arena", "arena.remote", "arena.runner", "client"]
LAYERS = ["cli", *SERVER, *KIT, "common.answers", "common.competition", "common.files", "common"]
MODULES = {
    ".".join(file.relative_to(APP).with_suffix("").parts).removesuffix(".__init__"): file
    for file in (APP / "tilehall").rglob("*.py")
}


def layer_of(module):
    return max((layer for layer in LAYERS if f"{module}.".startswith(f"tilehall.{layer}.")), key=len)


def imports_of(module):
    for node in ast.walk(ast.parse(MODULES[module].read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            named = [f"{node.module}.{alias.name}" for alias in node.names]
            yield from (name if name in MODULES else node.module for name in named)


def test_imports_run_one_way_with_no_circle():
    graph = {module: set(imports_of(module)) & MODULES.keys() - {"tilehall"} for module in MODULES}
    assert len(list(TopologicalSorter(graph).static_order())) == len(MODULES)
    for module in MODULES.keys() - {"tilehall", "tilehall.__main__"}:
        below = LAYERS[LAYERS.index(layer_of(module)) :]
        assert [name for name in graph[module] if layer_of(name) not in below] == [], module


def layers_that_import(*packages):
    return {
        layer_of(module)
        for module in MODULES
        for name in imports_of(module)
        if any(f"{name}.".startswith(f"{package}.") for package in packages)
    }


def test_the_server_and_the_kit_keep_apart():
    assert not layers_that_import("tilehall.arena", "tilehall.client") & set(SERVER)
    assert not layers_that_import("tilehall.server") & set(KIT)


def test_only_the_commands_write_to_a_terminal():
    assert layers_that_import("rich") == {"cli"}
    echoing = [name for name, file in MODULES.items() if "echo(" in file.read_text(encoding="utf-8")]
    assert {layer_of(name) for name in echoing} == {"cli"}
