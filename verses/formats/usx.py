"""USX, and USFM, which `usfmtc` turns into it."""

import re
from collections.abc import Iterator, Mapping
from html import unescape
from io import StringIO
from xml.etree.ElementTree import Element

from verses.editions.edition import Edition, Progress
from verses.errors import ByHeartError
from verses.formats.book_codes import BY_CODE, book_number
from verses.formats.gathering import ASIDE, DIVINE_NAME, HEADING, LINE, PLAIN, TITLE, Gatherer, OsisTags, numbers

_ASIDES = {"note", "figure", "sidebar", "periph"}
_ASIDE_STYLES = {"rq", "va", "vp", "ca", "cat", "fm", "fv", "xt", "pro", "ndx", "fig"}
_NAMES = {"h", "toc1", "toc2", "toc3", "toca1", "toca2", "toca3"}
_HEADINGS = re.compile(r"(?:s|ms|mte?|sd|h|toca?|i[a-z]*|sr|mr|r|sp|qa|c[ldp]|rem|sts|restore|lit|usfm)\d?")
_BOOK = re.compile(r"(?=\\id\s)")
_HEADER = re.compile(r"(?=\\h1? )")
_NAME = re.compile(r"\\(?:h1?|toc[123]) +([^\\\n]{1,80})")
_CHAPTER_OR_VERSE = re.compile(r"\\([cv])\s")
_VERSE = re.compile(r"\\v\s")
_CODES = {number: code for code, number in BY_CODE.items()}
_ODD_SPACE = re.compile(r"[^\S \n]")  # usfmtc does not end a marker at a no-break space
# Strong's numbers and alignments are most of some files, and of the time that they take to parse.
_WORD = re.compile(r"\\(\+?w) ([^\\|]*)(?:\|[^\\]*)?\\\1\*")
_ALIGNMENT = re.compile(r"\\zaln-[se][^\\]*\\\*")
_LONGEST_BOOK = 3_000_000  # characters; the Psalms with study notes are under half of it


class Usx(Gatherer):
    _style = ""

    def opened(self, tag: str, attributes: Mapping[str, str]) -> OsisTags:
        style = attributes.get("style", "")
        if tag in _ASIDES or style in _ASIDE_STYLES or self.in_aside:
            return ASIDE
        if tag == "book":
            self.begin_book(BY_CODE.get(attributes.get("code", "").upper(), 0))
        elif tag == "chapter" and "number" in attributes and self.book:
            self.begin_chapter(numbers(attributes["number"])[0])
        elif tag == "verse" and "number" in attributes and self.book:
            self.chapter = self.chapter or 1  # a book of one chapter may not number it
            self.begin_verse(numbers(attributes["number"]))
        elif tag == "para":
            self._style = style
            return TITLE if style in ("d", "qd") else HEADING if _HEADINGS.fullmatch(style) else LINE
        return LINE if tag in ("cell", "optbreak") else DIVINE_NAME if style == "nd" else PLAIN

    def closed(self, tag: str, words: str) -> None:
        if tag == "para" and self._style in _NAMES and self.book:
            self.edition.call(self.book, words)


def read_usfm(text: str, progress: Progress) -> Edition:
    import usfmtc  # type: ignore[import-untyped]

    books = list(_books(_ODD_SPACE.sub(" ", re.sub(r"\r\n?", "\n", text)).replace("\ufeff", "")))
    gatherer = Usx()
    for done, book in enumerate(books):
        progress(done / len(books))
        if book[3:20].strip()[:3].upper() not in BY_CODE:
            continue
        book = _WORD.sub(r"\2", _ALIGNMENT.sub("", book))
        if len(book) > _LONGEST_BOOK:
            raise ByHeartError("One of its books is far too long to be a book of the Bible.")
        try:
            _tell(usfmtc.USX.fromUsfm(StringIO(book)).getroot(), gatherer)
        except ByHeartError:
            raise
        except Exception as error:  # it has no error of its own for a text that it cannot parse
            raise ByHeartError(f"The USFM of {book[3:20].split()[0]} is damaged.") from error
    return gatherer.finish()


def _books(text: str) -> Iterator[str]:
    """Each book, beginning with its id. One that has no such line is given it, by the name in its heading."""
    for identified in _BOOK.split(text):
        book: list[str] = []
        has_verses, name = False, None
        for part in _HEADER.split(identified):
            heading, following = _NAME.match(part), _CHAPTER_OR_VERSE.search(part)
            # A heading may be given again within a book. Another name, before a chapter, begins another book.
            if has_verses and heading and heading[1].strip() != name and following and following[1] == "c":
                yield _with_id("".join(book))
                book, has_verses = [], False
            book.append(part)
            has_verses = has_verses or bool(_VERSE.search(part))
            name = heading[1].strip() if heading else name
        if has_verses:
            yield _with_id("".join(book))


def _with_id(book: str) -> str:
    if _BOOK.match(book):
        return book
    names = (name for name in _NAME.findall(book) if any(map(str.isalpha, name)))
    named = {book_number(name) for name in names} - {None}
    if len(named) != 1:
        raise ByHeartError("It does not say which book it is. Begin each book with a line such as \\id JHN.")
    code = _CODES.get(named.pop() or 0, "XXA")  # USFM's code for an extra book
    return f"\\id {code}\n" + book[book.index("\\") :]


def _tell(element: Element, gatherer: Gatherer) -> None:
    gatherer.start(element.tag, element.attrib)
    gatherer.data(unescape(element.text or ""))
    for child in element:
        _tell(child, gatherer)
        gatherer.data(unescape(child.tail or ""))
    gatherer.end(element.tag)
