"""Grading an answer given as each word's first letter."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from verses.grading.keys import HYPHEN, key, unaccented
from verses.grading.levels import FAULTS, conclude, refuse_if_too_long
from verses.grading.skips import left_out
from verses.grading.slips import NEIGHBOURS
from verses.grading.verdicts import Grade, Level, Mark, Result
from verses.words import words


class _Initial(NamedTuple):
    letter: str
    place: int
    optional: bool
    later: bool  # of a hyphenated word's later part


def grade_letters(text: str, typed: str, level: Level = Level.STANDARD) -> Grade:
    """Spaces and punctuation are optional, as are Selah and the later parts of a hyphenated word."""
    refuse_if_too_long(text, typed)
    level = Level(level)
    wanted = [word.text for word in words(text)]
    initials = [
        _Initial(_first_letter(part), place, number > 0 or key(part) == "selah", number > 0)
        for place, word in enumerate(wanted)
        for number, part in enumerate(HYPHEN.split(word))
    ]
    numbered = any(initial.letter.isdigit() for initial in initials)
    given = [c for word in words(typed) for c in key(word.text) if c.isalpha() or (numbered and c.isdigit())]
    required = [initial for initial in initials if not initial.optional]
    readings = [required, initials] if len(required) < len(initials) else [required]
    marks = min(
        (_marks(wanted, reading, given, level) for reading in readings),
        key=lambda marks: sum(2 * (mark.result in FAULTS) + (mark.result is Result.MISSPELT) for mark in marks),
    )
    # A key has up to six neighbours, so forgiving them without limit would pass a good deal of guessing.
    if sum(mark.result is Result.MISSPELT for mark in marks) > max(2, len(wanted) // 3):
        marks = [replace(mark, result=Result.WRONG) if mark.result is Result.MISSPELT else mark for mark in marks]
    return conclude(marks, level)


def _first_letter(word: str) -> str:
    return unaccented(key(word))[:1] or word[0]


def _marks(wanted: Sequence[str], initials: Sequence[_Initial], given: Sequence[str], level: Level) -> list[Mark]:
    plain = [_first_letter(letter) for letter in given]
    marks: list[Mark] = []
    done = 0
    for tag, start, end, first, last in Levenshtein.opcodes([initial.letter for initial in initials], plain).as_list():
        if tag == "insert":
            marks += (Mark(None, letter, Result.EXTRA, None) for letter in given[first:last])
            continue
        for j, (letter, place, _, later) in zip(range(first, last), initials[start:end], strict=False):
            near = level is not Level.EXACT and letter + plain[j] in NEIGHBOURS
            result = Result.RIGHT if tag == "equal" else Result.MISSPELT if near else Result.WRONG
            if not later:
                marks += (left_out(wanted[index], index) for index in range(done, place))
                marks.append(Mark(wanted[place], given[j], result, place))
                done = place + 1
            elif result is Result.WRONG or place >= done:
                marks.append(Mark(None, given[j], Result.EXTRA, None))
    return marks + [left_out(wanted[index], index) for index in range(done, len(wanted))]
