"""What the report's pages are built from."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar, cast

from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Button

from progress.players import Player
from progress.reports.report import Report
from progress.reports.selection import Selection
from progress.reports.standings import VerseStanding
from progress.storage.store import Store
from trainer.tui.report.charts import Lines
from trainer.tui.widgets.rows import ButtonRows
from verses.verse import VerseId

T = TypeVar("T")


class KeyButton(Button, can_focus=False):
    """For the mouse: its key is in its label, so it leaves the focus where the arrow keys need it."""

    def __init__(
        self, label: str, action: str | None = None, id: str | None = None, classes: str | None = None
    ) -> None:
        super().__init__(Content(label), action=action, id=id, classes=classes, compact=True)
        self.active_effect_duration = 0


class Graph(Widget):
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


class RowList(ButtonRows, Generic[T]):
    """A row for each item, of the lines that `draw` gives it at a width; only if `tall` may there be several."""

    BINDINGS = [Binding("enter", "select", "Open")]
    _MARGINS = 4  # the cursor, and the scroll bar

    @dataclass
    class Chosen(Message):
        item: Any

    def __init__(self, draw: Callable[[T, int], Lines], tall: bool = False) -> None:
        super().__init__(None, "" if tall else "one-line")
        self._draw_item = draw
        self.items: Sequence[T] = ()

    @property
    def current(self) -> T | None:
        return self.items[self.cursor] if self.items else None

    def offer(self, items: Sequence[T]) -> None:
        self.items = items
        self.show(len(items), self._row)

    def _row(self, place: int) -> Content:
        return Content("\n").join(self._draw_item(self.items[place], max(self.size.width - self._MARGINS, 20)))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "sideways"  # the arrows turn the report's pages

    def action_select(self) -> None:
        if self.items:
            self.post_message(self.Chosen(self.current))


class ReportPage(Protocol):
    """What a tab may ask of the report's screen."""

    fit_said: str

    @property
    def is_own(self) -> bool: ...
    def open_store(self) -> Store: ...
    def list_verses(self, selection: Selection) -> None: ...
    def look_at(self, learner: Player) -> None: ...
    def open_verse(self, verses: Sequence[VerseStanding], place: int, left_at: Callable[[int], None] = ...) -> None: ...


class ReportTab(Vertical):
    """One tab of the report."""

    @property
    def page(self) -> ReportPage:
        return cast(ReportPage, self.screen)

    def show(self, report: Report) -> None:
        raise NotImplementedError

    def listed(self) -> list[VerseId] | None:
        """The verses that the drill key asks for here. None is today's drill."""
        return None
