"""A verse's place in the Bible, and a verse with its wording."""

from dataclasses import dataclass
from typing import NamedTuple

from verses.books import BOOKS, BY_OSIS

OWN_WORDING = "own"
ELLIPSIS = "…"


class VerseId(NamedTuple):
    """Sorts in Bible order. `str()` gives "John 3:16"; `osis` gives "John.3.16", the form that is stored."""

    book: int
    chapter: int
    verse: int

    @classmethod
    def from_osis(cls, osis: str) -> "VerseId":
        book, chapter, verse = osis.split(".")
        return cls(BY_OSIS[book].number, int(chapter), int(verse))

    @property
    def osis(self) -> str:
        return f"{BOOKS[self.book - 1].osis}.{self.chapter}.{self.verse}"

    @property
    def book_name(self) -> str:
        """The book as a reference names it: one of the Psalms is a Psalm."""
        name = BOOKS[self.book - 1].name
        return "Psalm" if name == "Psalms" else name

    def __str__(self) -> str:
        return f"{self.book_name} {self.chapter}:{self.verse}"


@dataclass(frozen=True, slots=True)
class Verse:
    """A reference with a wording. `translation` is a short name such as "KJV", or `OWN_WORDING`.

    The text of a part has an ellipsis where words are left out. That of part c opens with two, for a and for b.
    """

    id: VerseId
    text: str
    translation: str = OWN_WORDING

    @property
    def part(self) -> str:
        """Its letter, or nothing for a whole verse."""
        if self.text.startswith(ELLIPSIS):
            return "c" if self.text.startswith(2 * ELLIPSIS) else "b"
        return "a" if self.text.endswith(ELLIPSIS) else ""

    @property
    def reference(self) -> str:
        """What it is called wherever a learner meets it: "John 3:16", or "Proverbs 3:5a"."""
        return f"{self.id}{self.part}"

    @property
    def bare(self) -> str:
        """The text without a part's ellipses."""
        return self.text.strip(ELLIPSIS)
