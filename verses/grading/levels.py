"""From the words' results to a verdict, at each level."""

from collections.abc import Sequence

from verses.errors import ByHeartError
from verses.grading.english import SMALL_WORDS
from verses.grading.keys import key
from verses.grading.verdicts import Grade, Level, Mark, Result, Verdict

MOST_CHARACTERS = 200_000
FAULTS = frozenset({Result.WRONG, Result.MISSING, Result.EXTRA})


def refuse_if_too_long(*texts: str) -> None:
    if (length := max(map(len, texts))) > MOST_CHARACTERS:
        raise ByHeartError(f"That is too long to grade: {length:,} characters, and the most is {MOST_CHARACTERS:,}.")


def conclude(marks: Sequence[Mark], level: Level) -> Grade:
    marks = tuple(marks)
    right = Result.RIGHT
    flawed = [mark for mark in marks if mark.result is not right]
    if not flawed:
        return Grade(Verdict.PASS, marks, level)
    helps = sum(mark.helped for mark in flawed)
    length = len(marks) - sum(mark.index is None for mark in flawed)
    faults = [mark for mark in flawed if mark.result in FAULTS]
    if level is Level.EXACT or (faults and not (level is Level.GENTLE and _small_slips(faults, length))):
        return Grade(Verdict.FAIL, marks, level, helps)
    unclear = sum(mark.result is Result.UNCLEAR for mark in flawed)
    # Otherwise any letters at all, in the right number of words, would earn a second try at each.
    if unclear > max(3, length // 2 if level is Level.GENTLE else length // 3):
        return Grade(Verdict.FAIL, marks, level, helps, "Too many words were too garbled to tell.")
    return Grade(Verdict.CHECK if unclear else Verdict.PASS, marks, level, helps)


def _small_slips(faults: Sequence[Mark], length: int) -> bool:
    """About one word in ten, and only small words. No negation is a small word."""
    return len(faults) <= (length + 5) // 10 and all(
        key(word) in SMALL_WORDS for mark in faults for word in (mark.expected, mark.typed) if word is not None
    )
