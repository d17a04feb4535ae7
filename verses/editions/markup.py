"""Taking a verse's words out of its OSIS, ThML, GBF or HTML markup. Other formats are read into OSIS."""

import html
import re
import unicodedata

from verses.controls import without_controls

_JOINT = "\x00"  # where markup stood that may have taken the space between two words with it
_PREVERSE = r"<div\b(?=[^<>]*x-preverse)(?=[^<>]*\b{}ID=)[^<>]*>"
_BEFORE_THE_VERSE = re.compile(f"{_PREVERSE.format('s')}.*?{_PREVERSE.format('e')}", re.DOTALL)
_AFTER_THE_BOOK = re.compile(
    r'<div\b(?:(?=[^<>]*\beID=)(?=[^<>]*type="book")|(?![^<>]*\beID=)(?=[^<>]*type="(?:colophon|glossary)"))'
)
_ASIDE = re.compile(
    r"<(note|title|speaker|figure|scripRef|head|h[1-6]|rdg|S|f)\b[^<>]*(?<!/)>.*?(?:</\1>|$)"
    r'|<div\b[^<>]*class="(?:sechead|title)"[^<>]*>.*?</div>|<sup\b[^<>]*>\W*\w{1,3}\W*</sup>'
    # Of two readings, the first is the text.
    r'|<seg\b(?=[^<>]*"x-variant")(?=[^<>]*subType="x-(?:class:)?[2-9]")[^<>]*(?<!/)>'
    r"(?:<seg\b[^<>]*(?<!/)>.*?</seg>|.)*?(?:</seg>|$)"
    r'|<div\b(?=[^<>]*type="variant")(?=[^<>]*class="[2-9]")[^<>]*>.*?</div>'
    r"|<RF\b[^<>]*>.*?<Rf>|<RX\b[^<>]*>.*?<Rx>|<TS\d?>.*?<Ts>|<TB>.*?<Tb>|<TT>.*?<Tt>",
    re.DOTALL,
)
_PSALM_TITLE = re.compile(r'<title\b[^<>]*(?:type="psalm"|canonical="true")[^<>]*(?<!/)>(.*?)</title>', re.DOTALL)
# Strong's numbers and margin notes in braces, and what the Berean Bible leaves for a word that has no English.
_LEFT_OVER = re.compile(
    r"\{\(?[HG]\d+\)?\}|\{[^{}]*: (?:Heb|Gr|or|Chald)\b[^{}]*\}|\bvvv\b|\[’’\]|(?<=\() - | \. \. \.(?= ?\))"
)
_OTHER_NUMBER = re.compile(r"(?:\\+|[(\[])\d{1,3}[:.-]\d{1,3}(?:\\+|[)\]])")  # the verse's in another numbering
_QUOTE = re.compile(r'<q\b([^<>]*\bmarker="([^"]+)"[^<>]*?)(?:/>|>)')
_DIVINE_NAME = re.compile(r"<divineName\b[^<>]*>(.*?)</divineName>", re.DOTALL)
_BREAK = re.compile(r"</?(?:l|lg|lb|div|p|br|BR|item|list|row|cell|chapter|CM|CL|milestone(?=[^<>]*\"line\"))\b[^<>]*>")
# Spanish joins a pronoun to its verb, and prints it in italics if it was supplied: "púse|lo".
_ENCLITIC = re.compile(
    r"\b(?!Jehová|Josué|cuánto)(\w*[áéíóú]\w*|\w+(?:[aei][rd]|ndo)|haz|d[ai]|vi)(?:</w>)?"
    r"<transChange[^<>]*>(l[aeo]s?|[mt]e|n?os)</transChange>"
)
_EDGE = re.compile(r"</w>(?=<transChange)|</transChange>(?=<w\b)|</?q\b[^<>]*>")
_TAG = re.compile(r"<[^<>]*>|\\\+?[a-z]{1,4}\d?(?:\*| ?)|¶")
_SPACED = r"[^\W\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3000-\u9fff]"  # a letter of a script that has spaces
_LOST_SPACE = re.compile(rf"(?<=\S)(?:(?<={_SPACED})|(?<=[,.;:!?”’)])){_JOINT}+(?=[“‘(¿¡]*{_SPACED})")
_LOOSE_MARK = re.compile(r" (?=[,.”)]|’(?!\w))|(?<=[(¿¡]) |(?:(?<=^[“‘])|(?<= [“‘])) ")


def plain_text(raw: str, language: str = "en") -> str:
    """Without headings, notes, speakers' names, or what follows the end of the book."""
    text = re.sub(r"<<([^<>]*)>>", r"«\1»", raw) if "<<" in raw else raw
    text = _BEFORE_THE_VERSE.sub(" ", text) if "x-preverse" in text else text
    if ("book" in text or "colophon" in text or "glossary" in text) and (end := _AFTER_THE_BOOK.search(text)):
        text = text[: end.start()]
    text = _QUOTE.sub(r"\2", _ASIDE.sub(_JOINT, text))
    text = _DIVINE_NAME.sub(lambda name: html.unescape(_TAG.sub("", name[1])).upper().replace("’S", "’s"), text)
    if language.startswith("es") and "<transChange" in text:
        text = _ENCLITIC.sub(rf"\1\2{_JOINT}", text)
    text = html.unescape(_TAG.sub("", _EDGE.sub(_JOINT, _BREAK.sub(" ", _OTHER_NUMBER.sub(" ", text)))))
    if _JOINT in text:
        text = _LOST_SPACE.sub(" ", text).replace(_JOINT, "")
    text = " ".join(without_controls(" ".join(_LEFT_OVER.sub("", text).split())).split())
    if not language.startswith("fr"):
        text = re.sub(r" (?=[?!;:])", "", text)
    return unicodedata.normalize("NFC", _LOOSE_MARK.sub("", text))


def titles_as_text(raw: str) -> str | None:
    """The markup with its psalm-like titles made part of the verse, if it has any."""
    if "<title" not in raw or not _PSALM_TITLE.search(raw):
        return None
    return _PSALM_TITLE.sub(r"<lb/>\1<lb/>", raw).replace("x-preverse", "")


def split_overflow(raw: str) -> tuple[str, str]:
    """A chapter's last verse, and any that its module had no place for and so stored after it."""
    for start in _BEFORE_THE_VERSE.finditer(raw):
        if plain_text(raw[: start.start()]):
            return raw[: start.start()], raw[start.start() :]
    return raw, ""
