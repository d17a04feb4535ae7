"""Grading an answer given as each word's first letter."""

from dataclasses import replace

from verses.grading.recitation import grade
from verses.grading.verdicts import Grade, Level
from verses.words import words


def grade_letters(text: str, typed: str, level: Level = Level.STANDARD) -> Grade:
    wanted = [word.text for word in words(text)]
    graded = grade(" ".join(word[0] for word in wanted), " ".join(filter(str.isalnum, typed)), level)
    marks = (mark if mark.index is None else replace(mark, expected=wanted[mark.index]) for mark in graded.marks)
    return replace(graded, marks=tuple(marks))
