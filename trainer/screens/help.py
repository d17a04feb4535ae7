"""A screen's help text, and its keys."""

from collections.abc import Mapping

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from trainer.screens.base import Dialog


class HelpDialog(Dialog[None]):
    BINDINGS = [Binding("f1,question_mark,enter", "back", "Close", show=False)]

    def __init__(self, title: str, words: str, keys: Mapping[str, str]) -> None:
        super().__init__(f"Help: {title}")
        self._words, self._keys = words, keys

    def body(self) -> ComposeResult:
        keys = [Content.assemble((f"{key:>8}", "bold $text-accent"), f"  {does}") for does, key in self._keys.items()]
        with VerticalScroll(classes="dialog-scroll"):
            yield Static(Content("\n").join([Content(f"{self._words}\n"), *keys]))
