"""What a reader asks when a file could mean several things, and what it has been told so far."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from verses.verse import VerseId

KEEP = "keep"
SKIP = "skip"


class Choice(NamedTuple):
    """`name` is what a command is given, and `label` is what a person reads."""

    name: str
    label: str


@dataclass(frozen=True)
class Doubt:
    """`key` is the number of its line, or a word such as "dates" if the answer holds for the whole file.

    `lines` are the lines that it is about, and `ids` the verses whose words those may show.
    """

    key: str
    line: int
    question: str
    choices: tuple[Choice, ...]
    lines: tuple[int, ...] = ()
    ids: tuple[VerseId, ...] = ()


@dataclass(frozen=True)
class Answers:
    """`given` has a choice's name for each doubt's key, and `columns` a meaning for a column's place.

    `left_out` are lines whose rows are not wanted. `keep_words` takes every verse's words as they are written.
    """

    given: Mapping[str, str] = field(default_factory=dict)
    columns: Mapping[int, str] = field(default_factory=dict)
    left_out: frozenset[int] = frozenset()
    keep_words: bool = False

    def with_answer(self, doubt: Doubt, choice: Choice) -> "Answers":
        return replace(self, given={**self.given, doubt.key: choice.name})
