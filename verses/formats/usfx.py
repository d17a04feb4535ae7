"""USFX, eBible.org's XML. It has USFM's marks, as USX does, under other names."""

from collections.abc import Mapping

from verses.formats.gathering import PLAIN, OsisTags
from verses.formats.usx import Usx

_PARAGRAPHS = {"p", "q", "b", "d", "s", "h", "toc", "mt", "id", "ide", "rem", "cl", "cp"}
_NOTES = {"f", "fe", "ef", "x", "ex", "generated"}
_OTHERS = {"tc": "cell", "tcr": "cell", "th": "cell", "thr": "cell", "optionalLineBreak": "optbreak"}


class Usfx(Usx):
    def opened(self, tag: str, attributes: Mapping[str, str]) -> OsisTags:
        id, style = attributes.get("id", ""), attributes.get("sfm") or attributes.get("style") or tag
        if tag == "ve" and not self.in_aside:
            self.end_verse()
            return PLAIN
        if tag == "book":
            return super().opened("book", {"code": id})
        if tag in ("c", "v"):
            return super().opened("chapter" if tag == "c" else "verse", {"number": id})
        if tag in _PARAGRAPHS:
            return super().opened("para", {"style": "toc1" if tag == "toc" else style})
        return super().opened("note" if tag in _NOTES else _OTHERS.get(tag, tag), {"style": style})

    def closed(self, tag: str, words: str) -> None:
        if tag == "languageCode":
            self.edition.language = words.strip()
        elif tag in _PARAGRAPHS:
            super().closed("para", words)
