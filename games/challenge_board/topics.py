"""The headings that a category may have."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from games.challenge_board.rivals import flat
from games.puzzles.pool import length
from verses.verse import Verse


@dataclass(frozen=True)
class Topic:
    """`books` and `words` are ranges, with both their ends. A topic that sets no limit takes any verse."""

    title: str
    picture: str
    stems: str = ""
    books: tuple[int, int] | None = None
    words: tuple[int, int] | None = None

    @property
    def mixed(self) -> bool:
        return not (self.stems or self.books or self.words)

    def takes(self, verse: Verse) -> bool:
        if self.books:
            return self.books[0] <= verse.id.book <= self.books[1]
        if self.words:
            return self.words[0] <= length(verse) <= self.words[1]
        text = flat(verse.text)
        return self.mixed or any(f" {stem.replace('.', ' ')}" in text for stem in self.stems.split())


@cache
def topics() -> tuple[Topic, ...]:
    data = tomllib.loads(files(__package__).joinpath("topics.toml").read_text(encoding="utf-8"))
    return tuple(
        Topic(**row | {limit: tuple(row[limit]) for limit in ("books", "words") if limit in row})
        for row in data["topics"] + data["mixed"]
    )
