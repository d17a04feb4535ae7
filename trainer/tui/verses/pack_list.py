"""The fourth tab: the packs, and the verses of each."""

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Static

from trainer.core.phrasing import count
from trainer.core.verse_list.choosing import ChosenVerses
from trainer.core.verse_list.listing import Listing
from trainer.tui.verses.pane import ReadingPane
from trainer.tui.verses.verse_rows import VerseRows
from trainer.tui.widgets.rows import Rows
from verses.packs import packs
from verses.references import Passage


class PackList(ReadingPane):
    BINDINGS = [Binding("t", "translation", "Translation")]

    def __init__(self, id: str, listing: Listing) -> None:
        super().__init__(id, listing)
        self._packs, self._verses = Rows("packs"), VerseRows("pack", listing)
        self._choices: list[ChosenVerses] = []

    def compose(self) -> ComposeResult:
        with Horizontal():
            yield from (self._packs, self._verses)
        yield Static(id="about")
        yield Static(classes="hint")

    def take_focus(self) -> None:
        self._packs.focus()

    @on(Rows.Moved, "#packs")
    def show(self) -> None:
        self._choices = self._choices or [ChosenVerses.of_pack(pack) for pack in packs()]
        self._packs.show(len(self._choices), self._row)
        pack, ids = packs()[self._packs.cursor], self._choices[self._packs.cursor].ids
        self._verses.show_verses(ids, self.bible, self.referred, None if ids == self._verses.ids else 0)
        self._verses.border_title = Content(f"{pack.title}: {count(len(ids), 'verse')} ({self.bible.name})")
        self.query_one("#about", Static).update(Content(pack.about))
        self._show_hint()

    def _row(self, place: int) -> Content:
        choice = self._choices[place]
        held = all(id in self.listing.memories for id in choice.ids)
        return Content.assemble(choice.title, (" ✓" if held else "", "bold $text-success"))

    @property
    def _passage(self) -> Passage:
        """The pack's passage that holds the verse at the cursor."""
        here = self._verses.ids[self._verses.cursor]
        passages = self._choices[self._packs.cursor].passages
        return next((each for each in passages if each.first <= here <= each.last), Passage.of(here))

    @on(Rows.Moved, "#pack")
    @on(events.DescendantFocus)
    def _show_hint(self) -> None:
        if self._verses.has_focus and self._verses.ids:
            hint = f"Enter adds only {self._passage} · ← goes back to the packs"
        else:
            hint = "Enter adds the whole pack · → picks one verse of it · ✓ is on your list"
        self.query_one(".hint", Static).update(Content(hint))

    @on(Rows.Selected)
    def _selected(self, event: Rows.Selected) -> None:
        whole = event.rows is self._packs
        self.add(self._choices[self._packs.cursor] if whole else ChosenVerses.of_passage(self._passage))
