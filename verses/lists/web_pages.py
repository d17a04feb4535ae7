"""HTML as the lines and tables that its reader saw, without its menus and buttons."""

import re
from html.parser import HTMLParser

from verses.lists.rows import Found, Line, check_cells, check_length

_OPENS = re.compile(
    r"\s*(?:<\?xml[^<>]*>\s*)?<(?:!doctype html|!--|(?:html|head|body|meta|main|article|section|div|p|h[1-6]"
    r"|[uod]l|table|blockquote|style|title|header|nav)[\s>])",
    re.IGNORECASE,
)
_PARAGRAPH = re.compile("p|div|li|h[1-6]|dt|blockquote|section|article|[uod]l|hr|figure|details|pre|footer")
_LINE = re.compile("br|dd|cite|figcaption|summary|caption")
_UNSEEN = ("script", "style", "title", "svg", "template", "nav", "select", "aside", "noscript")
_CONTROLS = ("button", "label")  # left out, unless they hold a reference


def is_page(text: str) -> bool:
    """Not Anki's export, whose fields may be HTML too."""
    opening = text.lstrip()[:2000].partition("\n")[0]
    return bool(_OPENS.match(text)) and text.rstrip().endswith(">") and not re.search(r"\S\t\S", opening)


def read_page(text: str, found: Found, from_word: bool = False) -> list[list[Line]]:
    """Its tables and the text between them. In a Word document, only an empty paragraph sets two others apart."""
    check_cells(text.count("<"))
    page = _Page(found, from_word)
    page.feed(re.sub(r"&#\d{8,}", "", text) + "<table>")
    return [part for part in page.parts if part]


class _Page(HTMLParser):
    def __init__(self, found: Found, from_word: bool) -> None:
        super().__init__()
        self.parts: list[list[Line]] = [[]]
        self._found, self._from_word = found, from_word
        self._words: list[str] = []
        self._cells: list[str] | None = None  # of the row that is open
        self._hidden: tuple[str, int] | None = None  # the element that is left out, and where its words start
        self._count = self._number = 0
        self._keeps_spaces = from_word

    def handle_data(self, data: str) -> None:
        if data.strip() and not self._number:
            self._number = self.getpos()[0] + data[: -len(data.lstrip())].count("\n")
        self._words.append(data if self._keeps_spaces else re.sub(r"\s+", " ", data))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if not self._hidden:
            self._divide(tag, opening=True)
            if tag in _UNSEEN + _CONTROLS or re.match("(?:foot|end)note-", dict(attrs).get("id") or ""):
                self._hidden = tag, len(self._words)

    def handle_endtag(self, tag: str) -> None:
        if self._hidden and tag == self._hidden[0]:
            start, self._hidden = self._hidden[1], None
            if not (tag in _CONTROLS and re.search(r"\d:\d", "".join(self._words[start:]))):
                del self._words[start:]
        if not self._hidden and tag != "br":
            self._divide(tag, opening=False)

    def _divide(self, tag: str, opening: bool) -> None:
        if tag == "pre":
            self._keeps_spaces = opening
        if tag in ("tr", "table"):
            self._end_cell()
            self._end_line()
            self._cells = [] if opening and tag == "tr" else None
            if tag == "table":
                self.parts.append([])
        elif self._cells is not None:
            if tag in ("td", "th"):
                self._end_cell(even_if_empty=not opening)
            elif _PARAGRAPH.fullmatch(tag) or _LINE.fullmatch(tag):
                self._words.append("\n")
        elif _PARAGRAPH.fullmatch(tag) or _LINE.fullmatch(tag):
            ended = self._end_line()
            if tag == "p" and not (opening or ended) if self._from_word else _PARAGRAPH.fullmatch(tag):
                self._add("")
        elif tag in ("sup", *_CONTROLS):
            self._words.append(" ")

    def _end_cell(self, even_if_empty: bool = False) -> None:
        text = re.sub(r"\s*\n\s*", "\n", "".join(self._words)).strip()
        if self._cells is not None and (text or even_if_empty):
            self._cells.append(text)
            self._words = []

    def _end_line(self) -> bool:
        text = "\t".join(self._cells) if self._cells else "".join(self._words).strip()
        for line in [text] if self._cells else text.splitlines():
            self._add(line, self._cells or ())
        self._words, self._number = [], 0
        return bool(text)

    def _add(self, text: str, cells: list[str] | tuple[()] = ()) -> None:
        if text or (self.parts[-1] and self.parts[-1][-1].text):
            self._count += 1
            check_length(self._count // 2)
            self.parts[-1].append(Line(self._count, text, cells))
            if not self._from_word:
                self._found.places[self._count] = "", self._number
