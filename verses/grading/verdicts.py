"""What the grader answers with. The values of these enums are stored and printed, so they never change."""

from dataclasses import dataclass
from enum import StrEnum

from verses.level import Level as Level


class Verdict(StrEnum):
    PASS = "pass"
    CHECK = "check"
    FAIL = "fail"


class Result(StrEnum):
    RIGHT = "right"
    MISSPELT = "misspelt"
    UNCLEAR = "unclear"  # the word that a check asks for again
    WRONG = "wrong"
    MISSING = "missing"
    EXTRA = "extra"


@dataclass(frozen=True, slots=True, init=False)
class Mark:
    """One word's result. `index` is its place in `words(text)`; an extra word has none.

    `helped` says that its retype costs a help, since the first try was another word, or none.
    """

    expected: str | None
    typed: str | None
    result: Result
    index: int | None
    helped: bool

    def __init__(
        self, expected: str | None, typed: str | None, result: Result, index: int | None, helped: bool = False
    ) -> None:
        # Filling the slots directly takes half the time of a frozen dataclass's own way, and there is a mark a word.
        _set_expected(self, expected)
        _set_typed(self, typed)
        _set_result(self, result)
        _set_index(self, index)
        _set_helped(self, helped)


_set_expected, _set_typed, _set_result, _set_index, _set_helped = (vars(Mark)[name].__set__ for name in Mark.__slots__)


@dataclass(frozen=True, slots=True)
class Grade:
    """`marks` holds every word of the text once, in order, with extra words where they were typed.

    `helps` counts the retypes that were another word. `note` is a sentence for the learner, or empty.
    `verse_ends` divides the words of a passage that has not passed.
    """

    verdict: Verdict
    marks: tuple[Mark, ...]
    level: Level = Level.STANDARD
    helps: int = 0
    note: str = ""
    verse_ends: tuple[int, ...] = ()

    @property
    def unclear(self) -> Mark | None:
        """The word that a check asks for next. A grade that has failed asks for none."""
        if self.verdict is not Verdict.CHECK:
            return None
        return next((mark for mark in self.marks if mark.result is Result.UNCLEAR), None)
