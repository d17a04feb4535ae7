"""Which font has a text's letters."""

import unicodedata
from collections.abc import Iterator
from functools import cache
from io import BytesIO
from pathlib import Path

from pymupdf_fonts import fontbuffers  # type: ignore[import-untyped]
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from verses.errors import ByHeartError

_FACES = {(False, False): "notos", (True, False): "notosbo", (False, True): "notosit", (True, True): "notosbi"}
# Chinese, Japanese and Korean, as Windows, macOS and Linux have them. reportlab looks in each system's folders.
_EAST_ASIAN = ("msyh.ttc", "msgothic.ttc", "malgun.ttf", "Arial Unicode.ttf", "wqy-microhei.ttc", "wqy-zenhei.ttc")


@cache
def font_in(name: str) -> TTFont:
    """One of `pymupdf_fonts`' by its code, or a TrueType file. reportlab's own fonts have no Greek or Cyrillic."""
    try:
        font = TTFont(name, BytesIO(fontbuffers[name]() if name in fontbuffers else Path(name).read_bytes()))
    except Exception as error:  # a file that is no font can fail anywhere in the parser
        raise ByHeartError(
            f"Cannot use {name} as a TrueType font: {getattr(error, 'strerror', None) or error}"
        ) from error
    pdfmetrics.registerFont(font)
    return font


@cache
def _installed(file: str) -> TTFont | None:
    try:
        font = TTFont(file, file)
    except Exception:  # it is not on this computer, may not be embedded, or is damaged
        return None
    pdfmetrics.registerFont(font)
    return font


def _lacking(font: TTFont, letters: set[str]) -> list[str]:
    return [letter for letter in letters if ord(letter) not in font.face.charToGlyph]


def _others(lacking: list[str], spare: TTFont | None) -> Iterator[TTFont | None]:
    """Nothing here joins or reorders letters, so only a script that needs neither gets a font unasked."""
    yield spare
    if all(unicodedata.east_asian_width(letter) in "WFH" for letter in lacking):
        yield from map(_installed, _EAST_ASIAN)


def font_for(text: str, bold: bool, italic: bool, spare: TTFont | None) -> str:
    """Its name, for reportlab: Noto Sans if that will do, or else `spare`, or else one of the computer's own."""
    letters = set(text) - set(" \n")
    if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in letters):
        raise ByHeartError(f"Cannot print “{text[:30]}”: right-to-left writing would come out backwards.")
    own = font_in(_FACES[bold, italic])
    if not (lacking := _lacking(own, letters)):
        return own.fontName
    for font in _others(lacking, spare):
        if font and not _lacking(font, letters):
            return font.fontName
    raise ByHeartError(
        f"The font has no “{min(_lacking(spare or own, letters))}”, which is in “{text[:30]}”. "
        "Name one that has, with `byheart print … --font FILE.ttf`."
    )
