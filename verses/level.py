"""How strictly to grade. It is a setting, kept out of `verses.grading` so that the home screen loads no grader."""

from enum import StrEnum


class Level(StrEnum):
    """The values are stored and printed, so they never change."""

    EXACT = "exact"
    STANDARD = "standard"
    GENTLE = "gentle"
