"""A framed button with room for a sentence. The arrow keys go to the nearest one in their direction."""

from collections.abc import Callable

from textual.binding import Binding
from textual.content import Content
from textual.widget import Widget


class BigButton(Widget, can_focus=True):
    BINDINGS = [
        Binding("enter,space", "press", "Choose", key_display="Enter"),
        Binding("left", "move(-1, 0)", "Move", key_display="Arrows"),
        Binding("right", "move(1, 0)", "Move", show=False),
        Binding("up", "move(0, -1)", "Move", show=False),
        Binding("down", "move(0, 1)", "Move", show=False),
    ]

    def __init__(self, id: str, do: Callable[[], object], words: Content | None = None, classes: str = "") -> None:
        super().__init__(id=id, classes=classes)
        self._do, self._words = do, words or Content()

    def show(self, words: Content) -> None:
        self._words = words
        self.refresh()

    def render(self) -> Content:
        return self._words

    def action_press(self) -> None:
        """A second key or click that was already on its way does nothing."""
        if self.screen is self.app.screen:
            self._do()

    def on_click(self) -> None:
        self.action_press()

    def action_move(self, across: int, down: int) -> None:
        here = self.region

        def way_to(button: BigButton) -> tuple[int, float]:
            """The gap between the two, which is negative unless it lies that way, and how far it is to one side."""
            there = button.region
            if across:
                gap = there.x - here.right if across > 0 else here.x - there.right
                return gap if there.y == here.y else -1, 0
            return there.y - here.bottom if down > 0 else here.y - there.bottom, abs(there.center[0] - here.center[0])

        ahead = [button for button in self.screen.query(BigButton) if button.region and way_to(button)[0] >= 0]
        if ahead:
            min(ahead, key=way_to).focus()


def keyed(key: str, label: str, about: str) -> Content:
    """A button's words: its key and label, over a line about it."""
    return Content.assemble((f" {key.upper()} ", "bold reverse"), (f" {label}", "bold"), f"\n{about}")
