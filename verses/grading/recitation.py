"""Grading a typed recitation."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from verses.errors import ByHeartError
from verses.grading.verdicts import Grade, Level, Mark, Result, Verdict
from verses.verse import Verse
from verses.words import words

if TYPE_CHECKING:
    from verses.references import Passage


def _key(word: str) -> str:
    return "".join(filter(str.isalnum, word.casefold()))


def _judge(expected: str, typed: str) -> Result:
    from rapidfuzz.distance import OSA

    edits = OSA.distance(_key(expected), _key(typed))
    if edits and len(expected) < 4:
        return Result.WRONG
    return [Result.RIGHT, Result.MISSPELT, Result.UNCLEAR, Result.WRONG][min(edits, 3)]


def conclude(marks: Sequence[Mark], level: Level, helps: int = 0) -> Grade:
    results = {mark.result for mark in marks}
    if results & {Result.WRONG, Result.MISSING, Result.EXTRA} or (level is Level.EXACT and results != {Result.RIGHT}):
        return Grade(Verdict.FAIL, tuple(marks), level, helps)
    return Grade(Verdict.CHECK if Result.UNCLEAR in results else Verdict.PASS, tuple(marks), level, helps)


def grade(text: str, typed: str, level: Level = Level.STANDARD, *, passage: Passage | None = None) -> Grade:
    from rapidfuzz.distance import Levenshtein

    if max(len(text), len(typed)) > 200_000:
        raise ByHeartError("That is too long to grade: the most is 200,000 characters.")
    wanted, given = [word.text for word in words(text)], [word.text for word in words(typed)]
    marks: list[Mark] = []
    for tag, i, end, j, stop in Levenshtein.opcodes(list(map(_key, wanted)), list(map(_key, given))):
        if tag == "insert":
            marks += (Mark(None, word, Result.EXTRA, None) for word in given[j:stop])
        elif tag == "delete":
            marks += (Mark(wanted[k], None, Result.MISSING, k) for k in range(i, end))
        else:
            marks += (Mark(wanted[k], word, _judge(wanted[k], word), k) for k, word in enumerate(given[j:stop], i))
    return conclude(marks, level)


def retype(grade: Grade, typed: str) -> Grade:
    asked = grade.unclear
    if asked is None:
        return grade
    known = _judge(asked.expected or "", typed) in (Result.RIGHT, Result.MISSPELT)
    answer = replace(asked, result=Result.MISSPELT if known else Result.WRONG)
    return conclude([answer if mark is asked else mark for mark in grade.marks], grade.level, grade.helps)


def split_grade(grade: Grade, verses: Sequence[Verse]) -> list[Grade]:
    places = [(number, index) for number, verse in enumerate(verses) for index in range(len(words(verse.text)))]
    shares: list[list[Mark]] = [[] for _ in verses]
    number = 0
    for mark in grade.marks:
        if mark.index is not None:
            number, index = places[mark.index]
            mark = replace(mark, index=index)
        shares[number].append(mark)
    return [conclude(share, grade.level, grade.helps) for share in shares]
