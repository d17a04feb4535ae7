"""Zefania XML, with its long tags or its short ones."""

from collections.abc import Mapping

from verses.errors import ByHeartError
from verses.formats.book_codes import book_number
from verses.formats.gathering import ASIDE, DIVINE_NAME, LINE, PLAIN, Gatherer, OsisTags, numbers

_ASIDES = {"information", "note", "n", "xref", "div", "caption", "remark", "prolog", "media"}


class Zefania(Gatherer):
    def opened(self, tag: str, attributes: Mapping[str, str]) -> OsisTags:
        tag, given = tag.lower(), {key.lower(): value for key, value in attributes.items()}
        if tag in _ASIDES or self.in_aside:
            return ASIDE
        if tag in ("xmlbible", "x"):
            self.edition.title = given.get("biblename", "")
        elif tag in ("biblebook", "b"):
            named = given.get("bnumber") or given.get("bname") or given.get("n", "")
            if (book := book_number(named)) is None:
                raise ByHeartError(f"There is no telling which book “{named[:40]}” is.")
            self.begin_book(book)
            for key in ("bname", "bsname") if book else ():
                self.edition.call(book, given.get(key, ""))
        elif tag in ("chapter", "c") and self.book:
            self.begin_chapter(numbers(given.get("cnumber") or given.get("n", ""))[0])
        elif tag in ("vers", "v") and self.book:
            self.begin_verse(numbers(f"{given.get('vnumber') or given.get('n', '')} {given.get('enumber', '')}"))
        elif given.get("fs") == "divineName" or "small-caps" in given.get("css", ""):
            return DIVINE_NAME
        return LINE if tag == "br" else PLAIN

    def closed(self, tag: str, words: str) -> None:
        if tag.lower() in ("vers", "v"):
            self.end_verse()
        elif self.open and self.open[-1][0].lower() == "information":
            field = {"title": "title", "identifier": "name", "language": "language"}.get(tag.lower())
            if field and words.strip():
                setattr(self.edition, field, words)
