"""A list of settings, each turned through its values with the arrow keys, Enter or a click."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from textual import on
from textual.binding import Binding
from textual.content import Content
from textual.widgets import OptionList, Static


@dataclass(frozen=True)
class ChoiceRow:
    """`choices` maps each value to its label, and `change` is given the new value. `open` takes over Enter."""

    label: str
    about: str
    choices: Mapping[Any, str] = field(default_factory=dict)
    value: Any = None
    change: Callable[[Any], object] | None = None
    open: Callable[[], object] | None = None


class ChoiceList(OptionList):
    """`rows` is called again after every change, so one setting may alter the others.

    The highlighted row is explained in the screen's `Static` that the selector `about` finds.
    """

    BINDINGS = [
        Binding("left", "turn(-1)", "Change", key_display="←→"),
        Binding("right", "turn(1)", "Change", show=False),
    ]

    def __init__(self, rows: Callable[[], Sequence[ChoiceRow]], about: str = "#about") -> None:
        super().__init__(compact=True)
        self._make_rows, self._about = rows, about
        self.rows: Sequence[ChoiceRow] = ()

    def on_mount(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        self.rows, was, scrolled = self._make_rows(), self.highlighted or 0, self.scroll_y
        width = max(len(row.label) for row in self.rows if row.choices) + 2
        self.set_options(
            Content(f" {row.label:{width}}‹ {row.choices[row.value]} ›")
            if row.choices
            else Content.styled(f" {row.label}", "bold")
            for row in self.rows
        )
        self.scroll_y = scrolled
        self.highlighted = min(was, len(self.rows) - 1)

    def action_turn(self, step: int) -> None:
        row = self.rows[self.highlighted or 0]
        if row.change:
            values = list(row.choices)
            row.change(values[(values.index(row.value) + step) % len(values)])
            self.redraw()

    @on(OptionList.OptionSelected)
    def _selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        if self.screen is self.app.screen:
            row = self.rows[self.highlighted or 0]
            row.open() if row.open else self.action_turn(1)

    @on(OptionList.OptionHighlighted)
    def _highlighted(self) -> None:
        self.screen.query_one(self._about, Static).update(Content(self.rows[self.highlighted or 0].about))
