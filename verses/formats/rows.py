"""A Bible that comes a verse to a row, as a table or JSON does."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from verses import canon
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
_WHOLES = {66: range(1, 67), 39: range(1, 40), 27: range(40, 67)}


class Row(NamedTuple):
    """`book` is a number, a code or a name. `where` is its place in the file, for an error."""

    where: str
    book: str
    chapter: str
    verse: str
    text: str
    name: str = ""


def plain_key(key: str) -> str:
    return re.sub(r"[\W_]", "", key.lower())


def edition_of(rows: Iterable[Row]) -> Edition:
    rows = list(rows)
    edition, books = Edition(), _books(rows)
    for book, name in dict.fromkeys((books[row.book], row.name or row.book) for row in rows):
        if book:
            edition.call(book, name)
    for row in rows:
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


def _numbers(cell: str) -> range:
    if not (found := NUMBER.fullmatch(cell.strip())):
        raise not_a_number(cell)
    return numbers(found[1])


def _books(rows: list[Row]) -> Mapping[str, int]:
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
