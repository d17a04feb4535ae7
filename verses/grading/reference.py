"""Grading a reference given as an answer."""

from verses.errors import ByHeartError
from verses.grading.levels import refuse_if_too_long
from verses.grading.verdicts import Grade, Mark, Result, Verdict
from verses.references import Passage, parse_passage


def grade_reference(expected: Passage, typed: str) -> Grade:
    """Any spelling that the parser reads will do. The note says how near a wrong answer came, and no more."""
    refuse_if_too_long(typed)
    try:
        given = parse_passage(typed)
    except ByHeartError as error:
        note = str(error)
    else:
        if given == expected:
            return Grade(Verdict.PASS, (Mark(str(expected), typed, Result.RIGHT, None),))
        note = _how_near(expected, given)
    return Grade(Verdict.FAIL, (Mark(str(expected), typed, Result.WRONG, None),), note=note)


def _how_near(expected: Passage, given: Passage) -> str:
    if {given.first.book, given.last.book} != {expected.first.book, expected.last.book}:
        return "Wrong book."
    holds_it = given.first <= expected.first and expected.last <= given.last
    if (given.first.chapter, given.last.chapter) != (expected.first.chapter, expected.last.chapter):
        whole_book = holds_it and given.first[1:] == (1, 1) and ":" not in str(given)
        return "Right book; give the chapter and verse too." if whole_book else "Right book, wrong chapter."
    if holds_it and ":" not in str(given):
        return "Right chapter; give the verse too."
    return "Right chapter, wrong verse." if expected.first == expected.last else "Right chapter, wrong verses."
