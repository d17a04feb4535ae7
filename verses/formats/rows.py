"""A Bible that comes a verse to a row, as a table or JSON does."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import groupby, zip_longest
from typing import NamedTuple

from rapidfuzz import fuzz

from verses import canon
from verses.bible import kjv
from verses.editions.edition import LONGEST_VERSE, Edition
from verses.errors import ByHeartError
from verses.formats.book_codes import book_number
from verses.formats.gathering import not_a_number, numbers
from verses.verse import VerseId

# What columns and keys are called, best first.
_CALLED = {
    "book": "booknumber booknum bookno booknr bookid bookosis book b bookname booktitle libro livre buch livro",
    "name": "bookname booktitle book libro livre buch livro",
    "chapter": "chapternumber chapternum chapter chap ch c capitulo capítulo chapitre kapitel",
    "verse": "versenumber versenum verse vers v versiculo versículo verset",
    "text": "text versetext scripturetext scripture t content texto texte",
    "reference": "reference ref osisid osis citation versetitle",
}
CALLED = {role: names.split() for role, names in _CALLED.items()}
REFERENCE = re.compile(r"\s*((?:\d\.?\s?)?[^\W\d][^\d:]{0,40}?)[\s.]*(\d{1,3})[:.](\d{1,3}(?:[-–]\d{1,3})?)\b\s*")
NUMBER = re.compile(r"(\d{1,3}(?:[-–]\d{1,3})?)(?:[a-c]|[.,]0+)?")
_SENTENCE_END = re.compile(r"[.?!。？！।؟]\W{0,4}$")
_LONGEST_JOINED = 2000  # characters; the longest verse has 528
_ANOTHER_WORDING = 70  # of 100: two lines more alike than this are one verse, said twice
_WHOLES = {66: range(1, 67), 39: range(1, 40), 27: range(40, 67)}


class VerseRow(NamedTuple):
    """`book` is a number, a code or a name. `where` is its place in the file, for an error.

    `below` are the lines just under it that have no reference, each with its place.
    """

    where: str
    book: str
    chapter: str
    verse: str
    text: str
    name: str = ""
    below: tuple[tuple[str, str], ...] = ()


def plain_key(key: str) -> str:
    return re.sub(r"[\W_]", "", key.lower())


def edition_of(rows: Iterable[VerseRow]) -> Edition:
    rows = list(rows)
    edition, books = Edition(), _books(rows)
    for book, name in dict.fromkeys((books[row.book], row.name or row.book) for row in rows):
        if book:
            edition.call(book, name)
    for row in _joined(rows, books):
        if not (book := books[row.book]):
            continue
        try:
            chapter = _numbers(row.chapter)[0]
            first, *rest = (VerseId(book, chapter, verse) for verse in _numbers(row.verse))
            if len(row.text) > LONGEST_VERSE:
                raise ByHeartError(f"{first} is far too long to be a verse.")
            if first in edition.verses and row.verse[-1:].isalpha():
                edition.verses[first] += f" {row.text}"
            elif chapter and first.verse and edition.verses.setdefault(first, row.text) != row.text:
                raise ByHeartError(f"{first} is there twice, in different words.")
        except ByHeartError as error:
            raise ByHeartError(f"{row.where}: {error}") from None
        edition.linked |= dict.fromkeys(rest, first)
    return edition


def _joined(rows: list[VerseRow], books: Mapping[str, int]) -> Iterator[VerseRow]:
    """A verse may run over several rows, each with its reference, or over lines that have none."""
    verses = [list(same) for _, same in groupby(rows, lambda row: (row.book, row.chapter, row.verse))]
    for same, following in zip_longest(verses, verses[1:]):
        first = same[0]
        on_one_line = all(row.text == first.text and not row.below for row in same)
        if on_one_line or not (id := _id_of(first, books)):
            yield from same
            continue
        # In 1, 2, 2, 4 the second 2 is a slip for 3.
        skips = bool(following) and _id_of(following[0], books) == id._replace(verse=id.verse + 2)
        text = _with_lines_below(first.text, first, id)
        for row in same[1:]:
            if (skips and row.verse.isdecimal()) or not _runs_on(text, row.text, id):
                raise ByHeartError(f"{row.where}: {id} is there twice, in different words.")
            text = _with_lines_below(f"{text} {row.text}", row, id)
        yield first._replace(text=text)


def _with_lines_below(text: str, row: VerseRow, id: VerseId) -> str:
    if not row.below:
        return text
    more, (where, last) = " ".join(line for _, line in row.below), row.below[-1]
    is_heading = last[-1].isalnum() and not last[0].islower()
    if is_heading or not _runs_on(text, more, id):
        raise ByHeartError(f"{where} does not begin with a reference, and may not belong to the verse above it.")
    return f"{text} {more}"


def _runs_on(text: str, more: str, id: VerseId) -> bool:
    """Whether `more` is the rest of the verse: it brings it nearer the KJV's length, or goes on with a sentence."""
    if len(text) + len(more) / 2 < len(kjv().texts.get(id, "")):
        return True
    if len(text) + len(more) > _LONGEST_JOINED or fuzz.ratio(text, more) > _ANOTHER_WORDING:
        return False
    return more[:1].islower() or not _SENTENCE_END.search(text)


def _id_of(row: VerseRow, books: Mapping[str, int]) -> VerseId | None:
    with suppress(ByHeartError):  # `edition_of` says what is wrong with the row
        if books[row.book]:
            return VerseId(books[row.book], _numbers(row.chapter)[0], _numbers(row.verse)[0])
    return None


def _numbers(cell: str) -> range:
    if not (found := NUMBER.fullmatch(cell.strip())):
        raise not_a_number(cell)
    return numbers(found[1])


def _books(rows: list[VerseRow]) -> Mapping[str, int]:
    """A whole Bible or Testament is known by its order, in any language. Anything less, by its books' names."""
    last = {row.book: row for row in rows}
    named = {book: book_number(book) for book in last}
    if (order := _WHOLES.get(len(last))) and set(named.values()) != set(order):
        alike = sum(
            row.chapter.strip() == str(canon.chapter_count(n)) for row, n in zip(last.values(), order, strict=True)
        )
        if alike >= 0.9 * len(order):
            return dict(zip(last, order, strict=True))
    for row in rows:
        if named[row.book] is None:
            raise ByHeartError(
                f"{row.where}: There is no telling which book “{row.book[:40]}” is. "
                "Give its English name, or its number from 1 to 66."
            )
    return {book: number or 0 for book, number in named.items()}
