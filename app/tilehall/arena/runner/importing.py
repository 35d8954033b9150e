"""Imports a bot's file or module, in the process that is to run it."""

import os
import sys
from importlib import import_module
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_loader
from types import ModuleType


def import_named(name: str) -> ModuleType:
    """As `python -m` finds it: in the current folder, or among the installed packages."""
    sys.path.insert(0, os.getcwd())
    return import_module(name)


def import_file(path: str) -> ModuleType:
    """As part of the package around it, if there is one. Either way it can import the files beside it."""
    path = os.path.realpath(path)
    folder, file_name = os.path.split(path)
    stem = os.path.splitext(file_name)[0]
    root, packages = _packages_around(folder)
    if not packages or packages[0] in sys.modules or "." in stem:
        sys.path.insert(0, folder)
        # For a package without __init__.py, whose name a bot may still import.
        sys.path += [os.getcwd(), os.path.dirname(folder)]
        # A bot called random.py must not replace the module that it imports.
        return _run(f"{stem}_bot" if stem in sys.modules else stem, path)
    # Last, because a package may have a types.py or a queue.py of its own.
    sys.path += [folder, root]
    _run(packages[0], os.path.join(root, packages[0], "__init__.py"))
    package = import_module(".".join(packages))
    if stem == "__init__":
        return package
    name = f"{package.__name__}.{stem}"
    if name not in sys.modules:
        setattr(package, stem, _run(name, path))
    return sys.modules[name]


def _packages_around(folder: str) -> tuple[str, list[str]]:
    """The folder that holds the outermost package, and the packages' names from there down."""
    root, name = os.path.split(folder)
    if name and "." not in name and os.path.isfile(os.path.join(folder, "__init__.py")):
        root, packages = _packages_around(root)
        return root, [*packages, name]
    return folder, []


def _run(name: str, path: str) -> ModuleType:
    loader = SourceFileLoader(name, path)
    spec = spec_from_loader(name, loader)
    assert spec is not None
    module = sys.modules[name] = module_from_spec(spec)
    # From source, because cached bytecode misses an edit of equal length made within the same second.
    exec(loader.source_to_code(loader.get_data(path), path), vars(module))
    return module
