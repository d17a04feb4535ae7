"""Choosing how much of a verse to learn: a lettered part, any run of its words, or all of it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup, VerticalScroll
from textual.content import Content
from textual.style import Style
from textual.widgets import Button, Static

from progress.schedule.memories import memories
from progress.verse_list import Entry
from trainer.core.phrasing import count
from trainer.core.recall.veil import Veil
from trainer.core.verse_list.adding import STARTS_AGAIN, Added, add_part
from trainer.core.verse_list.cutting import Cut
from trainer.tui.base import STYLES, Dialog, Page
from trainer.tui.dialogs import Choose, Confirm
from trainer.tui.working import ask, confirm
from verses.phrases import excerpt
from verses.verse import Verse

_KEYS = {"a": "a", "b": "b", "c": "c", "w": ""}  # and the part that each chooses


class PartDialog(Dialog[Verse]):
    """Closes with the wording that was chosen, and saves nothing."""

    CSS_PATH = STYLES / "adding.tcss"
    TITLE = "Which words?"
    HELP = """\
The bright words between the brackets are the ones to learn. A is the verse up to its main pause, B is the rest, \
C is the last of three parts, and W is the whole verse.

← and → move the yellow bracket by a word, and Tab takes the other bracket. A click moves the nearer one.

Other words start the verse’s schedule again, since there is something new to learn. Its history is kept."""
    BINDINGS = [
        Binding("enter", "save", "Learn these words"),
        Binding("left", "move(-1)", show=False),
        Binding("right", "move(1)", show=False),
        Binding("tab,shift+tab,up,down", "other_end", "The other bracket"),
        *(Binding(f"{key},{key.upper()}", f"choose('{letter}')", show=False) for key, letter in _KEYS.items()),
    ]

    def __init__(self, cut: Cut) -> None:
        super().__init__()
        self.cut, self._at_start = cut, cut.span.start > 0

    def body(self) -> ComposeResult:
        yield Static(id="name")
        with VerticalScroll(can_focus=False):
            yield Static(id="verse")
        yield Static("← → move the yellow bracket · Tab takes the other one", classes="quiet")
        yield Static(id="cost")
        with HorizontalGroup(classes="buttons"):
            yield self._button("Enter  Learn it", "save", "primary")
            for key, letter in _KEYS.items():
                if letter in self.cut.choices:
                    yield self._button(
                        f"{key.upper()} {f'Part {letter}' if letter else 'Whole'}", f"choose('{letter}')"
                    )

    @staticmethod
    def _button(label: str, action: str, variant: Any = "default") -> Button:
        button = Button(label, variant, compact=True, action=f"screen.{action}")
        button.can_focus = False
        return button

    def on_mount(self) -> None:
        Veil(self.store, [self.player]).seen([self.cut.whole])
        self._show(self.cut)

    def _show(self, cut: Cut) -> None:
        self.cut = cut
        size = f"{len(cut.span)} of {count(cut.size, 'word')}" if cut.verse.part else "the whole verse"
        self.fill("#name", Content.assemble((cut.verse.reference, "bold $text-accent"), f"  {size}"))
        self.fill("#verse", Content(" ").join(map(self._word, range(cut.size))))
        self.fill("#cost", f"! These are other words. {STARTS_AGAIN}" if cut.restarts else "")

    def _word(self, place: int) -> Content:
        span, brackets = self.cut.span, {True: "bold reverse $text-accent", False: "bold"}
        return Content.assemble(
            ("[" * (place == span[0]), brackets[self._at_start]),
            (excerpt(self.cut.whole.text, range(place, place + 1)), "bold $text-success" if place in span else "dim"),
            ("]" * (place == span[-1]), brackets[not self._at_start]),
        ).stylize(Style.from_meta({"word": place}))

    def action_move(self, step: int) -> None:
        self._show(self.cut.moved(start=step) if self._at_start else self.cut.moved(end=step))

    def action_other_end(self) -> None:
        self._at_start = not self._at_start
        self._show(self.cut)

    def action_choose(self, letter: str) -> None:
        cut = self.cut.choosing(letter)
        self._at_start = cut.span.start > 0
        self._show(cut)

    def on_click(self, event: events.Click) -> None:
        if (place := event.style.meta.get("word")) is not None:
            first, last = self.cut.span[0], self.cut.span[-1]
            self._at_start = place - first < last - place or place < first
            self.action_move(place - (first if self._at_start else last))

    def action_save(self) -> None:
        self.finish(self.cut.verse)


def choose_part(screen: Page[Any] | Dialog[Any], verse: Verse, then: Callable[[Added], object]) -> None:
    """Open on these words, and learn those that are chosen. A due verse is shown only if the learner agrees."""
    store, player = screen.store, screen.player
    cut = Cut.at(store, player, verse)

    show = partial(ask, screen, PartDialog(cut), lambda chosen: then(add_part(store, player, chosen)))
    if Veil(store, [player]).spoils(cut.whole):
        question = "These words are due. Once you have seen them, reciting them is no review for two hours."
        confirm(screen, Confirm(str(verse.id), question, "Show them", "Go back"), show)
    else:
        show()


def change_part(page: Page[Any], chosen: list[Entry], then: Callable[[], object]) -> None:
    """Of a passage, either end may be cut, and a part within it may be made whole."""

    def changed(added: Added) -> None:
        for note in added.notes:
            page.app.notify(note)
        then()

    entry, *others = chosen
    if others:
        page.app.notify("Verses are cut one at a time. Esc clears the marks.")
        return
    learning = memories(page.store, page.player, entry.verses)
    ends = (entry.verses[0], entry.verses[-1])
    verses = [memory.verse for id, memory in sorted(learning.items()) if id in ends or memory.verse.part]
    if len(verses) == 1:
        choose_part(page, verses[0], changed)
    elif verses:
        which = Choose("Which verse?", [(verse.reference, verse) for verse in verses])
        ask(page, which, lambda verse: choose_part(page, verse, changed))
