"""A Bible as its file has it: what every reader gives, and `converting` takes."""

from collections.abc import Callable
from dataclasses import dataclass, field

from verses.verse import VerseId

Progress = Callable[[float], object]  # is told the share that is done, and may raise, to stop
LONGEST_VERSE = 100_000  # characters of markup; the WEB's last holds a whole glossary in 21,000


@dataclass
class Edition:
    """`verses` are markup, under the file's own numbers. A `linked` verse shares the text of an earlier one.

    `name` is the short one that it gives itself, if any, and `book_names` what it calls each book.
    `licence` is the text of the one that came with it.
    """

    title: str = ""
    name: str = ""
    language: str = ""
    licence: str = ""
    verses: dict[VerseId, str] = field(default_factory=dict)
    linked: dict[VerseId, VerseId] = field(default_factory=dict)
    book_names: dict[int, list[str]] = field(default_factory=dict)

    def call(self, book: int, name: str) -> None:
        name, names = " ".join(name.split()), self.book_names.setdefault(book, [])
        if any(map(str.isalpha, name)) and len(name) <= 60 and name not in names and len(names) < 6:
            names.append(name)
