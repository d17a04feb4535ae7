"""What a handout writes on the same line as a verse's words. Left in, it would have to be recited."""

import re
from bisect import bisect_left
from dataclasses import replace

from verses.lists.citations import named_translation, translations_in
from verses.lists.cleaning import wording
from verses.lists.likeness import COUNTED, NUMBER_WORDS, kjv_words
from verses.lists.rows import FoundList, Row
from verses.words import plain_words

_THEN = r"(?: ?: | [-–—] )"
_CAPITAL = r"(?=[“\"‘'¿¡]?[A-ZÁÉÍÓÚ])"
_COUNT = rf"(?:{COUNTED}|verse)\.? ?#?\d{{1,3}}|(?:week|lesson|unit) (?:{NUMBER_WORDS})"
_WHEN = rf"(?i:(?:{_COUNT})(?:,? (?:{_COUNT}|\d{{4}}))?|\d\d?/\d\d?(?:/\d{{2,4}})?)"
_LEADING = re.compile(
    rf"{_WHEN}(?: \([^()]{{1,30}}\))?(?:{_THEN}|[.)]? {_CAPITAL})"
    rf"|(?i:(?:(?:memory|key|bible|this week[’']s) )?(?:verse|text|scripture|vers[ií]culo|texto)){_THEN}"
    rf"|(?:says|reads|tells us)[,:]? {_CAPITAL}"
    rf"|\([^()]{{1,30}}\){_THEN}"
    rf"|[B-HJ-NP-XZ](?:[.)] |{_THEN})"  # the other letters are words, so a capital must follow them
    rf"|(?:[A-Z](?:[.)] |{_THEN})|(?P<letter>[A-Z])(?i:(?P=letter)) ){_CAPITAL}"  # "Aa All have sinned"
)
_NUMBER = re.compile(r"(\d{1,3})[.)] ")
_TOPIC = re.compile(rf"[^\W\d][\w’']*(?: [\w’']+){{0,3}}{_THEN}{_CAPITAL}")
_TRAILING = re.compile(
    rf"(?<=[.!?;,:”\"])(?: #\w+)+$|(?<=[.!?;,:”\"]) \((?:due\b|(?:{COUNTED})\.? ?\d)[^()]{{0,30}}\)$", re.IGNORECASE
)
_NAME = re.compile(r"(?: [(\[][^()\[\]]{2,50}[)\]]|(?<=[.!?;,:”\"]) (?:[-–—] ?)?[A-Z]{3,5}\d{0,4})\.?$")


def take_off_labels(found: FoundList) -> None:
    """Each label is passed over. A translation's name becomes the row's."""
    worded = [row for row in found.rows if row.text and not row.verses]
    # A verse may open with "Remember this:", so a topic is known only by most rows having one.
    topics = len(worded) > 2 and sum(bool(_topic(row, row.text)) for row in worded) > 0.7 * len(worded)
    found.rows = [_unlabelled(row, topics, found) if row.text and not row.verses else row for row in found.rows]


def name_translations(found: FoundList) -> None:
    """A row that names none takes the one in the heading just above it, or else in the list's title."""
    lines = [row.line for row in found.rows]
    if not lines or found.unit == "entry" or lines != sorted(lines):  # each sheet counts its rows afresh
        return
    passed = {remark.line for remark in found.passed_over} - set(lines)
    named: dict[int, set[str]] = {}  # by the place of the row that follows
    for line, text, aside in found.source:
        if not aside and len(text) < 200 and (line in passed or (line < lines[0] and len(text.split()) == 1)):
            named.setdefault(bisect_left(lines, line), set()).update(
                translations_in(text if " " in text else f"({text})")
            )
    names = title = named.get(0, set())
    for at, row in enumerate(found.rows):
        names = (named[at] or title) if at in named else names
        if len(names) == 1 and not (row.translation or row.verses):
            found.rows[at] = replace(row, translation=min(names))


def _unlabelled(row: Row, topics: bool, found: FoundList) -> Row:
    text, name = row.text, row.translation
    for _ in range(3):
        if number := _list_number(row, text):
            text = text[number.end() :]
        if label := _LEADING.match(text) or (topics and text == row.text and _topic(row, text)):
            found.pass_over(row.line, label[0])
            text = text[label.end() :]
        if label := _TRAILING.search(text, max(len(text) - 100, 0)):
            found.pass_over(row.line, label[0])
            text = text[: label.start()]
        if ending := _NAME.search(text, max(len(text) - 60, 0)):
            named, rest = named_translation(re.sub("^ [-–—] ?", " ", ending[0]).rstrip("."))
            if named and not rest and named != "SELAH":
                text, name = text[: ending.start()], name or named
    return row if text == row.text or not plain_words(text) else replace(row, text=wording(text), translation=name)


def _topic(row: Row, text: str) -> re.Match[str] | None:
    label = _TOPIC.match(text)
    return label if label and plain_words(label[0])[:1] != kjv_words(row.passages)[:1] else None


def _list_number(row: Row, text: str) -> re.Match[str] | None:
    """Not if it is the first verse's number, or the next verse's follows."""
    if not (number := _NUMBER.match(text)):
        return None
    first, value = row.passages[0].first, int(number[1])
    return None if value == first.verse or re.search(rf"(?<!\d){value + 1}[.)]", text) else number
