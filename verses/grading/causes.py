"""Why a recitation failed, in one sentence. That it was another verse is for `mix_ups` to say."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby, takewhile

from rapidfuzz import fuzz, utils

from verses.bible import Translation
from verses.grading import recitation
from verses.grading.english import NEGATIONS
from verses.grading.keys import key
from verses.grading.levels import FAULTS
from verses.grading.skips import split_grade
from verses.grading.verdicts import Grade, Level, Mark, Result, Verdict
from verses.verse import Verse, VerseId

# No verse is longer, in characters.
LONGEST_VERSE = 700


def explain(grade: Grade, verses: Sequence[Verse], typed: str, others: Iterable[Translation] = ()) -> str:
    """The nearest cause of a failed grade, or "" if there is none that the marks do not already show."""
    if grade.verdict is not Verdict.FAIL or not verses or not any(mark.typed for mark in grade.marks):
        return ""
    faults = [mark for mark in grade.marks if mark.result in FAULTS]
    if not faults:
        return "At this level, spelling counts." if grade.level is Level.EXACT else ""
    return (
        _other_wording(verses, typed, others, len(faults))
        or _out_of_order(faults)
        or _skipped(grade, verses)
        or _cut_short(grade.marks)
        or _negation(faults)
    )


def _faults_against(text: str, typed: str) -> int:
    return sum(mark.result in FAULTS for mark in recitation.grade(text, typed).marks)


def likeness(text: str, typed: str) -> float:
    """Out of 100. It is far quicker than grading, so it picks what is worth grading."""
    return fuzz.ratio(text, typed, processor=utils.default_process)


def _other_wording(verses: Sequence[Verse], typed: str, others: Iterable[Translation], faults: int) -> str:
    own = " ".join(verse.text for verse in verses)
    found = []
    for other in others:
        if all(verse.id in other.texts for verse in verses):
            text = " ".join(other.texts[verse.id] for verse in verses)
            if text != own and len(text) <= 20 * LONGEST_VERSE and likeness(text, typed) >= 75:
                found.append((_faults_against(text, typed), other.name))
    fewest, name = min(found, default=(faults, ""))
    if not fewest:
        return f"That is the {name}'s wording."
    return f"That is nearer the {name}'s wording." if 2 * fewest <= faults and fewest < 3 else ""


def _out_of_order(faults: Sequence[Mark]) -> str:
    expected = Counter(key(mark.expected) for mark in faults if mark.expected)
    typed = Counter(key(mark.typed) for mark in faults if mark.typed)
    return "The right words, but not in the right order." if expected == typed else ""


def _skipped(grade: Grade, verses: Sequence[Verse]) -> str:
    said = [any(mark.typed and mark.expected for mark in share.marks) for share in split_grade(grade, verses)]
    if all(said) or not any(said):
        return ""
    one_chapter = verses[0].id[:2] == verses[-1].id[:2]

    def name(id: VerseId) -> str:
        return str(id.verse) if one_chapter else f"{id.chapter}:{id.verse}"

    skipped = said.count(False)
    if skipped > 1 and not any(said[-skipped:]):
        return f"You stopped at verse {name(verses[-skipped - 1].id)}."
    runs = []
    for was_said, group in groupby(zip(said, verses, strict=True), lambda pair: pair[0]):
        if not was_said:
            names = [name(verse.id) for _, verse in group]
            runs += names if len(names) < 3 else [f"{names[0]} to {names[-1]}"]
    if len(runs) > 4:
        return f"You skipped {skipped} verses."
    listed = " and ".join(filter(None, (", ".join(runs[:-1]), runs[-1])))
    return f"You skipped {'verse' if skipped == 1 else 'verses'} {listed}."


def _cut_short(marks: Sequence[Mark]) -> str:
    def missing(marks: Iterable[Mark]) -> int:
        return sum(mark.result is Result.MISSING for mark in takewhile(lambda mark: mark.typed is None, marks))

    given = [mark for mark in marks if mark.typed]
    if 3 * sum(mark.result in FAULTS for mark in given if mark.expected) > len(given):
        return ""  # what is there is not this verse, so it did not stop short of it
    if short := missing(reversed(marks)):
        return f"You stopped {'one word' if short == 1 else f'{short} words'} short."
    if (late := missing(marks)) > 1:
        return f"You left out the first {late} words."
    if len(marks) > 2 and all(mark.result is Result.EXTRA for mark in marks[-2:]):
        return "You went on past the end."
    return ""


def _negation(faults: Sequence[Mark]) -> str:
    if len(faults) == 1:
        word = faults[0].expected or faults[0].typed or ""
        if key(word) in NEGATIONS and faults[0].result is not Result.WRONG:
            return f"You {'left out' if faults[0].expected else 'added'} “{word}”, which changes the meaning."
    return ""
