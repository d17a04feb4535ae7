"""A list that draws only the rows on screen, and says which they are."""

from collections.abc import Callable
from dataclasses import dataclass

from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.geometry import Size
from textual.message import Message
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.visual import Visual


class Rows(ScrollView, can_focus=True):
    """It scrolls a row at a time, so none is laid out unseen. Rows wrap, except with the class `one-line`.

    A screen that has one loads `ROWS_STYLES`.
    """

    CLICKS_TO_SELECT = 2
    COMPONENT_CLASSES = {"rows--cursor"}
    BINDINGS = [
        Binding("up", "move(-1)", show=False),
        Binding("down", "move(1)", show=False),
        Binding("pageup", "page(-1)", show=False),
        Binding("pagedown", "page(1)", show=False),
        Binding("home", "move(-99999)", show=False),
        Binding("end", "move(99999)", show=False),
        Binding("enter", "select", show=False),
        Binding("left", "sideways(-1)", show=False),
        Binding("right", "sideways(1)", show=False),
    ]

    @dataclass
    class _About(Message):
        rows: "Rows"

        @property
        def control(self) -> "Rows":
            return self.rows

    class Moved(_About):
        """The cursor is on another row."""

    class Selected(_About):
        """Enter, or a double click."""

    def __init__(self, id: str | None, classes: str = "one-line") -> None:
        super().__init__(id=id, classes=classes)
        self.count = self.cursor = 0
        self.on_screen = range(0)
        self._draw: Callable[[int], Content] = lambda _: Content("")
        self._page: list[tuple[int, Strip]] | None = None

    def show(self, count: int, draw: Callable[[int], Content], cursor: int | None = None) -> None:
        """`draw` gives a row by its place. The cursor stays where it is, unless `cursor` moves it."""
        self.count, self._draw = count, draw
        self.cursor = max(0, min(self.cursor if cursor is None else cursor, count - 1))
        self.on_screen = range(0)
        self._fit()

    def drawn(self, rows: range) -> None:
        """Called as these rows go on screen."""

    def redraw(self) -> None:
        self._page = None
        self.refresh()

    def move_to(self, row: int) -> None:
        if (row := max(0, min(row, self.count - 1))) != self.cursor:
            self.cursor = row
            self._follow_cursor()
            self.post_message(self.Moved(self))

    def action_move(self, step: int) -> None:
        self.move_to(self.cursor + step)

    def action_page(self, step: int) -> None:
        self.action_move(step * max(len(self.on_screen) - 1, 1))

    def action_sideways(self, step: int) -> None:
        """Go to the list beside this one."""
        lists = [widget for widget in self.screen.focus_chain if isinstance(widget, Rows)]
        if self in lists and 0 <= (place := lists.index(self) + step) < len(lists):
            self.screen.set_focus(lists[place])

    def action_select(self) -> None:
        if self.count:
            self.post_message(self.Selected(self))

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset is not None and offset.y < len(page := self._lines()):
            self.move_to(page[offset.y][0])
            if event.chain >= self.CLICKS_TO_SELECT:
                self.action_select()

    def on_resize(self) -> None:
        self._fit()

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self._page = None

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        super().watch_scroll_y(old_value, new_value)
        self.redraw()

    def _strips(self, row: int) -> list[Strip]:
        here = row == self.cursor
        style = self.get_visual_style("rows--cursor") if here else self.visual_style
        width = max(self.scrollable_content_region.width - 2, 1)
        lines = Visual.to_strips(self, self._draw(row), width, None, style, apply_selection=False, pad=True)
        marks = Content("\n".join(["›" if here else " ", *" " * len(lines)]))
        margin = Visual.to_strips(self, marks, 2, None, style, apply_selection=False, pad=True)
        return [Strip.join(pair) for pair in zip(margin, lines, strict=False)]

    def _top_for(self, bottom: int) -> int:
        """The first row on screen when `bottom` is the last."""
        if self.has_class("one-line"):
            return max(bottom - self.size.height + 1, 0)
        room = self.size.height
        for row in range(bottom, -1, -1):
            if (room := room - len(self._strips(row))) < 0:
                return min(row + 1, bottom)
        return 0

    def _fit(self) -> None:
        if self.size.height:
            self.virtual_size = Size(0, self._top_for(self.count - 1) + self.size.height)
            self._follow_cursor()

    def _follow_cursor(self) -> None:
        if self.size.height and self.count:
            self.scroll_target_y = self.scroll_y = min(max(self.scroll_y, self._top_for(self.cursor)), self.cursor)
        self.redraw()

    def _lines(self) -> list[tuple[int, Strip]]:
        if self._page is None:
            self._page, top = [], round(self.scroll_y)
            row = top
            while row < self.count and len(self._page) < self.size.height:
                self._page += [(row, strip) for strip in self._strips(row)]
                row += 1
            self.on_screen = range(top, row)
            if not self.screen.classes & {"-too-narrow", "-too-short"}:  # the word about the window's size covers it
                self.drawn(self.on_screen)
        return self._page

    def render_line(self, y: int) -> Strip:
        page = self._lines()
        return page[y][1] if y < len(page) else Strip.blank(self.size.width, self.visual_style.rich_style)


class ButtonRows(Rows):
    """Rows that one click selects."""

    CLICKS_TO_SELECT = 1
