"""Small questions that any screen may ask. Each shows users' text as text, and gives None for Escape."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widgets import Button, Input, OptionList, Static

from trainer.core.refusals import on_refusal
from trainer.tui.base import Dialog

T = TypeVar("T")


class Confirm(Dialog[bool]):
    HELP = "Press Y for yes or N for no."
    BINDINGS = [
        Binding("y", "answer(True)", "Yes"),
        Binding("n", "answer(False)", "No"),
        Binding("left,right", "app.focus_next", "Move", show=False),
    ]

    def __init__(self, title: str, question: str | Content, yes: str = "Yes", no: str = "No") -> None:
        super().__init__(title)
        self._question, self._labels = question, (yes, no)

    def body(self) -> ComposeResult:
        yield Static(Content.assemble(self._question), classes="dialog-words")
        with HorizontalGroup(classes="buttons"):
            yield Button(Content(f"Y {self._labels[0]}"), "primary", id="yes", compact=True)
            yield Button(Content(f"N {self._labels[1]}"), id="no", compact=True)

    @on(Button.Pressed)
    def _pressed(self, event: Button.Pressed) -> None:
        self.finish(event.button.id == "yes")

    def action_answer(self, yes: bool) -> None:
        self.finish(yes)


class ConfirmLoss(Confirm):
    """For a yes that cannot be undone. One Enter too many says no."""

    AUTO_FOCUS = "#no"


class Choose(Dialog[T]):
    """Pick one of several labelled values, starting `at` this one."""

    HELP = "Pick one with the arrow keys and Enter, or click it."

    def __init__(
        self, title: str, choices: Sequence[tuple[str | Content, T]], intro: str | Content = "", at: int = 0
    ) -> None:
        super().__init__(title)
        self._choices, self._intro, self._at = choices, intro, at

    def body(self) -> ComposeResult:
        if self._intro:
            yield Static(Content.assemble(self._intro), classes="dialog-words")
        yield OptionList(
            *(Content.assemble(label) for label, _ in self._choices), compact=True, classes="dialog-scroll"
        )

    def on_mount(self) -> None:
        self.query_one(OptionList).highlighted = self._at

    @on(OptionList.OptionSelected)
    def _selected(self, event: OptionList.OptionSelected) -> None:
        self.finish(self._choices[event.option_index][1])


class AskText(Dialog[T]):
    """Ask for a line of text. `accept` turns it into the result, or raises `ByHeartError`, which is shown."""

    HELP = "Type your answer and press Enter."

    def __init__(self, title: str, question: str, accept: Callable[[str], T], value: str = "") -> None:
        super().__init__(title)
        self._question, self._accept, self._value = question, accept, value

    def body(self) -> ComposeResult:
        yield Static(Content(self._question))
        yield Input(self._value)
        yield Static(classes="error")

    @on(Input.Submitted)
    def _submitted(self, event: Input.Submitted) -> None:
        with on_refusal(lambda error: self.fill(".error", str(error))):
            self.finish(self._accept(event.value))
