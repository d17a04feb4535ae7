"""Grading a typed recitation, and the retype that a check asks for."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from verses.errors import ByHeartError
from verses.grading.keys import key
from verses.grading.levels import by_verse, conclude, refuse_if_too_long, unanswered
from verses.grading.marking import Marker, faults
from verses.grading.second_tries import with_second_tries
from verses.grading.shorthand import READINGS, SIGN
from verses.grading.verdicts import Grade, Level, Mark, Result, Verdict
from verses.references import Passage, parse_passage
from verses.words import words

# A reference is looked for within this many words, and characters, of either end.
_REFERENCE_WORDS, _REFERENCE_LENGTH = 9, 80
_KNOWN = (Result.RIGHT, Result.MISSPELT)
_DIGIT = re.compile(r"\d")


def grade(
    text: str,
    typed: str,
    level: Level = Level.STANDARD,
    *,
    passage: Passage | None = None,
    verse_ends: Sequence[int] = (),
) -> Grade:
    """Were these the right words?

    `passage` says which reference and verse numbers may be typed along with the text. Without it any reference
    may, and any number at a pause in the text. `verse_ends` counts the words up to the end of each verse.
    """
    refuse_if_too_long(text, typed)
    level = Level(level)
    numbers = frozenset(number for id in passage.ids for number in id[1:]) if passage else None
    marker = Marker(text, level, numbers)
    typed, marks = _best_reading(marker, typed)
    if _DIGIT.search(typed):
        for without_reference in (_without_first, _without_last):
            for rest in without_reference(typed, passage) if any(faults(marks)) else ():
                if faults(again := marker.marks(rest))[0] < faults(marks)[0]:
                    typed, marks = rest, again
    graded = conclude(marks, level)
    if graded.verdict is Verdict.PASS:
        return graded
    if level is not Level.EXACT and marker.judge.english:
        marks = [mark for share in by_verse(marks, verse_ends) for mark in with_second_tries(share, level)]
    return conclude(marks, level, verse_ends)


def _best_reading(marker: Marker, typed: str) -> tuple[str, list[Mark]]:
    """What was typed, with each kind of sign read as a word if that mends a fault; and its marks."""
    marks = marker.marks(typed)
    for sign, reading in READINGS if SIGN.search(typed) else ():
        if (read := sign.sub(reading, typed)) != typed and _flaws(again := marker.marks(read)) < _flaws(marks):
            typed, marks = read, again
    return typed, marks


def _flaws(marks: list[Mark]) -> tuple[tuple[int, int], int]:
    return faults(marks), sum(mark.result is Result.MISSPELT for mark in marks)


def _without_first(typed: str, passage: Passage | None) -> Iterator[str]:
    """What is left after each opening that reads as the reference. A translation's name may follow its numbers."""
    head = words(typed[:_REFERENCE_LENGTH])[:_REFERENCE_WORDS]
    for before, word in zip([None, *head], head, strict=False):
        if word.text[-1].isdecimal() or word.text[0].isdecimal() or (before and before.text[-1].isdecimal()):
            reference = typed[head[0].start : word.end]
            if _names(reference.replace("(", " ").replace(")", " "), passage):
                yield typed[word.end :]


def _without_last(typed: str, passage: Passage | None) -> Iterator[str]:
    offset = max(len(typed) - _REFERENCE_LENGTH, 0)
    tail = words(typed[offset:])[-_REFERENCE_WORDS:]
    if not any(word.text[0].isdecimal() or word.text[-1].isdecimal() for word in tail[-2:]):
        return
    seen = set()
    # Shortest first, so that a misspelt book's name cannot swallow the word before it.
    for word in reversed(tail):
        reference = typed[offset + word.start : offset + tail[-1].end]
        if _DIGIT.search(reference):
            named = _names(reference.replace("(", " ").replace(")", " "), passage)
            if named and named not in seen:
                seen.add(named)
                yield typed[: offset + word.start]


def _names(reference: str, passage: Passage | None) -> Passage | None:
    """The passage that `reference` names, if it has a verse of `passage`."""
    try:
        named = parse_passage(reference)
    except ByHeartError:
        return None
    return named if passage is None or (named.first <= passage.last and passage.first <= named.last) else None


def retype(grade: Grade, typed: str) -> Grade:
    """Answers the check for `grade.unclear`. A grade that asks for nothing comes back as it is.

    The right word counts as a help unless the first try was plainly aimed at it: being asked again must not turn a
    misquote into an unaided pass. A wrong word, or a second garble, fails.
    """
    refuse_if_too_long(typed)
    asked = grade.unclear
    if asked is None:
        return grade
    word, first_try = asked.expected or "", asked.typed or ""
    marker = Marker(word, grade.level, frozenset())
    # One word is too little to tell the language by, or which other words the text has.
    marker.judge = Marker(" ".join(mark.expected or "" for mark in grade.marks), grade.level, None).judge
    if all(mark.result in _KNOWN and mark.typed for mark in _best_reading(marker, typed)[1]):
        helped = asked.helped or not marker.judge.aimed_at(key(word), key(first_try))
        answer = replace(asked, result=Result.MISSPELT, helped=helped)
    else:
        answer = unanswered(asked)
    return conclude([answer if mark is asked else mark for mark in grade.marks], grade.level, grade.verse_ends)
