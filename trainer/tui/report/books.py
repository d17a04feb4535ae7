"""A map of the 66 books."""

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from progress.reports.report import Report
from progress.reports.selection import Selection
from progress.reports.standings import VerseStanding, count_levels, middle_level
from trainer.core.phrasing import count
from trainer.reports.sentences import TESTAMENTS
from trainer.tui.report.charts import (
    LEVEL_COLOURS,
    LEVEL_MARKS,
    QUIET,
    STRONG,
    Lines,
    cell,
    level_key,
    level_mix,
    line,
)
from trainer.tui.report.widgets import Graph, ReportTab
from verses.books import BOOKS, BibleBook
from verses.verse import VerseId

_ACROSS = 6


class Books(ReportTab, can_focus=True):
    BINDINGS = [
        Binding("up", "move(-1)", show=False),
        Binding("down", "move(1)", show=False),
        Binding("enter", "open", "Open"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._books: dict[int, list[VerseStanding]] = {}
        self._current = 0
        self._rows: dict[int, tuple[BibleBook, ...]] = {}  # the books on each line of the map, as last drawn

    def compose(self) -> ComposeResult:
        yield Static(level_key(), classes="intro")
        yield Graph(id="map")
        yield Static(id="book")

    def show(self, report: Report) -> None:
        self._books = report.books
        self._move_to(self._current if self._current in self._books else next(iter(self._books), 0))

    def _move_to(self, book: int) -> None:
        self._current = book
        said = Content("No verses yet.")
        if verses := self._books.get(book):
            name = f"{BOOKS[book - 1].name}: {count(len(verses), 'verse')}  "
            said = line((name, "bold"), level_mix(count_levels(verses), 16), ("  ↑↓ other books", QUIET))
        self.query_one("#book", Static).update(said)
        self.query_one(Graph).show(self._draw)

    def _draw(self, width: int, height: int) -> Lines:
        lines: Lines = []
        self._rows = {}
        for name, books in TESTAMENTS.items():
            begun = sum(book.number in self._books for book in books)
            lines.append(line((name, STRONG), (f"  verses from {begun} of {len(books)} books", QUIET)))
            for start in range(0, len(books), _ACROSS):
                row = self._rows[len(lines)] = books[start : start + _ACROSS]
                lines += [line(*(self._tile(book, width // _ACROSS) for book in row)), *[Content()] * (height >= 28)]
            lines.append(Content())
        return lines

    def _tile(self, book: BibleBook, width: int) -> Content:
        verses = self._books.get(book.number)
        number = f"({len(verses)})" if verses else ""  # a bare number would read as a chapter
        name = book.name if len(f"  {book.name} {number} ") <= width + (not verses) else book.osis
        if not verses:
            return cell(f"  {name}", width, f"{QUIET} dim")
        level = middle_level(verses)
        label = line(name, " ", (number, LEVEL_COLOURS[level])).stylize("bold")
        if book.number == self._current:
            label = line((label.plain, "bold reverse"))
        return cell(line((LEVEL_MARKS[level], LEVEL_COLOURS[level]), " ", label), width)

    def listed(self) -> list[VerseId]:
        return [verse.id for verse in self._books.get(self._current, [])]

    def action_move(self, step: int) -> None:
        if books := list(self._books):
            self._move_to(books[(books.index(self._current) + step) % len(books)])

    def action_open(self) -> None:
        if self._current:
            self.page.list_verses(Selection("book", book=self._current))

    def on_click(self, event: events.Click) -> None:
        chart = self.query_one(Graph)
        x, y = event.screen_offset - chart.content_region.offset
        row, place = self._rows.get(y, ()), x // max(chart.size.width // _ACROSS, 1)
        if 0 <= place < len(row) and row[place].number in self._books:
            self._move_to(row[place].number)
            self.action_open()
