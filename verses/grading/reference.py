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


def unclear_reference(expected: Passage, typed: str) -> str:
    """Why this is not yet an answer, be it right or wrong; or nothing. It gives no hint of the right one."""
    refuse_if_too_long(typed)
    try:
        given = parse_passage(typed)
    except ByHeartError as error:
        return str(error) if any(map(str.isalpha, typed)) else "Give the book too."
    stops_short = expected.first == expected.last and given.first != given.last and ":" not in str(given)
    return "Give the book, the chapter and the verse." if stops_short else ""


def _how_near(expected: Passage, given: Passage) -> str:
    if {given.first.book, given.last.book} != {expected.first.book, expected.last.book}:
        same_numbers = (given.first[1:], given.last[1:]) == (expected.first[1:], expected.last[1:])
        return "Right chapter and verse, wrong book." if same_numbers else "Wrong book."
    holds_it = given.first <= expected.first and expected.last <= given.last
    one_verse = expected.first == expected.last and given.first == given.last
    if (given.first.chapter, given.last.chapter) != (expected.first.chapter, expected.last.chapter):
        if holds_it and given.first[1:] == (1, 1) and ":" not in str(given):
            return "Right book, but no chapter or verse."
        if one_verse and given.first[1:] == expected.first[:0:-1]:
            return "Right book, with the chapter and verse swapped."
        if one_verse and given.first.verse == expected.first.verse:
            return "Right book and verse, wrong chapter."
        return "Right book, wrong chapter."
    if holds_it and ":" not in str(given):
        return "Right chapter, but no verse."
    if one_verse:
        out = abs(given.first.verse - expected.first.verse)
        return f"Right chapter, and {'only one verse' if out == 1 else f'{out} verses'} out."
    if given.first == expected.first != expected.last:
        return "It begins there, but ends elsewhere."
    return "Right chapter, wrong verse." if expected.first == expected.last else "Right chapter, wrong verses."
