"""The keys that work now, along the bottom of a screen. Each can be clicked.

Textual's Footer mounts a widget for every key whenever the focus moves, which slows the opening of every screen.
"""

from typing import Any

from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.screen import Screen
from textual.style import Style
from textual.widget import Widget


def shown_bindings(screen: Screen[Any]) -> list[Binding]:
    """One for each action, the focused widget's first, and Back and Help last."""
    by_action: dict[str, Binding] = {}
    for _, binding, enabled, _ in screen.active_bindings.values():
        if binding.show and enabled:
            by_action.setdefault(binding.action, binding)
    return sorted(by_action.values(), key=lambda binding: (binding.action == "help", binding.action == "back"))


class KeyBar(Widget):
    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, lambda _: self.refresh())

    def render(self) -> Content:
        keys = [
            Content.assemble((self.app.get_key_display(binding), "bold $accent"), " ", binding.description).stylize(
                Style.from_meta({"key": binding.key})
            )
            for binding in shown_bindings(self.screen)
        ]
        room = self.size.width
        # Help lists every key, so it is the others that give way.
        while len(keys) > 2 and sum(key.cell_length + 1 for key in keys) - 1 > room:
            del keys[-3]
        gap = 2 if sum(key.cell_length + 2 for key in keys) - 2 <= room else 1
        return Content(" " * gap).join(keys)

    def on_click(self, event: events.Click) -> None:
        if "key" in event.style.meta:
            self.app.simulate_key(event.style.meta["key"])
