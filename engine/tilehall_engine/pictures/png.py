"""From SVG to PNG, in fonts that come with Tilehall, so that it looks the same on every machine.

resvg shapes and orders the text. The libraries are imported on first use, since most programs draw nothing.
"""

import re
import unicodedata
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

from tilehall_engine.errors import InvalidRequest

# FiraGO in two weights, and Fira Mono, whose I has serifs.
FONTS = ("figo", "figbo", "fimbo")
# FiraGO has Latin, Greek, Cyrillic, Hebrew, Arabic, Devanagari, Thai and Georgian.
NOT_IN_FONT = re.compile(
    "[^ -\u052f\u0591-\u06ff\u0900-\u097f\u0e01-\u0e5b\u10d0-\u10ff\u1ea0-\u1ffe\u200c-\u2026]"
)
# resvg shapes a stretch of one direction as one script. An embedding gives each of these its own stretch.
EMBEDDINGS = {"\u0900-\u097f": "\u202a", "\u0e01-\u0e5b": "\u202a", "\u0620-\u065f\u066e-\u06d5": "\u202b"}


def drawable(name: str) -> str:
    """What the font lacks is spelled in Latin letters, or left out if it is a symbol, such as an emoji."""
    from anyascii import anyascii

    return NOT_IN_FONT.sub(lambda it: anyascii(it[0]) * (unicodedata.category(it[0])[0] != "S"), name)


def png_of(svg: str) -> bytes:
    from pymupdf_fonts import myfont  # type: ignore[import-untyped]

    for letters, embedding in EMBEDDINGS.items():
        svg = re.sub(f"[{letters}][{letters}\u200c\u200d]*", f"{embedding}\\g<0>\u202c", svg)
    # This binding is three times as fast as the other, but has no wheels for the newest Python.
    if find_spec("resvg"):
        from resvg import render, usvg

        options = usvg.Options.default()
        for font in FONTS:
            options.load_font_data(myfont(font))
        return render(usvg.Tree.from_str(svg, options), (1, 0, 0, 0, 1, 0))
    if not find_spec("resvg_py"):
        raise InvalidRequest("a PNG needs a library that is not installed: pip install resvg-py", "format")
    from resvg_py import svg_to_bytes

    with TemporaryDirectory() as folder:
        for font in FONTS:
            Path(folder, f"{font}.ttf").write_bytes(myfont(font))
        return svg_to_bytes(svg, skip_system_fonts=True, font_dirs=[folder])
