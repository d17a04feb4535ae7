"""Where words were left out, and each verse's share of a passage's grade."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from verses.grading.keys import key
from verses.grading.levels import conclude
from verses.grading.verdicts import Grade, Mark, Result
from verses.verse import Verse
from verses.words import words

# Keys that may be typed or left out at will. The empty one is a stray accent's or apostrophe's.
UNSAID = ("selah", "")
# Runs of words left out are not tidied if there are more than this, nor moved further.
_MOST_RUNS, _FURTHEST = 500, 200


def left_out(word: str, index: int) -> Mark:
    """The mark of a word that was not typed."""
    return Mark(word, None, Result.RIGHT if key(word) in UNSAID else Result.MISSING, index)


def gather_skips(marks: Sequence[Mark], pause: Callable[[int], int]) -> list[Mark]:
    """Joins up runs of words left out, and moves each to where it begins and ends at the longest pauses.

    When two verses begin "And the" and the first is skipped, the typed "And the" matches either.
    `pause(index)` weighs the break before a word.
    """
    marks = list(marks)
    untyped = {place for place, mark in enumerate(marks) if mark.typed is None}
    lasts = sorted((place for place in untyped if place + 1 not in untyped), reverse=True)
    earliest = len(marks)
    for last in lasts if len(lasts) <= _MOST_RUNS else ():
        if last >= earliest or not _untyped(marks[last]):
            continue
        start, end = last, last + 1
        while True:
            while start and _untyped(marks[start - 1]):
                start -= 1
            if not start or last - end > _FURTHEST or not _trade(marks, start - 1, end - 1):
                break
            start, end = start - 1, end - 1
        earliest, length = start, end - start
        while end < min(len(marks), last + _FURTHEST) and _trade(marks, end, start):
            start, end = start + 1, end + 1
        if start > earliest:
            starts = ((marks[place].index or 0, place) for place in range(earliest, start + 1))
            _, best = max((pause(index) + pause(index + length), place) for index, place in starts)
            for place in range(start, best, -1):
                _trade(marks, place - 1, place - 1 + length)
    return marks


def _untyped(mark: Mark) -> bool:
    return mark.typed is None and mark.index is not None


def _trade(marks: list[Mark], said: int, unsaid: int) -> bool:
    """Gives what was typed for one word to the same word elsewhere, which had nothing."""
    one, other = marks[said], marks[unsaid]
    if one.typed is None or one.index is None or key(one.expected or "") != key(other.expected or ""):
        return False
    marks[said] = left_out(one.expected or "", one.index)
    marks[unsaid] = replace(one, expected=other.expected, index=other.index)
    return True


def split_grade(grade: Grade, verses: Sequence[Verse]) -> list[Grade]:
    """Each verse's own grade, from the grade of their texts joined by spaces.

    An extra word counts against the verse of the word before it.
    """
    places = [(number, index) for number, verse in enumerate(verses) for index in range(len(words(verse.text)))]
    if len(verses) < 2 or not any(mark.index is not None for mark in grade.marks):
        return [grade] * len(verses)
    shares: list[list[Mark]] = [[] for _ in verses]
    number = 0
    for mark in gather_skips(grade.marks, lambda index: index >= len(places) or places[index][1] == 0):
        if mark.index is not None:
            number, index = places[mark.index]
            mark = Mark(mark.expected, mark.typed, mark.result, index, mark.helped)
        shares[number].append(mark)
    return [conclude(share, grade.level) for share in shares]
