"""The base of every JSON shape. pydantic takes each field's description in the spec from its docstring."""

from pydantic import ConfigDict, with_config
from typing_extensions import TypedDict


@with_config(ConfigDict(use_attribute_docstrings=True))
class DocumentedDict(TypedDict):
    pass
