"""Faults that are asked for again, at the cost of a help, before a verse is failed for them.

A real word near the right one may be a slip or a misquote, and only the learner knows which. Asking gives away less
than the two helps that a verse allows, and someone who holds the misquote gives it again.
"""

from collections.abc import Sequence
from dataclasses import replace

from verses.grading.english import NEGATIONS, SMALL_WORDS
from verses.grading.judge import LONGEST_WORD
from verses.grading.keys import key
from verses.grading.levels import FAULTS
from verses.grading.negations import hides_negation
from verses.grading.slips import edits
from verses.grading.verdicts import Level, Mark, Result

_MOST_ASKED = 2  # faults in a verse
_SHORT = 3  # letters; two edits turn any word this short into almost any other


def with_second_tries(marks: Sequence[Mark], level: Level) -> list[Mark]:
    """One English verse's marks, with its faults made unclear if every one of them may be asked for again."""
    faults = [mark for mark in marks if mark.result in FAULTS]
    excused = (_is_near(mark) or (level is Level.GENTLE and _is_small(mark)) for mark in faults)
    if not 0 < len(faults) <= _MOST_ASKED or not all(excused) or not any(mark.typed for mark in marks):
        return list(marks)
    asked: list[Mark] = []
    extra: list[str] = []
    for mark in marks:
        # An extra word has no place of its own to ask about, so it goes with the word after it.
        if mark.result is Result.EXTRA:
            extra.append(mark.typed or "")
        elif extra or mark.result in FAULTS:
            asked.append(_unclear(mark, *extra, mark.typed))
            extra = []
        else:
            asked.append(mark)
    if extra and asked:
        asked[-1] = _unclear(asked[-1], asked[-1].typed, *extra)
    return asked or list(marks)


def _unclear(mark: Mark, *typed: str | None) -> Mark:
    return replace(mark, typed=" ".join(filter(None, typed)) or None, result=Result.UNCLEAR, helped=True)


def _is_near(mark: Mark) -> bool:
    word, typed = key(mark.expected or ""), key(mark.typed or "")
    longer = max(len(word), len(typed))
    if not (word.isalpha() and typed.isalpha() and longer <= LONGEST_WORD):
        return False
    if word in NEGATIONS or typed in NEGATIONS or hides_negation(word, typed):
        return False
    return edits(word, typed) <= (1 if longer <= _SHORT else 2)


def _is_small(mark: Mark) -> bool:
    """No negation is a small word."""
    return all(key(word) in SMALL_WORDS for word in (mark.expected, mark.typed) if word is not None)
