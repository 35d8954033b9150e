"""Keyset paging."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")
NEWER_THAN_ALL = 2**63 - 1


class Page(NamedTuple, Generic[T]):
    items: list[T]
    next_cursor: str | None


def page_of(found: Sequence[T], limit: int, cursor_after: Callable[[T], object]) -> Page[T]:
    """`found` was asked for one more than the limit, which tells whether a page follows."""
    return Page(list(found[:limit]), str(cursor_after(found[limit - 1])) if len(found) > limit else None)
