"""A saved web page as the lines that its reader saw, without its menus and buttons."""

import html
import re
from dataclasses import dataclass, field

from verses.lists import likeness
from verses.lists.citations import is_cited, spans
from verses.lists.rows import Source, check_cells, check_length

_OPENS = re.compile(
    r"\s*(?:<\?xml[^<>]*>\s*)?<(?:!doctype html|!--|(?:html|head|body|meta|main|article|section|div|p|h[1-6]"
    r"|[uod]l|table|blockquote|style|title|header|nav)[\s>])",
    re.IGNORECASE,
)
_UNSEEN = re.compile(r"<!--.*?(?:-->|\Z)|<(script|style|title|svg|template)\b.*?(?:</\1\s*>|\Z)", re.I | re.DOTALL)
_TAG = re.compile(r"<(/?)([a-zA-Z!?][\w:-]{0,40}+)([^<>]*+)>")
_PARAGRAPH = re.compile("p|div|li|h[1-6]|dt|blockquote|section|article|table|[uod]l|hr|figure|details|pre")
_LINE = re.compile("br|tr|dd|cite|figcaption|summary|footer|option|caption")
_CONTROL = re.compile("a|button|label|h[1-6]")
_AROUND = re.compile("nav|select|aside|footer|noscript")


@dataclass
class Page:
    """`numbers` has each line's place in the file. `left_out` are its headings, controls and menus."""

    lines: list[str] = field(default_factory=list)
    numbers: list[int] = field(default_factory=list)
    left_out: list[Source] = field(default_factory=list)


def is_page(text: str) -> bool:
    """Not Anki's export, whose fields may be HTML too."""
    opening = text.lstrip()[:2000].partition("\n")[0]
    return bool(_OPENS.match(text)) and text.rstrip().endswith(">") and not re.search(r"\S\t\S", opening)


def read_page(text: str) -> Page:
    check_cells(text.count("<"))
    text = _UNSEEN.sub(lambda found: "\n" * found[0].count("\n"), text)
    reader, at = _Reader(), 0
    for tag in _TAG.finditer(text):
        reader.words(text[at : tag.start()])
        (reader.close if tag[1] else reader.open)(tag[2].lower())
        reader.number += tag[0].count("\n")
        at = tag.end()
    reader.words(text[at:])
    return reader.finish()


def _has_reference(text: str) -> bool:
    return any(is_cited(text, *span) for span in spans(text))


class _Reader:
    def __init__(self) -> None:
        self.number = 1
        self._page = Page()
        self._pieces: list[tuple[int, str]] = []
        self._open: list[tuple[str, int]] = []  # elements that may be left out, and where each one's pieces start
        self._in_cell = self._in_pre = False
        self._quotations = 0

    def words(self, raw: str) -> None:
        if raw:
            text = html.unescape(re.sub(r"&#\d{8,}", "", raw))
            blank = raw[: len(raw) - len(raw.lstrip())]
            self._pieces.append((self.number + blank.count("\n"), text if self._in_pre else re.sub(r"\s+", " ", text)))
            self.number += raw.count("\n")

    def open(self, name: str) -> None:
        self._part(name, 1)
        credit = name == "footer" and self._quotations  # a quotation's footer says where it is from
        if (_CONTROL.fullmatch(name) or _AROUND.fullmatch(name)) and not credit and len(self._open) < 8:
            self._open.append((name, len(self._pieces)))

    def close(self, name: str) -> None:
        if name in dict(self._open):
            while (element := self._open.pop())[0] != name:
                pass
            self._judge(name, element[1])
        self._part(name, -1)

    def _part(self, name: str, step: int) -> None:
        self._quotations = max(self._quotations + step * (name in ("blockquote", "figure")), 0)
        self._in_pre = step > 0 if name == "pre" else self._in_pre
        self._in_cell = step > 0 if name in ("td", "th") else self._in_cell and name not in ("tr", "table")
        if name in ("td", "th"):
            mark = "\t" * (step > 0)
        elif _PARAGRAPH.fullmatch(name) or _LINE.fullmatch(name):
            mark = " " if self._in_cell else "\f" if _PARAGRAPH.fullmatch(name) else "\n" if name == "br" else "\v"
        else:
            mark = " " * (name in ("sup", "button", "label"))
        self._pieces.append((self.number, mark))

    def _judge(self, name: str, start: int) -> None:
        text = " ".join("".join(piece for _, piece in self._pieces[start:]).split())
        if not text:
            return
        if name == "a":  # a link in a sentence is some of its words
            before = next(
                (piece for _, piece in self._pieces[max(start - 20, 0) : start][::-1] if piece.strip(" ")), "\f"
            )
            if not (before[-1] in "\f\v\n\t" and text[0].isupper() and len(text.split()) < 4):
                return
        if not _AROUND.fullmatch(name):
            sentence = len(text) > 60 or not (likeness.could_be_heading(text) or name in ("button", "label"))
            if sentence or _has_reference(text) or (name == "a" and len(text.split()) == 1 and not _is_order(text)):
                return
        self._page.left_out.append(Source(self._pieces[start][0], text, aside=True))
        del self._pieces[start:]

    def finish(self) -> Page:
        page, line, number, gap = self._page, [], 0, False
        for at, piece in [*self._pieces, (self.number, "\f")]:
            for part in re.split(r"([\f\v\n])", piece):
                if part not in ("\f", "\v", "\n"):
                    line.append(part)
                    number = number or at * bool(part.strip())
                    continue
                if number:
                    text = re.sub(" *\t *", "\t", "".join(line).strip(" ")).removeprefix("\t")
                    page.lines += [""] * gap + [text]
                    page.numbers += [number] * (gap + 1)
                    check_length(len(page.lines) // 2)
                gap = part == "\f" or (not number and (gap or part == "\n"))
                line, number = [], 0
        return page


def _is_order(word: str) -> bool:
    return word.lower() in (
        "print",
        "share",
        "copy",
        "edit",
        "delete",
        "remove",
        "listen",
        "home",
        "back",
        "top",
        "more",
    )
