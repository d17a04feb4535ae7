"""Parts of verses. A part is a wording with an ellipsis where words are left out; its span is a range of words."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from verses.errors import ByHeartError
from verses.phrases import clause_starts, excerpt, main_pause
from verses.references import Passage
from verses.verse import ELLIPSIS, Verse
from verses.words import plain_words, words

DOTS = r"(?:…|\.\.\.|\. \. \.)"
_OPENS = re.compile(rf"[\[(]?({DOTS}+)\.*[\])]? *")
_CLOSES = re.compile(rf" *[\[(]?{DOTS}+\.*[\])]?$")
_LEFT_OUT = {"": "", "b": ELLIPSIS, "c": 2 * ELLIPSIS}
_FEWEST_WORDS = 4  # in a verse that has parts


def lettered(whole: Verse) -> dict[str, range]:
    """Part a ends at the main pause, and b is all the rest, as lists mean it. Part c is the last of three."""
    size, starts = len(words(whole.text)), clause_starts(whole.text)
    if size < _FEWEST_WORDS:
        return {}
    pause = main_pause(whole.text, range(size))
    spans = {"a": range(pause), "b": range(pause, size)}
    if any(start > pause for start in starts):
        spans["c"] = range(main_pause(whole.text, spans["b"]), size)
    elif len(starts) > 1:
        spans["c"] = spans["b"]
    return spans


def part_of(whole: Verse, span: range, letter: str = "") -> Verse:
    """One that does not open the verse is b, unless its `letter` is c."""
    start = "" if not span.start else "c" if letter == "c" else "b"
    text, stops_short = excerpt(whole.text, span), span.stop < len(words(whole.text))
    return _with_marks(whole, text.rstrip(",;:—– ") if stops_short else text, start, stops_short)


def _with_marks(verse: Verse, text: str, start: str, stops_short: bool) -> Verse:
    return replace(verse, text=_LEFT_OUT[start] + text + ELLIPSIS * stops_short)


def cut(whole: Verse, letter: str) -> Verse:
    if not letter:
        return whole
    if letter not in (spans := lettered(whole)):
        has = "has only parts a and b" if spans else "is too short to have parts"
        raise ByHeartError(f"{whole.id} {has}, so there is no part {letter}.")
    return part_of(whole, spans[letter], letter)


def cut_to(passages: Sequence[Passage], verses: Iterable[Verse]) -> list[Verse]:
    """Whole verses, each cut to what these passages name of it."""
    cuts = []
    for verse in verses:
        letters = {each.part_at(verse.id) for each in passages if each.first <= verse.id <= each.last}
        cuts.append(covering(verse, [cut(verse, letter) for letter in sorted(letters)]) or verse)
    return cuts


def span_in(whole: Verse, part: Verse) -> range | None:
    """Where the part's words stand in the verse, if they do. Words that come twice are placed by the ellipsis."""
    found = _runs(whole, part.text)
    return None if not found else found[-1 if part.part in ("b", "c") else 0]


def _runs(whole: Verse, text: str) -> list[range]:
    every, wanted = plain_words(whole.text), plain_words(text)
    spans = (range(at, at + len(wanted)) for at in range(len(every) - len(wanted) + 1))
    return [span for span in spans if wanted and every[span.start : span.stop] == wanted]


def covering(whole: Verse, parts: Sequence[Verse]) -> Verse | None:
    """The least of the verse that holds all these parts, if they are all its words."""
    if len(parts) == 1:
        return parts[0]
    spans = [span for part in parts if (span := span_in(whole, part))]
    if not spans or len(spans) < len(parts):
        return None
    span = range(min(each.start for each in spans), max(each.stop for each in spans))
    return part_of(whole, span, min(part.part for part in parts))


def quoted(whole: Verse, typed: str, letter: str = "") -> Verse:
    """The part with these words, or the one from "first words ... last words"."""
    pieces = [piece for piece in re.split(DOTS, typed) if words(piece)]
    firsts, lasts = (_runs(whole, piece) for piece in (pieces[0], pieces[-1])) if pieces else ([], [])
    for first in firsts:
        for last in lasts if len(pieces) > 1 else [first]:
            if len(pieces) == 1 or last.start >= first.stop:
                return part_of(whole, range(first.start, last.stop), letter)
    raise ByHeartError(f"{whole.id} does not have the words “{typed[:80]}”. It reads: {whole.text}")


def without_ellipses(passage: Passage, text: str) -> tuple[Passage, str]:
    """Someone's own words for a passage: an ellipsis at either end says, as a letter does, that they are a part."""
    text, start, end = text.strip(), passage.start, passage.end
    if opens := _OPENS.match(text):
        text, start = text[opens.end() :], start or ("c" if opens[1] == _LEFT_OUT["c"] else "b")
    if closes := _CLOSES.search(text, max(len(text) - 20, 0)):
        text, end = text[: closes.start()], "a"
    return replace(passage, start=start, end=end), text


def marked(passage: Passage, verses: Iterable[Verse]) -> list[Verse]:
    """Verses whose words are already just those of the passage, with its ellipses."""
    return [
        _with_marks(v, v.bare, passage.start * (v.id == passage.first), bool(passage.end) and v.id == passage.last)
        if passage.part_at(v.id)
        else v
        for v in verses
    ]


def placed_in(whole: Verse, verse: Verse) -> Verse | None:
    """As a wording of that translation, with an ellipsis only where words are left out, if the words are its own."""
    if not (span := span_in(whole, verse)) or not (verse.part or len(span) == len(words(whole.text))):
        return None
    return part_of(whole, span, verse.part)
