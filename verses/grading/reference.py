"""Grading a reference given as an answer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from verses.errors import ByHeartError
from verses.grading.verdicts import Grade, Mark, Result, Verdict

if TYPE_CHECKING:
    from verses.references import Passage


def grade_reference(expected: Passage, typed: str) -> Grade:
    """The note says how near a wrong answer came, and no more."""
    from verses.references import parse_passage

    try:
        given = parse_passage(typed)
    except ByHeartError as error:
        return Grade(Verdict.FAIL, (Mark(str(expected), typed, Result.WRONG, None),), note=str(error))
    if given == expected:
        return Grade(Verdict.PASS, (Mark(str(expected), typed, Result.RIGHT, None),))
    note = "Right chapter, wrong verse." if given.first[:2] == expected.first[:2] else ""
    return Grade(Verdict.FAIL, (Mark(str(expected), typed, Result.WRONG, None),), note=note)
