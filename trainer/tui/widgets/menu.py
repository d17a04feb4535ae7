"""A list of things to do, each with a key of its own."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from textual import events, on
from textual.content import Content
from textual.widgets import OptionList


class MenuItem(NamedTuple):
    key: str
    label: str
    about: str
    do: Callable[[], object]


class Menu(OptionList):
    def __init__(self, items: Sequence[MenuItem] = ()) -> None:
        super().__init__(compact=True)
        self.items = items

    def on_mount(self) -> None:
        self.offer(self.items)

    def offer(self, items: Sequence[MenuItem]) -> None:
        self.items = items
        was = self.highlighted or 0
        width = max((len(item.label) for item in items), default=0) + 2
        self.set_options(
            Content.assemble(f" {item.key.upper()}  ", (item.label.ljust(width), "bold"), item.about) for item in items
        )
        self.highlighted = min(was, len(items) - 1) if items else None

    def on_key(self, event: events.Key) -> None:
        for place, item in enumerate(self.items):
            if event.key.lower() == item.key:
                event.stop()
                self.highlighted = place
                self.action_select()

    @on(OptionList.OptionSelected)
    def _selected(self, event: OptionList.OptionSelected) -> None:
        event.stop()
        if self.screen is self.app.screen and event.option_index < len(self.items):
            self.items[event.option_index].do()
