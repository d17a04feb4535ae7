"""What the four tabs of the Verses screen have in common."""

from typing import Any, cast

from textual.containers import Vertical
from textual.content import Content
from textual.message import Message

from trainer.adding import Added
from trainer.bibles import open_translation, translation_titles
from trainer.phrasing import count
from trainer.screens.base import Page
from trainer.screens.dialogs import Choose
from trainer.screens.library.add import add_choice
from trainer.screens.library.choosing import Choice
from trainer.screens.library.shelf import Shelf
from trainer.screens.working import ask
from verses.bible import Translation, kjv
from verses.errors import ByHeartError
from verses.verse import VerseId


def choose_translation(title: str, intro: str = "") -> Choose[str]:
    return Choose(title, [(f"{name:10} {about}", name) for name, about in translation_titles().items()], intro)


def said_of(added: list[Added]) -> str:
    new = [each.entry for each in added if each.new]
    if not new:
        return "That is on your list already."
    what = new[0].reference if len(new) == 1 else count(sum(len(entry.verses) for entry in new), "verse")
    return " ".join([f"Added {what}.", *[note for each in added for note in each.notes][:3]])


class Pane(Vertical):
    class Changed(Message):
        """The player's list is no longer as the shelf has it."""

    def __init__(self, id: str, shelf: Shelf) -> None:
        super().__init__(id=id)
        self.shelf = shelf

    @property
    def page(self) -> Page[Any]:
        return cast("Page[Any]", self.screen)

    def show(self) -> None:
        """Draw from the shelf."""
        raise NotImplementedError

    def take_focus(self) -> None:
        raise NotImplementedError

    def step_back(self) -> bool:
        """Undo a selection or a filter, if there is one, for Escape."""
        return False

    def add(self, choice: Choice) -> None:
        try:
            add_choice(self.page, choice, self._added)
        except ByHeartError as error:
            self.app.notify(str(error), severity="error")

    def _added(self, added: list[Added]) -> None:
        self.app.notify(said_of(added), timeout=3)
        self.post_message(self.Changed())

    def tick(self, id: VerseId) -> Content:
        return Content.styled("✓" if id in self.shelf.memories else "", "bold $text-success")

    def referred(self, id: VerseId) -> Content:
        return Content.assemble(self.tick(id), (f"{id} ", "bold $text-accent"))


class ReadingPane(Pane):
    """A tab that shows a translation: the player's, until T picks another."""

    _name_chosen: str | None = None

    @property
    def bible(self) -> Translation:
        try:
            return open_translation(self._name_chosen or self.shelf.player.settings.translation)
        except ByHeartError as error:
            self._name_chosen = kjv().name
            self.app.notify(f"{error} This is the KJV.", severity="warning")
            return kjv()

    def action_translation(self) -> None:
        ask(self.page, choose_translation("Read in"), self.read_in)

    def read_in(self, name: str) -> None:
        self._name_chosen = name
        self.show()
