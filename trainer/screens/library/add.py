"""Choosing what to learn: type a reference, or pick a pack."""

from collections.abc import Callable
from typing import Any, TypeVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widgets import Button, Input, OptionList, Static

from progress.library import Entry
from progress.store import StorageError
from trainer.adding import Added, add_passages
from trainer.phrasing import count
from trainer.screens.base import STYLES, Dialog, Page
from trainer.screens.dialogs import Confirm
from trainer.screens.library.choosing import ASK_ABOVE, Choice, preview
from trainer.screens.working import ask, write_verses
from verses.errors import ByHeartError
from verses.packs import packs

T = TypeVar("T")
_PAUSE_BEFORE_ERROR = 0.9  # seconds; "John 3:" is no mistake on the way to "John 3:16"


def add_choice(screen: Page[Any] | Dialog[Any], choice: Choice, then: Callable[[list[Added]], object]) -> None:
    """Put it on the current player's list, asking first if it is huge."""
    player, verses = screen.player, len(choice.ids)
    choice.translation_for(player)  # so that its error comes before any question

    def add(agreed: bool = True) -> None:
        if agreed:
            write_verses(
                screen, verses, lambda store: add_passages(store, player, choice.passages, choice.translation), then
            )

    if verses <= ASK_ABOVE:
        add()
        return
    question = f"{choice.title} is {count(verses, 'verse')}."
    if pace := player.settings.new_limit:
        question += f" At {pace} new a day, it takes {count(-(-verses // pace), 'day')} to start them all."
    ask(screen, Confirm("That is a lot", question, "Add them all", "Go back"), add)


class PickVerses(Dialog[T]):
    """A field for a reference over the list of packs. A subclass says in `chosen` what becomes of the choice."""

    CSS_PATH = STYLES / "adding.tcss"
    HELP = """\
Type a verse (John 3:16), a passage (Psalm 23, Romans 8:1-4) or several (Rom 3:23; 6:23), and press Enter. \
Short names and Spanish names of books work too.

Or leave the box empty, pick a pack with the arrow keys, and press Enter.

To learn a translation that is not here, add the verse, then press E on it in Verses and paste your own wording."""
    BINDINGS = [
        Binding("up", "move(-1)", show=False),
        Binding("down", "move(1)", show=False),
    ]
    VERB = "Add"

    def body(self) -> ComposeResult:
        yield Static("Type a verse or a passage:")
        yield Input(placeholder="John 3:16   or   Psalm 23", select_on_focus=False)
        yield Static("Or pick a pack with ↑ and ↓:", classes="for-packs")
        width = max(len(pack.title) for pack in packs()) + 2
        labels = (Content.assemble((f" {pack.title:{width}}", "bold"), pack.about) for pack in packs())
        options = OptionList(*labels, compact=True, classes="for-packs")
        options.can_focus = False
        yield options
        yield Static(id="pack-holds", classes="for-packs quiet")
        yield Static(id="preview")
        with HorizontalGroup(classes="buttons"):
            yield Button("", "primary", compact=True)

    def on_mount(self) -> None:
        self._complaint = self.set_timer(_PAUSE_BEFORE_ERROR)
        self._show("")

    def chosen(self, choice: Choice) -> None:
        raise NotImplementedError

    def action_move(self, step: int) -> None:
        options = self.query_one(OptionList)
        options.highlighted = ((options.highlighted or 0) + step) % options.option_count

    @on(Input.Changed)
    @on(OptionList.OptionHighlighted)
    def _changed(self) -> None:
        self._show(self.query_one(Input).value.strip())

    def _show(self, typed: str) -> None:
        self._complaint.stop()
        self.set_class(bool(typed), "-typing")
        what = "it"
        if typed:
            try:
                self._say(preview(self.store, self.player, Choice.typed(typed)))
            except StorageError:
                raise
            except ByHeartError as error:
                self._say(Content(""))
                complaint = _complaint(error)
                self._complaint = self.set_timer(_PAUSE_BEFORE_ERROR, lambda: self._say(complaint))
        else:
            pack = packs()[self.query_one(OptionList).highlighted or 0]
            self.query_one("#pack-holds", Static).update(Content(" · ".join(pack.references)))
            what = f"the pack “{pack.title}”"
        self.query_one(Button).label = Content(f"Enter  {self.VERB} {what}")
        self.query_one(Button).refresh(layout=True)

    def _say(self, words: Content) -> None:
        self.query_one("#preview", Static).update(words)

    @on(Input.Submitted)
    @on(Button.Pressed)
    def _submitted(self) -> None:
        if self.app.screen is not self:
            return
        typed = self.query_one(Input).value.strip()
        try:
            pack = packs()[self.query_one(OptionList).highlighted or 0]
            self.chosen(Choice.typed(typed) if typed else Choice.of_pack(pack))
        except StorageError:
            raise
        except ByHeartError as error:
            self._complaint.stop()
            if typed:
                self._say(_complaint(error))
            else:
                self.notify(str(error), severity="error", markup=False)


def _complaint(error: ByHeartError) -> Content:
    return Content.styled(f"✗ {error}", "bold $text-error")


class AddVersesDialog(PickVerses[list[Entry]]):
    """Adds for the current player, and closes with the entries, those that were on the list already included."""

    TITLE = "What would you like to learn?"

    def chosen(self, choice: Choice) -> None:
        add_choice(self, choice, self._added)

    def _added(self, added: list[Added]) -> None:
        if notes := [note for each in added for note in each.notes]:
            self.notify(" ".join(notes[:3]), title="Left out", markup=False)
        self.finish([each.entry for each in added])
