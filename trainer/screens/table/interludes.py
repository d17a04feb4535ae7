"""The screens that come between moves: a recall, passing the keyboard, and something to read."""

from collections.abc import Sequence

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup, VerticalScroll
from textual.content import Content
from textual.widgets import Button, Static

from trainer.recitation import Recitation
from trainer.screens.base import STYLES, Dialog, Page
from trainer.widgets.recall import RECALL_HELP, RecallBox


class RecallScreen(Page[bool]):
    """Covers the table, so that no card or line of the log can give the answer away. True once it is answered."""

    CSS_PATH = STYLES / "table.tcss"
    AUTO_FOCUS = "AnswerField"
    HELP = f"{RECALL_HELP}\n\nThere is no next-word help when the game depends on the answer."

    def __init__(self, title: str, stakes: str | Content, recitation: Recitation, can_overrule: bool) -> None:
        super().__init__()
        self.title = title
        self._stakes, self._recitation, self._can_overrule = stakes, recitation, can_overrule

    def body(self) -> ComposeResult:
        yield Static(Content.assemble(self._stakes), id="stakes")
        yield RecallBox(can_overrule=self._can_overrule)

    def on_mount(self) -> None:
        assert self._recitation.player is not None
        self.set_heading(self.title or "", self._recitation.player.name)
        self.query_one(RecallBox).ask(self._recitation)

    @on(RecallBox.Finished)
    def _finished(self) -> None:
        self.finish(True)


class Handover(Page[bool]):
    """Hides the table until the right person has the keyboard. True when they have."""

    CSS_PATH = STYLES / "table.tcss"
    TITLE = "Pass the keyboard"
    HELP = "Hands are secret. Give the keyboard to the player named, and look away until they have finished."

    def __init__(self, name: str, news: Sequence[str]) -> None:
        super().__init__()
        self._whose, self._news = name, news

    def body(self) -> ComposeResult:
        yield Static(
            Content.assemble(
                "Pass the keyboard to ", (self._whose, "bold $text-accent"), ".\nEveryone else: no peeking!"
            ),
            id="whose",
        )
        with HorizontalGroup(classes="buttons"):
            yield Button(Content(f"Enter: I am {self._whose}"), "primary", compact=True)
        yield Static(Content("\n".join(self._news)), id="news")

    def on_mount(self) -> None:
        self.set_heading("Pass the keyboard", self._whose)

    @on(Button.Pressed)
    def _ready(self) -> None:
        self.finish(True)


class Notice(Dialog[bool]):
    """Something to read. True for its button or Enter."""

    HELP = "Read it, then press Enter. ↑ and ↓ scroll."
    BINDINGS = [Binding("enter", "accept", "Go on")]

    def __init__(self, title: str, words: Content, button: str = "OK", from_end: bool = False) -> None:
        super().__init__(title)
        self._words, self._button, self._from_end = words, button, from_end

    def body(self) -> ComposeResult:
        with VerticalScroll(classes="dialog-scroll dialog-words"):
            yield Static(self._words)
        with HorizontalGroup(classes="buttons"):
            yield Button(Content(f"Enter: {self._button}"), "primary", compact=True)

    def on_mount(self) -> None:
        if self._from_end:
            self.query_one(VerticalScroll).scroll_end(animate=False)

    @on(Button.Pressed)
    def action_accept(self) -> None:
        self.finish(True)
