"""Text that a user brings, in a file or on standard input."""

import codecs
import sys
from pathlib import Path

from tilehall.common.errors import FileError

STANDARD_INPUT = "-"


def source_name(path: Path | str) -> str:
    return "standard input" if str(path) == STANDARD_INPUT else str(path)


def read_text(path: Path | str) -> str:
    """A file's text, or with `-` standard input's. It is UTF-8, or what a byte-order mark says."""
    try:
        content = sys.stdin.buffer.read() if str(path) == STANDARD_INPUT else Path(path).read_bytes()
        is_wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        return content.decode("utf-16" if is_wide else "utf-8-sig")
    except OSError as error:
        raise FileError(f"{source_name(path)}: {error.strerror}") from None
    except UnicodeDecodeError as error:
        line = len(error.object[: error.start + 1].splitlines())
        raise FileError(
            f"{source_name(path)}: line {line} is not UTF-8 text. "
            'Save the file as UTF-8, which a spreadsheet calls "CSV UTF-8"'
        ) from None
