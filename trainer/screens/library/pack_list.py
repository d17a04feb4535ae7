"""The fourth tab: the packs, and the verses of each."""

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.content import Content
from textual.widgets import Static

from trainer.phrasing import count
from trainer.screens.library.choosing import Choice
from trainer.screens.library.pane import ReadingPane
from trainer.screens.library.shelf import Shelf
from trainer.screens.library.verse_rows import VerseRows
from trainer.widgets.rows import Rows
from verses.packs import packs
from verses.references import Passage


class PackList(ReadingPane):
    BINDINGS = [Binding("t", "translation", "Translation"), Binding("v", "unveil", show=False)]

    def __init__(self, id: str, shelf: Shelf) -> None:
        super().__init__(id, shelf)
        self._packs, self._verses = Rows("packs"), VerseRows("pack", shelf)
        self._choices: list[Choice] = []

    def compose(self) -> ComposeResult:
        with Horizontal():
            yield from (self._packs, self._verses)
        yield Static(id="about")
        yield Static(classes="hint")

    def take_focus(self) -> None:
        self._packs.focus()

    @on(Rows.Moved, "#packs")
    def show(self) -> None:
        self._choices = self._choices or [Choice.of_pack(pack) for pack in packs()]
        self._packs.show(len(self._choices), self._row)
        pack, ids = packs()[self._packs.cursor], self._choices[self._packs.cursor].ids
        self._verses.show_verses(ids, self.bible, self.referred, None if ids == self._verses.ids else 0)
        self._verses.border_title = Content(f"{pack.title}: {count(len(ids), 'verse')} ({self.bible.name})")
        self.query_one("#about", Static).update(Content(pack.about))
        self._show_hint()

    def _row(self, place: int) -> Content:
        choice = self._choices[place]
        held = all(id in self.shelf.memories for id in choice.ids)
        return Content.assemble(choice.title, (" ✓" if held else "", "bold $text-success"))

    @property
    def _passage(self) -> Passage:
        """The pack's passage that holds the verse at the cursor."""
        here = self._verses.ids[self._verses.cursor]
        passages = self._choices[self._packs.cursor].passages
        return next((each for each in passages if each.first <= here <= each.last), Passage.of(here))

    @on(Rows.Moved, "#pack")
    def _show_hint(self) -> None:
        if self._verses.has_focus and self._verses.ids:
            hint = f"Enter adds only {self._passage} · ← goes back to the packs"
        else:
            hint = "Enter adds the whole pack · → picks one verse of it · ✓ is on your list"
        self.query_one(".hint", Static).update(Content(hint))

    def on_descendant_focus(self) -> None:
        self._show_hint()

    @on(Rows.Selected)
    def _selected(self, event: Rows.Selected) -> None:
        choice = self._choices[self._packs.cursor] if event.rows is self._packs else Choice.of_passage(self._passage)
        self.add(Choice(choice.title, choice.passages, self.bible.name))

    def action_unveil(self) -> None:
        self._verses.action_unveil()
