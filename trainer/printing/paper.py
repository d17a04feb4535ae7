"""Pages, and text that fits. Lengths are in points, and y runs down from the top of the page."""

import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from io import BytesIO
from typing import NamedTuple

from reportlab import rl_config
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from trainer.core.translations.credits import credit_for
from trainer.printing.fonts import font_for, font_in
from trainer.printing.pictures import drawn
from verses.errors import ByHeartError

SIZES = {"letter": LETTER, "a4": A4}
MARGIN = 50
LEADING = 1.25
SMALLEST = 5.0
BLACK, WHITE = "#000000", "#ffffff"
_PICTURE_PIXELS = 400  # 300 to the inch, for the largest picture on a card

rl_config.useA85 = 0  # it would make every picture a quarter bigger, slowly


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def inset(self, by: float) -> "Box":
        return Box(self.x + by, self.y + by, self.width - 2 * by, self.height - 2 * by)

    def rows(self, top: float, height: float) -> "Box":
        """A band across it. A negative `top` counts from the bottom, and a negative `height` leaves that much below."""
        top = top if top >= 0 else self.height + top
        return Box(self.x, self.y + top, self.width, height if height > 0 else self.height - top + height)

    def columns(self, left: float, width: float) -> "Box":
        return Box(self.x + left, self.y, width, self.height)

    def square(self, side: float, right: float = 0, down: float = 0) -> "Box":
        """A square about its middle, or that far from it."""
        return Box(self.x + (self.width - side) / 2 + right, self.y + (self.height - side) / 2 + down, side, side)


@cache
def _picture(emoji: str, colour: bool) -> ImageReader:
    return ImageReader(drawn(emoji, _PICTURE_PIXELS, outline=not colour))


class Paper:
    """`font` is a TrueType file to use for any text that Noto Sans has no letters for."""

    def __init__(self, title: str, size: str, font: str | None = None, colour: bool = False) -> None:
        self.width, self.height = SIZES[size]
        self.colour = colour
        self._file = BytesIO()
        self.canvas = Canvas(self._file, pagesize=SIZES[size])
        self.canvas.setTitle(title)
        self._spare = font_in(font) if font else None
        self._quoted: set[str] = set()  # the translations on this page

    @property
    def page(self) -> Box:
        return Box(0, 0, self.width, self.height).inset(MARGIN)

    def turn(self) -> None:
        """Lay the paper on its side, from this page on."""
        self.height, self.width = sorted((self.width, self.height))
        self.canvas.setPageSize((self.width, self.height))

    def ink(self, colour: str, plain: str = BLACK) -> str:
        return colour if self.colour else plain

    def quote(self, translation: str) -> None:
        """Say that this page has some of a translation's words, so that it will carry the credit."""
        self._quoted.add(translation)

    def take_credits(self) -> str:
        """Those that this page owes, for a caller with its own place for them. Otherwise they go at the foot."""
        credits = " ".join(credit_for(name) for name in sorted(self._quoted))
        self._quoted.clear()
        return " ".join(filter(self._can_print, credits.split()))

    def _can_print(self, word: str) -> bool:
        """A title in a script that has no font here must not stop verses that can be printed."""
        try:
            self._font_for(_printable(word), bold=False)
        except ByHeartError:
            return False
        return True

    def end_page(self) -> None:
        if credits := self.take_credits():
            self.write(credits, Box(MARGIN, self.height - MARGIN + 4, self.page.width, MARGIN - 6), 7, align="centre")
        self.canvas.showPage()

    def start_sheet(self) -> None:
        """On paper that is printed on both sides, make the next page a front."""
        if self.canvas.getPageNumber() % 2 == 0:
            self.write("This side is blank so that each card’s back falls behind its front.", self.page, 9)
            self.end_page()

    def pdf(self) -> bytes:
        self.canvas.save()
        return self._file.getvalue()

    def _font_for(self, text: str, bold: bool, italic: bool = False) -> str:
        return font_for(text, bold, italic, self._spare)

    def height_of(self, text: str, width: float, size: float, italic: bool = False) -> float:
        return len(self.lines_of(text, width, size, italic)) * size * LEADING

    def lines_of(self, text: str, width: float, size: float, italic: bool = False) -> list[str]:
        text = _printable(text)
        return _wrap(text, self._font_for(text, False, italic), size, width)

    def width_of(self, text: str, size: float, bold: bool = False, italic: bool = False) -> float:
        text = _printable(text)
        return pdfmetrics.stringWidth(text, self._font_for(text, bold, italic), size)

    def label(
        self,
        text: str,
        box: Box,
        size: float,
        *,
        bold: bool = False,
        italic: bool = False,
        align: str = "centre",
        ink: str = BLACK,
    ) -> None:
        """A name or a heading, halfway down `box`. It shrinks to half its size before it takes a second line."""
        fitting = size * (box.width - 1) / max(self.width_of(text, size, bold, italic), 1)
        size = max(min(size, fitting), size / 2, SMALLEST)
        self.write(text, box, size, bold=bold, italic=italic, align=align, middle=True, ink=ink)

    def write(
        self,
        text: str,
        box: Box,
        size: float,
        *,
        bold: bool = False,
        italic: bool = False,
        align: str = "left",
        middle: bool = False,
        ink: str = BLACK,
    ) -> float:
        """Set `text` in `box`, as large as fits up to `size`, and return the height that it took. Nothing is cut."""
        text = _printable(text)
        font = self._font_for(text, bold, italic)
        while len(lines := _wrap(text, font, size, box.width)) * size * LEADING > box.height:
            size -= 0.25
            if size < SMALLEST:
                raise ByHeartError(f"“{text[:40]}…” is too long to be read on a card.")
        used = len(lines) * size * LEADING
        y = box.y + (box.height - used) / 2 * middle + size * 0.98
        self.canvas.setFont(font, size)
        self.canvas.setFillColor(ink)
        for line in lines:
            spare = box.width - pdfmetrics.stringWidth(line, font, size)
            self.canvas.drawString(box.x + spare * {"left": 0, "centre": 0.5, "right": 1}[align], self.height - y, line)
            y += size * LEADING
        return used

    def line(self, x: float, y: float, to_x: float, to_y: float, weight: float = 0.6, ink: str | None = None) -> None:
        self.canvas.saveState()
        self.canvas.setLineWidth(weight)
        if ink:
            self.canvas.setStrokeColor(ink)
        self.canvas.line(x, self.height - y, to_x, self.height - to_y)
        self.canvas.restoreState()

    def frame(self, box: Box, weight: float = 0.8) -> None:
        self.canvas.setLineWidth(weight)
        self.canvas.roundRect(box.x, self.height - box.y - box.height, box.width, box.height, radius=7)

    def panel(self, box: Box, ground: str, radius: float = 5, edge: str | None = None) -> None:
        self.canvas.saveState()
        self.canvas.setFillColor(ground)
        self.canvas.setStrokeColor(edge or ground)
        self.canvas.setLineWidth(0.7)
        bottom = self.height - box.y - box.height
        self.canvas.roundRect(box.x, bottom, box.width, box.height, radius, stroke=int(bool(edge)), fill=1)
        self.canvas.restoreState()

    def shape(
        self, points: Sequence[tuple[float, float]], ink: str | None, edge: str | None = None, weight: float = 0.7
    ) -> None:
        """Filled with `ink`, outlined with `edge`, or both."""
        path = self.canvas.beginPath()
        for place, (x, y) in enumerate(points):
            (path.lineTo if place else path.moveTo)(x, self.height - y)
        path.close()
        self.canvas.saveState()
        self.canvas.setFillColor(ink or WHITE)
        self.canvas.setStrokeColor(edge or WHITE)
        self.canvas.setLineWidth(weight)
        self.canvas.setLineJoin(1)
        self.canvas.drawPath(path, stroke=int(bool(edge)), fill=int(bool(ink)))
        self.canvas.restoreState()

    @contextmanager
    def within(self, box: Box, radius: float = 5) -> Iterator[None]:
        """Whatever is drawn meanwhile stops at the edge of this panel."""
        self.canvas.saveState()
        path = self.canvas.beginPath()
        path.roundRect(box.x, self.height - box.y - box.height, box.width, box.height, radius)
        self.canvas.clipPath(path, stroke=0)
        yield
        self.canvas.restoreState()

    def picture(self, emoji: str, box: Box) -> None:
        """As large as fits, in the middle. In black and white it is a line drawing."""
        x, y, side, _ = box.square(min(box.width, box.height))
        self.canvas.drawImage(_picture(emoji, self.colour), x, self.height - y - side, side, side, mask="auto")

    def essay(self, title: str, credit: str, sections: Mapping[str, str], ink: str = BLACK) -> None:
        """A page of headed paragraphs. `ink` is for the headings, in colour."""
        page, ink = self.page, ink if self.colour else BLACK
        y = self.write(title, page, 24, bold=True, ink=ink)
        y += self.write(credit, page.rows(y, 0), 9.5) + 8
        for heading, words in sections.items():
            y += self.write(heading, page.rows(y, 0), 12, bold=True, ink=ink)
            y += self.write(words, page.rows(y, 0), 11) + 7
        self.end_page()


def abridged(words: str, most: int) -> str:
    """Their opening, if they have more letters than this."""
    return words if len(words) <= most else f"{words[:most].rsplit(' ', 1)[0]} …"


def _printable(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFC", text) if unicodedata.category(c) != "Cf")


def _wrap(text: str, font: str, size: float, width: float) -> list[str]:
    """Breaks at spaces, and inside a word only if it is wider than the line, as in a script without spaces."""
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in filter(None, paragraph.split(" ")):
            if line and pdfmetrics.stringWidth(f"{line} {word}", font, size) <= width:
                line = f"{line} {word}"
                continue
            lines += [line] if line else []
            line = ""
            for letter in word:
                if line and pdfmetrics.stringWidth(line + letter, font, size) > width:
                    lines.append(line)
                    line = ""
                line += letter
        lines.append(line)
    return lines
