"""OSIS, whose verses are elements or lie between milestones."""

from collections.abc import Mapping
from html import escape

from verses.books import BY_OSIS
from verses.formats.gathering import ASIDE, HEADING, PLAIN, TITLE, Gatherer, OsisTags, numbers

_ASIDES = {"header", "note", "figure", "rdg"}
_OUTSIDE_VERSES = {"colophon", "glossary", "introduction"}


class Osis(Gatherer):
    _contained = False  # whether the verse ends with its element
    _naming = False

    def opened(self, tag: str, attributes: Mapping[str, str]) -> OsisTags:
        kind = attributes.get("type")
        if tag in _ASIDES or self.in_aside:
            return ASIDE
        if tag == "osisText":
            self.edition.name = attributes.get("osisIDWork", "").removeprefix("Bible.").rpartition(".")[2]
            self.edition.language = attributes.get("xml:lang", "")
        elif tag == "verse":
            self._verse_tag(attributes)
        elif tag == "chapter":
            self.begin_chapter(0)
        elif tag == "div" and kind == "book":
            self.begin_book(_book(attributes.get("osisID", "")))
            self._naming = True
        elif tag == "div" and kind in _OUTSIDE_VERSES:
            self.end_verse()
        elif tag == "title":
            if self._naming and self.book:
                self.edition.call(self.book, attributes.get("short", ""))
            return TITLE if kind == "psalm" or attributes.get("canonical") == "true" else HEADING
        else:
            written = "".join(f' {key}="{escape(value)}"' for key, value in attributes.items() if tag != "w")
            if "sID" in attributes or "eID" in attributes:
                return OsisTags(f"<{tag}{written}/>")
            return OsisTags(f"<{tag}{written}>", f"</{tag}>")
        self._naming = self._naming and tag == "div"
        return PLAIN

    def _verse_tag(self, attributes: Mapping[str, str]) -> None:
        named = attributes.get("osisID") or attributes.get("sID", "")
        ids = [id.rpartition(":")[2].partition("!")[0].split(".") for id in named.replace("-", " ").split()]
        self._contained = "sID" not in attributes
        if "eID" in attributes or not ids or len(ids[0]) < 3 or not _book(ids[0][0]):
            self.end_verse()
            return
        self.book, self.chapter = _book(ids[0][0]), numbers(ids[0][1])[0]
        self.begin_verse(numbers(" ".join(id[2] for id in ids if id[:2] == ids[0][:2] and len(id) > 2)))

    def closed(self, tag: str, words: str) -> None:
        if tag == "verse" and self._contained and not self.in_aside:
            self.end_verse()
        elif tag == "title" and self.open[-1][0] == "work":
            self.edition.title = self.edition.title or words
        elif tag == "title" and self._naming and self.book:
            self.edition.call(self.book, words)
            self._naming = False


def _book(osis: str) -> int:
    return BY_OSIS[osis].number if osis in BY_OSIS else 0
