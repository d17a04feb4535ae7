"""From the words' results to a verdict, at each level."""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import replace

from verses.errors import ByHeartError
from verses.grading.verdicts import Grade, Level, Mark, Result, Verdict

MOST_CHARACTERS = 200_000
FAULTS = frozenset({Result.WRONG, Result.MISSING, Result.EXTRA})


def refuse_if_too_long(*texts: str) -> None:
    if (length := max(map(len, texts))) > MOST_CHARACTERS:
        raise ByHeartError(f"That is too long to grade: {length:,} characters, and the most is {MOST_CHARACTERS:,}.")


def conclude(marks: Sequence[Mark], level: Level, verse_ends: Sequence[int] = ()) -> Grade:
    """In a passage, a verse that has failed does not keep another from its check."""
    whole = _conclude_one(tuple(marks), level)
    if len(verse_ends) < 2 or whole.verdict is Verdict.PASS:
        return whole
    whole = replace(whole, verse_ends=tuple(verse_ends))
    verses = [_conclude_one(tuple(share), level) for share in by_verse(marks, verse_ends)]
    settled = (unanswered(m) if each.verdict is Verdict.FAIL else m for each in verses for m in each.marks)
    asks = any(each.verdict is Verdict.CHECK for each in verses)
    return replace(whole, verdict=Verdict.CHECK if asks else Verdict.FAIL, marks=tuple(settled))


def by_verse(marks: Sequence[Mark], verse_ends: Sequence[int]) -> list[list[Mark]]:
    """An extra word goes with the verse of the word before it."""
    shares: list[list[Mark]] = [[] for _ in verse_ends or [0]]
    number = 0
    for mark in marks:
        if mark.index is not None:
            number = min(bisect(verse_ends, mark.index), len(shares) - 1)
        shares[number].append(mark)
    return shares


def unanswered(mark: Mark) -> Mark:
    """The mark once its check, if it has one, has not been met."""
    if mark.result is not Result.UNCLEAR:
        return mark
    return replace(mark, result=Result.WRONG if mark.typed else Result.MISSING, helped=False)


def _conclude_one(marks: tuple[Mark, ...], level: Level) -> Grade:
    right = Result.RIGHT
    flawed = [mark for mark in marks if mark.result is not right]
    if not flawed:
        return Grade(Verdict.PASS, marks, level)
    helps = sum(mark.helped and mark.result is Result.MISSPELT for mark in flawed)
    if level is Level.EXACT or any(mark.result in FAULTS for mark in flawed):
        return Grade(Verdict.FAIL, marks, level, helps)
    unclear = sum(mark.result is Result.UNCLEAR for mark in flawed)
    # Otherwise any letters at all, in the right number of words, would earn a second try at each.
    if unclear > max(3, len(marks) // 2 if level is Level.GENTLE else len(marks) // 3):
        return Grade(Verdict.FAIL, marks, level, helps, "Too many words were too garbled to tell.")
    return Grade(Verdict.CHECK if unclear else Verdict.PASS, marks, level, helps)
