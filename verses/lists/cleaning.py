"""Taking from a text what is not its words: HTML, Anki's clozes, note marks, and what copying adds."""

import html
import re
import unicodedata
from contextlib import suppress

from verses.controls import CONTROL, SEQUENCE

_INVISIBLE = re.compile(f"{SEQUENCE}|[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_SPACE = re.compile("[\u00a0\u2000-\u200a\u202f\u3000]")
_MISREAD_UTF8 = re.compile("â€|Ã[\u00a0-\u00bf]|Â[\u00a0¡¿]")
_SURELY_HTML = re.compile(
    r"</?(?:b|i|u|p|br|div|span|sup|em|strong|font|h[1-6])\b[^<>]{0,500}>|</\w{1,40}>"
    r"|<\w{1,40} \w{1,40}=|&(?:[a-z]{2,6}|#x?\w{2,5});"
)
_UNSEEN = re.compile(r"<(style|script)\b[^<>]*>[^<]*</\1>|\[sound:[^\[\]]*\]", re.IGNORECASE)
_LINE_BREAK = re.compile(r"</?(?:br|div|p|li|tr|h[1-6])\b[^<>]*>", re.IGNORECASE)
# Markdown may put a verse in an element of its own: <Verse ref="John 3:16">.
_CITING_TAG = re.compile(
    r"<[a-zA-Z][^<>]{0,200}?=[\"']((?:\d ?)?[A-Za-z][A-Za-z .]{1,25}\d+[:.]\d[^\"'<>]{0,20})[\"'][^<>]{0,200}>"
)
_CLOZE = re.compile(r"\{\{c[\d,]+::([^{}]*)\}\}")
_NOTE_MARK = re.compile(r"\([A-Z]{1,2}\)|(?<=\S)\[[a-z]{2}\]|\[[a-z]\]|[¶†‡*]")
_ITALICS = re.compile(r" \[[a-z ]{2,40}\]")  # as some editions of the KJV print the words that were supplied
_QUOTES = {"“": "”", '"': '"', "«": "»", "„": "“", "'": "'", "_": "_"}


def visible(text: str) -> str:
    """With ordinary spaces and composed accents, and without characters that cannot be seen."""
    if text.isascii() and text.isprintable():
        return text
    if _MISREAD_UTF8.search(text):  # a UTF-8 file that a spreadsheet opened as Windows-1252, and saved again
        with suppress(UnicodeError):
            text = b"".join(c.encode("latin-1" if c < "\u0100" else "cp1252") for c in text).decode()
    return unicodedata.normalize("NFC", _SPACE.sub(" ", CONTROL.sub(" ", _INVISIBLE.sub("", text))))


def plain(field: str, is_html: bool = False) -> str:
    """A cell or a note's field as its reader saw it. Its line breaks are kept."""
    for _ in range(3 if "{{" in field else 0):  # clozes may be nested
        field = _CLOZE.sub(lambda cloze: cloze[1].partition("::")[0], field)
    if is_html or _SURELY_HTML.search(field):
        field = _CITING_TAG.sub(r" \1 ", field)
        field = _LINE_BREAK.sub("\n", _UNSEEN.sub("", field))
        field = re.sub(r"<sup\b[^<>]*>\s*(\d{1,3})", r" \1 ", field)
        field = re.sub(r"&[A-Z]{3,6};", lambda entity: entity[0].lower(), field)
        field = html.unescape(re.sub(r"(?<=&#)\d{8,}", "0", re.sub(r"</?[a-zA-Z!][^<>]*>", "", field)))
    return visible(field).strip()


def without_marks(text: str) -> str:
    """Without the marks of footnotes and cross references."""
    return _NOTE_MARK.sub(lambda mark: _in_place_of(mark, text), text).strip()


def wording(text: str) -> str:
    """On one line, without the marks of footnotes and cross references, or quotation marks around the whole."""
    text = " ".join(without_marks(text).split())
    closer = _QUOTES.get(text[:1])
    if closer and len(text) > 2 and text.endswith(closer):
        inner = text[1:-1]
        # “One thing,” he said, “and another.” starts and ends with a mark, but they are not a pair.
        opens, closes = re.search(rf"(?<!\S){text[0]}", inner), re.search(rf"(?<=\S){closer}", inner)
        if not (opens and closes and closes.start() < opens.start()):
            return inner.strip()
    return text


def _in_place_of(mark: re.Match[str], text: str) -> str:
    before, after = text[mark.start() - 1 : mark.start()], text[mark.end() : mark.end() + 1]
    if mark[0] == "[a]" and before == after == " " and _ITALICS.search(text[:2000]):
        return mark[0]
    return " " if after.isalnum() and (before.isalnum() or before in (",", ".", ";", ":")) else ""
