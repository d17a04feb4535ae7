"""What the report's pages are built from."""

from bisect import bisect
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

from textual import events
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.geometry import Region, Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.visual import Visual
from textual.widget import Widget
from textual.widgets import Button

from progress.reports.report import Report
from trainer.screens.report.charts import STRONG, Lines, line
from verses.verse import VerseId

if TYPE_CHECKING:
    from trainer.screens.report.screen import ReportScreen

T = TypeVar("T")


class KeyButton(Button, can_focus=False):
    """For the mouse: its key is in its label, so it leaves the focus where the arrow keys need it."""

    def __init__(
        self, label: str, action: str | None = None, id: str | None = None, classes: str | None = None
    ) -> None:
        super().__init__(Content(label), action=action, id=id, classes=classes, compact=True)
        self.active_effect_duration = 0


class Chart(Widget):
    """Draws itself to fit whatever width and height it is given."""

    def __init__(self, title: str = "", id: str | None = None) -> None:
        super().__init__(id=id)
        self.border_title = Content(title) if title else None
        self._draw: Callable[[int, int], Lines] = lambda width, height: []

    def show(self, draw: Callable[[int, int], Lines]) -> None:
        self._draw = draw
        self.refresh()

    def render(self) -> Content:
        return Content("\n").join(self._draw(*self.size))


class RowList(ScrollView, Generic[T], can_focus=True):
    """A list with a cursor that draws only the rows in sight: a `DataTable` takes seconds over thousands of verses.

    `draw` gives an item's lines at a width, and `lines` how many there will be.
    """

    BINDINGS = [
        Binding("up", "move(-1)", show=False),
        Binding("down", "move(1)", show=False),
        Binding("pageup", "page(-1)", show=False),
        Binding("pagedown", "page(1)", show=False),
        Binding("home", "move(-1000000)", show=False),
        Binding("end", "move(1000000)", show=False),
        Binding("enter", "choose", "Open"),
    ]
    COMPONENT_CLASSES = {"row-list--cursor"}
    _MARGINS = 4  # the cursor, and the scroll bar

    @dataclass
    class Chosen(Message):
        item: Any

    def __init__(self, draw: Callable[[T, int], Lines], lines: Callable[[T, int], int] = lambda item, width: 1) -> None:
        super().__init__()
        self._draw, self._lines = draw, lines
        self.items: Sequence[T] = ()
        self.cursor = 0
        self._room, self._tops = 0, [0]

    @property
    def current(self) -> T | None:
        return self.items[self.cursor] if self.items else None

    def show(self, items: Sequence[T], cursor: int | None = None) -> None:
        # Kept with the heights that it gives, since a line may be drawn before a resize is heard of.
        self.items, self._room = items, max(self.size.width - self._MARGINS, 20)
        self._tops = [0, *accumulate(self._lines(item, self._room) for item in items)]
        self.virtual_size = Size(0, self._tops[-1])
        self.move_to(self.cursor if cursor is None else cursor)

    def on_resize(self) -> None:
        self.show(self.items)

    def move_to(self, cursor: int) -> None:
        self.cursor = max(min(cursor, len(self.items) - 1), 0)
        if self.items and self.size.height:
            top, bottom = self._tops[self.cursor : self.cursor + 2]
            self.scroll_to_region(Region(0, top, 1, min(bottom - top, self.size.height)), animate=False, force=True)
        self.refresh()

    def action_move(self, step: int) -> None:
        self.move_to(self.cursor + step)

    def action_page(self, step: int) -> None:
        landing = bisect(self._tops, self._tops[self.cursor] + step * self.size.height) - 1
        self.move_to(landing if landing != self.cursor else landing + step)

    def action_choose(self) -> None:
        if self.items:
            self.post_message(self.Chosen(self.current))

    def on_click(self, event: events.Click) -> None:
        if 0 <= (y := event.y + self.scroll_offset.y) < self._tops[-1]:
            self.move_to(bisect(self._tops, y) - 1)
            self.action_choose()

    def render_line(self, y: int) -> Strip:
        y += self.scroll_offset.y
        row, style = Content(), self.visual_style
        if y < self._tops[-1]:
            index = bisect(self._tops, y) - 1
            here = index == self.cursor and y == self._tops[index]
            row = line(
                ("▶ " if here else "  ", STRONG), self._draw(self.items[index], self._room)[y - self._tops[index]]
            )
            if here:
                style = self.get_visual_style("row-list--cursor")
        return Visual.to_strips(self, row, self.size.width, 1, style, pad=True)[0]


class View(Vertical):
    """One tab of the report."""

    @property
    def page(self) -> "ReportScreen":
        return cast("ReportScreen", self.screen)

    def show(self, report: Report) -> None:
        raise NotImplementedError

    def listed(self) -> list[VerseId] | None:
        """The verses that the drill key asks for here. None is today's drill."""
        return None
