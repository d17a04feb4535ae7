"""The second tab: the Bible by book and chapter."""

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Static

from trainer.core.verse_list.choosing import ChosenVerses
from trainer.core.verse_list.listing import Listing
from trainer.tui.dialogs import AskText
from trainer.tui.verses.pane import ReadingPane
from trainer.tui.verses.verse_rows import VerseRows
from trainer.tui.widgets.rows import Rows
from trainer.tui.working import ask
from verses import canon
from verses.books import BOOKS
from verses.references import Passage, parse_references
from verses.verse import Verse, VerseId


class Browse(ReadingPane):
    BINDINGS = [
        Binding("g", "go_to", "Go to"),
        Binding("c", "add_chapter", "Add chapter"),
        Binding("t", "translation", "Translation"),
        Binding("space", "begin", show=False),
    ]

    def __init__(self, id: str, listing: Listing) -> None:
        super().__init__(id, listing)
        self._books, self._chapters, self._verses = Rows("books"), Rows("chapters"), VerseRows("chapter", listing)
        self._begun: VerseId | None = None

    def compose(self) -> ComposeResult:
        with Horizontal():
            yield from (self._books, self._chapters, self._verses)
        yield Static(classes="hint")

    @on(Rows.Moved, "#chapters")
    def show(self) -> None:
        self._books.show(len(BOOKS), lambda place: Content(BOOKS[place].name))
        book = self._books.cursor + 1
        self._chapters.show(canon.chapter_count(book), lambda place: Content(f"{place + 1:3}"))
        ids, bible = self._chapter.ids, self.bible
        self._verses.show_verses(ids, bible, self._label, None if ids == self._verses.ids else 0, self._dress)
        self._verses.border_title = Content(f"{self._chapter} ({bible.name})")
        self._show_hint()

    def take_focus(self) -> None:
        self._books.focus()

    def open_at(self, id: VerseId) -> None:
        self._books.cursor, self._chapters.cursor = id.book - 1, id.chapter - 1
        self.show()
        self._verses.move_to(id.verse - 1)
        self._verses.focus()

    def step_back(self) -> bool:
        begun, self._begun = self._begun, None
        self._selection_moved()
        return begun is not None

    @property
    def _chapter(self) -> Passage:
        book = self._books.cursor + 1  # a quick key can find the chapters still those of the book before
        first = VerseId(book, min(self._chapters.cursor + 1, canon.chapter_count(book)), 1)
        return Passage(first, first._replace(verse=canon.verse_count(first.book, first.chapter)))

    @property
    def _selection(self) -> Passage:
        here = self._verses.current or self._chapter.first
        first, last = sorted([self._begun or here, here])
        return Passage(first, last)

    def _label(self, id: VerseId) -> Content:
        inside = self._begun is not None and self._selection.first <= id <= self._selection.last
        return Content.assemble(self.tick(id), (f"{'■' * inside}{id.verse} ", "bold $text-accent"))

    def _dress(self, verse: Verse) -> Content:
        inside = self._begun is not None and self._selection.first <= verse.id <= self._selection.last
        return Content.styled(verse.text, "$text-accent" if inside else "")

    @on(events.DescendantFocus)
    def _show_hint(self) -> None:
        if not self._verses.has_focus:
            hint = "↑ ↓ choose · → goes on to the chapter and the verse · ✓ is on your list"
        elif self._begun:
            hint = f"Move to the last verse. Enter adds {self._selection} · Esc cancels"
        else:
            hint = f"Enter adds {self._selection} · Space begins a passage here · ← goes back"
        self.query_one(".hint", Static).update(Content(hint))

    @on(Rows.Moved, "#books")
    def _book_moved(self) -> None:
        self._chapters.cursor, self._begun = 0, None
        self.show()

    @on(Rows.Moved, "#chapter")
    def _selection_moved(self) -> None:
        self._verses.redraw()
        self._show_hint()

    @on(Rows.Selected)
    def _selected(self, event: Rows.Selected) -> None:
        if event.rows is self._verses:
            self._add(self._selection)
        else:
            self.screen.focus_next()

    def _add(self, passage: Passage) -> None:
        self.step_back()
        self.add(ChosenVerses.of_passage(passage))

    def action_add_chapter(self) -> None:
        self._add(self._chapter)

    def action_begin(self) -> None:
        self._begun = None if self._begun else self._verses.current
        self._verses.focus()
        self._selection_moved()

    def action_go_to(self) -> None:
        self.step_back()
        question = "A book, a chapter or a verse, such as Romans 8"
        ask(self.page, AskText("Go to", question, lambda text: parse_references(text)[0].first), self.open_at)
