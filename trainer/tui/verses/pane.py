"""What the four tabs of the Verses screen have in common."""

from dataclasses import replace
from typing import Any, cast

from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content

from progress.verse_list import Entry
from trainer.core.phrasing import count
from trainer.core.translations.bibles import open_translation, translation_titles
from trainer.core.verse_list.adding import Added
from trainer.core.verse_list.choosing import ChosenVerses
from trainer.core.verse_list.listing import Listing
from trainer.tui.adding import add_choice
from trainer.tui.base import Page
from trainer.tui.dialogs import Choose
from trainer.tui.verses.verse_rows import VerseRows
from trainer.tui.working import ask
from verses.bible import Translation, kjv
from verses.errors import ByHeartError
from verses.verse import VerseId


def choose_translation(title: str) -> Choose[str]:
    return Choose(title, [(f"{name:10} {about}", name) for name, about in translation_titles().items()])


def said_of(added: list[Added]) -> str:
    new = [each.entry for each in added if each.new]
    notes = [note for each in added for note in each.notes][:3]
    if not new:
        return " ".join(notes if any(each.changed for each in added) else ["That is on your list already.", *notes])
    what = new[0].reference if len(new) == 1 else count(sum(len(entry.verses) for entry in new), "verse")
    return " ".join([f"Added {what}.", *notes])


class Pane(Vertical):
    def __init__(self, id: str, listing: Listing) -> None:
        super().__init__(id=id)
        self.listing = listing
        self.go_to: Entry | None = None

    @property
    def page(self) -> Page[Any]:
        return cast("Page[Any]", self.screen)

    def show(self) -> None:
        """Draw from the listing."""
        raise NotImplementedError

    def changed(self, go_to: Entry | None = None) -> None:
        """The player's list is no longer as the listing has it."""
        self.go_to = go_to
        self.listing.reload()
        self.show()

    def take_focus(self) -> None:
        raise NotImplementedError

    def step_back(self) -> bool:
        """Undo a selection or a filter, if there is one, for Escape."""
        return False


class ReadingPane(Pane):
    """A tab that shows a translation: the player's, until T picks another."""

    BINDINGS = [Binding("v", "unveil", show=False)]
    _name_chosen: str | None = None

    @property
    def bible(self) -> Translation:
        try:
            return open_translation(self._name_chosen or self.listing.player.settings.translation)
        except ByHeartError as error:
            self._name_chosen = kjv().name
            self.app.notify(f"{error} This is the KJV.", severity="warning")
            return kjv()

    def action_translation(self) -> None:
        ask(self.page, choose_translation("Read in"), self.read_in)

    def read_in(self, name: str) -> None:
        self._name_chosen = name
        self.show()

    def add(self, choice: ChosenVerses) -> None:
        try:
            add_choice(self.page, replace(choice, translation=self.bible.name), self._added)
        except ByHeartError as error:
            self.app.notify(str(error), severity="error")

    def _added(self, added: list[Added]) -> None:
        self.app.notify(said_of(added), timeout=3)
        self.changed()

    def tick(self, id: VerseId) -> Content:
        return Content.styled("✓" if id in self.listing.memories else "", "bold $text-success")

    def referred(self, id: VerseId) -> Content:
        return Content.assemble(self.tick(id), (f"{id} ", "bold $text-accent"))

    def action_unveil(self) -> None:
        self.query_one(VerseRows).action_unveil()
