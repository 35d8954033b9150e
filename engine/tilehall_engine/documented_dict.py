"""The base of every JSON shape. Each field's docstring is its description in the OpenAPI spec."""

import ast
import inspect
from functools import cache
from itertools import pairwise

from typing_extensions import TypedDict


class DocumentedDict(TypedDict):
    pass


@cache
def field_descriptions(shape: type) -> dict[str, str]:
    """Inherited fields included. pydantic would miss those, and parse the source anew for every route."""
    described: dict[str, str] = {}
    for base in getattr(shape, "__orig_bases__", ()):
        if base not in (DocumentedDict, TypedDict):
            described |= field_descriptions(base)
    for pair in pairwise(_classes_in(inspect.getfile(shape))[shape.__name__].body):
        match pair:
            case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(value=ast.Constant(value=str(text))):
                described[name] = inspect.cleandoc(text)
    return described


@cache
def _classes_in(file: str) -> dict[str, ast.ClassDef]:
    with open(file, "rb") as source:
        return {node.name: node for node in ast.parse(source.read()).body if isinstance(node, ast.ClassDef)}
