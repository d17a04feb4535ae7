"""Taking a verse's words out of its OSIS, ThML or GBF markup."""

import html
import re
import unicodedata

_JOINT = "\x00"  # where markup stood that may have taken the space between two words with it
_PREVERSE = r"<div\b(?=[^<>]*x-preverse)(?=[^<>]*\b{}ID=)[^<>]*>"
_BEFORE_THE_VERSE = re.compile(f"{_PREVERSE.format('s')}.*?{_PREVERSE.format('e')}", re.DOTALL)
_AFTER_THE_BOOK = re.compile(
    r'<div\b(?:(?=[^<>]*\beID=)(?=[^<>]*type="book")|(?![^<>]*\beID=)(?=[^<>]*type="(?:colophon|glossary)"))'
)
_ASIDE = re.compile(
    r"<(note|title|speaker|figure|scripRef|head|h[1-6])\b[^<>]*(?<!/)>.*?(?:</\1>|$)"
    r'|<div\b[^<>]*class="(?:sechead|title)"[^<>]*>.*?</div>'
    r"|<RF\b[^<>]*>.*?<Rf>|<RX\b[^<>]*>.*?<Rx>|<TS\d?>.*?<Ts>|<TB>.*?<Tb>|<TT>.*?<Tt>",
    re.DOTALL,
)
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
    text = _BEFORE_THE_VERSE.sub(" ", raw) if "x-preverse" in raw else raw
    if ("book" in text or "colophon" in text or "glossary" in text) and (end := _AFTER_THE_BOOK.search(text)):
        text = text[: end.start()]
    text = _QUOTE.sub(r"\2", _ASIDE.sub(_JOINT, text))
    text = _DIVINE_NAME.sub(lambda name: html.unescape(_TAG.sub("", name[1])).upper().replace("’S", "’s"), text)
    if language.startswith("es") and "<transChange" in text:
        text = _ENCLITIC.sub(rf"\1\2{_JOINT}", text)
    text = html.unescape(_TAG.sub("", _EDGE.sub(_JOINT, _BREAK.sub(" ", text))))
    if _JOINT in text:
        text = _LOST_SPACE.sub(" ", text).replace(_JOINT, "")
    text = " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", text).split())
    if not language.startswith("fr"):
        text = re.sub(r" (?=[?!;:])", "", text)
    return unicodedata.normalize("NFC", _LOOSE_MARK.sub("", text))


def split_overflow(raw: str) -> tuple[str, str]:
    """A chapter's last verse, and any that its module had no place for and so stored after it."""
    for start in _BEFORE_THE_VERSE.finditer(raw):
        if plain_text(raw[: start.start()]):
            return raw[: start.start()], raw[start.start() :]
    return raw, ""
