"""The third tab: searching the Bible's words."""

from dataclasses import dataclass

from textual import events, on, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.message import Message
from textual.widgets import Input, Static

from trainer.core.phrasing import count
from trainer.core.translations.search import Query, SearchResults, search
from trainer.core.verse_list.choosing import ChosenVerses
from trainer.core.verse_list.listing import Listing
from trainer.tui.verses.pane import ReadingPane
from trainer.tui.verses.verse_rows import VerseRows
from trainer.tui.widgets.rows import Rows
from verses.bible import Translation
from verses.errors import ByHeartError
from verses.references import Passage, parse_references
from verses.verse import Verse, VerseId

_INVITATION = 'Type words that you remember. "Quotation marks" find an exact phrase.'


def _referred_to(typed: str) -> SearchResults | None:
    """A reference needs a number here, since "job" and "mark" are words."""
    try:
        passages = parse_references(typed) if any(map(str.isdigit, typed)) else []
    except ByHeartError:
        return None
    return SearchResults([id for passage in passages for id in passage.ids]) if passages else None


class _Results(VerseRows):
    BINDINGS = [Binding("c", "context", "See in its chapter"), Binding("slash,s", "to_field", "New search")]

    def action_move(self, step: int) -> None:
        if step == -1 and self.cursor == 0:
            self.action_to_field()
        super().action_move(step)

    def action_to_field(self) -> None:
        self.screen.set_focus(self.screen.query_one("#query"))

    def action_context(self) -> None:
        if self.current:
            self.post_message(Find.ContextWanted(self.current))


class Find(ReadingPane):
    BINDINGS = [Binding("down", "to_results", show=False), Binding("t,ctrl+t", "translation", "Translation")]

    @dataclass
    class ContextWanted(Message):
        id: VerseId

    def __init__(self, id: str, listing: Listing) -> None:
        super().__init__(id, listing)
        self._field, self._results = Input(placeholder="Words to find", id="query"), _Results("results", listing)
        self._asked: tuple[str, Translation] | None = None
        self._busy = False
        self._summary = _INVITATION

    def compose(self) -> ComposeResult:
        yield self._field
        yield self._results
        yield Static(classes="hint")

    def take_focus(self) -> None:
        self.screen.set_focus(self._field)

    @on(Input.Changed)
    def show(self) -> None:
        """One search runs at a time; when it ends, whatever the field holds by then is searched for."""
        wanted = (self._field.value.strip(), self.bible)
        self._field.border_title = Content(f"Search the {wanted[1].name}")
        self._results.ask_again()
        if wanted != self._asked and not self._busy:
            self._asked, self._busy = wanted, True
            self._search(*wanted)
        self._show_hint()

    @work(thread=True)
    def _search(self, typed: str, bible: Translation) -> None:
        try:
            self.call_later(self._answered, typed, bible, _referred_to(typed) or search(bible, Query.of(typed)))
        except ByHeartError as error:
            self.call_later(self._answered, typed, bible, SearchResults([]), str(error))

    def _answered(self, typed: str, bible: Translation, found: SearchResults, error: str = "") -> None:
        self._busy = False
        if (typed, bible) == (self._field.value.strip(), self.bible):
            query = Query.of(typed)

            def dress(verse: Verse) -> Content:
                text = Content(verse.text)
                for start, end in query.spans(verse.text):
                    text = text.stylize("bold underline", start, end)
                return text

            self._results.show_verses(found.ids, bible, self.referred, 0, dress)
            if found.ids:
                self._summary = "No verse has it all; the nearest" if found.loose else count(len(found.ids), "verse")
            else:
                self._summary = error or ("No verse has those words." if typed else _INVITATION)
        self.show()

    @on(Rows.Moved)
    @on(events.DescendantFocus)
    def _show_hint(self) -> None:
        hint = self._summary
        if self._busy and self._field.value:
            hint = "Searching…"
        elif here := self._results.current:
            hint += f" · Enter adds {here}" if self._results.has_focus else " · ↓ goes to them"
        self.query_one(".hint", Static).update(Content(hint))

    @on(Input.Submitted)
    def action_to_results(self) -> None:
        self._results.focus()

    @on(Rows.Selected)
    def _selected(self) -> None:
        if here := self._results.current:
            self.add(ChosenVerses.of_passage(Passage.of(here)))
