"""Gathering verses from a document in which they begin and end anywhere, across paragraphs and inside other marks."""

import re
from collections.abc import Mapping
from html import escape
from typing import NamedTuple

from verses.editions.edition import LONGEST_VERSE, Edition
from verses.errors import ByHeartError
from verses.verse import VerseId

HIGHEST = 200  # of a chapter or a verse


class OsisTags(NamedTuple):
    """What an element stands for, as the OSIS on either side of its words."""

    before: str = ""
    after: str = ""


PLAIN = OsisTags()
ASIDE = OsisTags("<note>", "</note>")
HEADING = OsisTags("<lb/><title>", "</title>")
TITLE = OsisTags('<title type="psalm">', "</title>")
LINE = OsisTags("<lb/>", "<lb/>")
DIVINE_NAME = OsisTags("<divineName>", "</divineName>")


def not_a_number(text: str) -> ByHeartError:
    return ByHeartError(f"“{text[:20]}” is not the number of a chapter or a verse.")


def numbers(text: str) -> range:
    """The verses that "5", "5a" or "5-7" stands for."""
    found = [int(number) for number in re.findall(r"\d{1,9}", text)]
    if not found or max(found) > HIGHEST:
        raise not_a_number(text)
    return range(found[0], max(found) + 1)


class Gatherer:
    """Is told of each element and text in turn. A format says in `opened` and `closed` what its elements mean."""

    def __init__(self) -> None:
        self.edition = Edition()
        self.book = 0  # for none of the 66
        self.chapter = 0
        self.open: list[tuple[str, OsisTags]] = []
        self._verses: dict[VerseId, list[str]] = {}
        self._verse: list[str] | None = None
        self._title: list[str] = []  # one that stands between verses goes with the next
        self._said: list[str] = []
        self._asides = 0

    def opened(self, tag: str, attributes: Mapping[str, str]) -> OsisTags:
        raise NotImplementedError

    def closed(self, tag: str, words: str) -> None:
        """`words` are those since the last tag."""

    def start(self, tag: str, attributes: Mapping[str, str]) -> None:
        tag, self._said = tag.rpartition(":")[2], []
        mark = self.opened(tag, attributes)
        self._write(mark.before, mark)
        self.open.append((tag, mark))
        self._asides += mark is ASIDE

    def end(self, _: str) -> None:
        tag, mark = self.open.pop()
        self._asides -= mark is ASIDE
        self._write(mark.after, mark)
        self.closed(tag, "".join(self._said))

    def data(self, text: str) -> None:
        self._said.append(text)
        self._write(escape(text, quote=False))

    @property
    def in_aside(self) -> bool:
        return self._asides > 0

    def _write(self, markup: str, mark: OsisTags = PLAIN) -> None:
        if not markup or self._asides:
            return
        if self._verse is not None:
            self._verse.append(markup)
        elif mark is TITLE or any(each is TITLE for _, each in self.open):
            self._title.append(markup)

    def begin_book(self, book: int) -> None:
        self.begin_chapter(0)
        self.book = book

    def begin_chapter(self, chapter: int) -> None:
        self.end_verse()
        self.chapter, self._title = chapter, []

    def begin_verse(self, verses: range) -> None:
        """A heading or title that has had words ends here: its file left out the paragraph that follows it."""
        before = self._title if self._verse is None else self._verse
        for at, (tag, mark) in enumerate(self.open):
            if mark in (HEADING, TITLE):
                empty = "".join(before).rstrip().endswith(mark.before)
                self._write(mark.after, mark)
                self.open[at] = (tag, mark if empty and mark is TITLE else LINE)
        title, self._title, self._verse = self._title, [], None
        if self.book and self.chapter and verses[0]:
            first, *rest = (VerseId(self.book, self.chapter, verse) for verse in verses)
            self.edition.linked |= dict.fromkeys(rest, first)
            self._verse = self._verses.setdefault(first, [])
            self._verse += [*title, " ", *(mark.before for _, mark in self.open if mark in (TITLE, DIVINE_NAME))]

    def end_verse(self) -> None:
        self._verse = None

    def finish(self) -> Edition:
        for id, pieces in self._verses.items():
            self.edition.verses[id] = raw = "".join(pieces)
            if len(raw) > LONGEST_VERSE:
                raise ByHeartError(f"{id} is far too long to be a verse.")
        return self.edition
