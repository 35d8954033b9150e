"""Errors that a user can mend."""

from collections.abc import Iterator
from contextlib import contextmanager


class UserError(Exception):
    """The message names the cause, so the commands show nothing else."""


class FileError(UserError, ValueError):
    """A file that cannot be read or written, or whose content does not add up."""


@contextmanager
def failing_as(context: str, kind: type[UserError] = FileError) -> Iterator[None]:
    """Gives an `OSError` as that kind of error, with the context before its cause."""
    try:
        yield
    except OSError as error:
        raise kind(f"{context}: {error.strerror}") from None
