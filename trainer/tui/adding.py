"""Choosing what to learn: type a reference, or pick a pack."""

from collections.abc import Callable
from typing import Any, TypeVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widgets import Button, Input, OptionList, Static

from progress.players import Player
from progress.schedule.memories import memories
from progress.storage.store import Store
from progress.verse_list import Entry, entries
from trainer.core.phrasing import count
from trainer.core.recall.veil import Veil
from trainer.core.refusals import on_refusal
from trainer.core.verse_list.adding import Added, add_passages
from trainer.core.verse_list.choosing import ASK_ABOVE, ChosenVerses, NeedsPasting
from trainer.tui.base import STYLES, Dialog, Page
from trainer.tui.dialogs import Confirm
from trainer.tui.part import choose_part
from trainer.tui.working import ask, confirm, write_verses
from verses.errors import ByHeartError
from verses.packs import packs
from verses.parts import cut_to
from verses.verse import VerseId

T = TypeVar("T")
_VEILED = "Hidden, because a verse that is due has the same words."
_PREVIEWED = 12  # verses
_PAUSE_BEFORE_ERROR = 0.9  # seconds; "John 3:" is no mistake on the way to "John 3:16"


def add_choice(screen: Page[Any] | Dialog[Any], choice: ChosenVerses, then: Callable[[list[Added]], object]) -> None:
    """Put it on the current player's list, asking first if it is huge, or which words if it is a part."""
    player, verses = screen.player, len(choice.ids)
    choice.translation_for(player)  # so that its error comes before any question

    def add() -> None:
        write_verses(screen, verses, lambda own: add_passages(own, player, choice.passages, choice.translation), then)

    if part := choice.part_to_settle(screen.store, player):
        choose_part(screen, part, lambda added: then([added]))
        return
    if verses <= ASK_ABOVE:
        add()
        return
    question = f"{choice.title} is {count(verses, 'verse')}."
    if pace := player.settings.new_limit:
        question += f" At {pace} new a day, it takes {count(-(-verses // pace), 'day')} to start them all."
    confirm(screen, Confirm("That is a lot", question, "Add them all", "Go back"), add)


def _preview(store: Store, player: Player, choice: ChosenVerses) -> Content:
    """The first verses. One that is being learnt is only named: a glimpse while typing would spoil its review."""
    bible, ids = choice.translation_for(player), choice.ids
    learning = memories(store, player, ids[:_PREVIEWED])
    new = [id for id in ids[:_PREVIEWED] if id not in learning and id in bible.texts]
    texts = dict(zip(new, Veil(store, [player]).words_of(cut_to(choice.passages, map(bible.verse, new))), strict=True))
    lines = [Content.assemble((choice.title, "bold $text-accent"), f"  {count(len(ids), 'verse')}, {bible.name}")]
    for id in ids[:_PREVIEWED]:
        if id in learning:
            words = Content.styled(f"You are learning {learning[id].verse.reference} already.", "italic dim")
        elif id in texts:
            words = Content(text) if (text := texts[id]) else Content.styled(_VEILED, "italic dim")
        else:
            words = Content.styled(bible.why_missing(id), "italic dim")
        label = f"{id} " if len(choice.passages) > 1 else f"{id.verse} " if len(ids) > 1 else ""
        lines.append(Content.assemble((label, "dim"), words))
    return Content("\n").join(lines)


class PickVerses(Dialog[T]):
    """A field for a reference over the list of packs. A subclass says in `chosen` what becomes of the choice."""

    CSS_PATH = STYLES / "adding.tcss"
    HELP = """\
Type a verse (John 3:16), a part of one (Proverbs 3:5a), a passage (Psalm 23, Romans 8:1-4) or several \
(Rom 3:23; 6:23), and press Enter. \
Short names and Spanish names of books work too.

Or leave the box empty, pick a pack with the arrow keys, and press Enter.

To learn a translation that is not here, name it, as in Romans 8 (ESV), and paste its words."""
    BINDINGS = [
        Binding("up", "move(-1)", show=False),
        Binding("down", "move(1)", show=False),
    ]
    VERB = "Add"

    def body(self) -> ComposeResult:
        yield Static("Type a verse or a passage:")
        yield Input(placeholder="John 3:16   or   Psalm 23   or   Proverbs 3:5a", select_on_focus=False)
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
        self._show()

    def chosen(self, choice: ChosenVerses) -> None:
        raise NotImplementedError

    def show_typed(self, typed: str) -> str | None:
        """Preview it. May give other words for the button."""
        self.fill("#preview", _preview(self.store, self.player, ChosenVerses.typed(typed)))
        return None

    def take_typed(self, typed: str) -> None:
        self.chosen(ChosenVerses.typed(typed))

    def action_move(self, step: int) -> None:
        options = self.query_one(OptionList)
        options.highlighted = ((options.highlighted or 0) + step) % options.option_count

    @on(Input.Changed)
    @on(OptionList.OptionHighlighted)
    def _show(self) -> None:
        typed = self.query_one(Input).value.strip()
        self._complaint.stop()
        self.set_class(bool(typed), "-typing")
        what = None
        if typed:
            with on_refusal(self._complain_later):
                what = self.show_typed(typed)
        else:
            pack = packs()[self.query_one(OptionList).highlighted or 0]
            self.fill("#pack-holds", " · ".join(pack.references))
            what = f"{self.VERB} the pack “{pack.title}”"
        self.query_one(Button).label = Content(f"Enter  {what or f'{self.VERB} it'}")
        self.query_one(Button).refresh(layout=True)

    def _complain_later(self, error: ByHeartError) -> None:
        self.fill("#preview", "")
        self._complaint = self.set_timer(_PAUSE_BEFORE_ERROR, lambda: self._complain(error))

    def _complain(self, error: ByHeartError) -> None:
        self._complaint.stop()
        self.fill("#preview", Content.styled(f"✗ {error}", "bold $text-error"))

    @on(Input.Submitted)
    @on(Button.Pressed)
    def _submitted(self) -> None:
        if self.app.screen is not self:
            return
        typed = self.query_one(Input).value.strip()
        with on_refusal(self._complain if typed else lambda error: self.notify(str(error), severity="error")):
            if typed:
                self.take_typed(typed)
            else:
                self.chosen(ChosenVerses.of_pack(packs()[self.query_one(OptionList).highlighted or 0]))


class AddVersesDialog(PickVerses[list[Entry]]):
    """Adds for the current player, and closes with the entries, those that were on the list already included."""

    TITLE = "What would you like to learn?"

    def chosen(self, choice: ChosenVerses) -> None:
        add_choice(self, choice, self._added)

    def show_typed(self, typed: str) -> str | None:
        try:
            return super().show_typed(typed)
        except NeedsPasting as missing:
            choice = missing.choice
            how = f"\nBy Heart does not have the {choice.translation}, but you can paste its words."
            self.fill("#preview", Content.assemble((choice.title, "bold $text-accent"), how))
            return "Paste its words"

    def take_typed(self, typed: str) -> None:
        try:
            super().take_typed(typed)
        except NeedsPasting as missing:
            from trainer.tui.importing.paste import PasteScreen  # the list readers are slow to import

            ids = set(missing.choice.ids)
            ask(self, PasteScreen(missing.choice), lambda imported: self._pasted(ids, imported))

    def _pasted(self, ids: set[VerseId], imported: object) -> None:
        self.notify(str(imported))
        self.finish([entry for entry in entries(self.store, self.player) if ids.issuperset(entry.verses)])

    def _added(self, added: list[Added]) -> None:
        if notes := [note for each in added for note in each.notes]:
            self.notify(" ".join(notes[:3]), title="Note")
        self.finish([each.entry for each in added])
