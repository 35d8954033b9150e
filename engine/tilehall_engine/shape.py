"""The base of every view's declared shape. pydantic derives the OpenAPI schemas from the subclasses."""

from pydantic import ConfigDict, with_config
from typing_extensions import TypedDict


@with_config(ConfigDict(use_attribute_docstrings=True))
class Shape(TypedDict):
    pass
