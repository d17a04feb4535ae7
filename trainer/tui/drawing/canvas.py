"""The widget that shows a `Surface`."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from operator import itemgetter, ne

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.geometry import Region
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from trainer.tui.drawing.surface import Cell, Ink, Surface


@lru_cache(maxsize=8192)
def _style(ink: Ink) -> Style:
    return Style(color=ink.colour, bgcolor=ink.ground) + Style.parse(ink.manner or "none")


def segments(cells: Sequence[Cell]) -> list[Segment]:
    return [Segment("".join(map(itemgetter(0), run)), _style(ink)) for ink, run in groupby(cells, itemgetter(1))]


def _changes(before: Surface, after: Surface) -> Iterator[Region]:
    """A span for each row that differs. It never splits a wide character."""
    for y, (old, new) in enumerate(zip(before.rows, after.rows, strict=True)):
        if old != new:
            differs = list(map(ne, old, new))
            start, end = differs.index(True), len(new) - differs[::-1].index(True)
            start, end = start - (not new[start][0]), end + (end < len(new) and not new[end][0])
            yield Region(start, y, end - start, 1)


class Canvas(Widget):
    """Calls `draw` with its width and height, and sends the terminal only the parts that have changed."""

    class Clicked(Message):
        def __init__(self, target: object) -> None:
            super().__init__()
            self.target = target

    def __init__(self, draw: Callable[[int, int], Surface], id: str | None = None) -> None:
        super().__init__(id=id)
        self._draw, self._stale = draw, True
        self.surface = Surface(0, 0, "")

    def redraw(self) -> None:
        """Several calls in a row are drawn once."""
        if not self._stale:
            self._stale = True
            self.call_later(self._catch_up)

    def _catch_up(self) -> None:
        if not (self.size and (self._stale or self.size != self.surface.region.size)):
            return
        before, self._stale = self.surface, False
        self.surface = self._draw(*self.size)
        if before.region != self.surface.region:
            self.refresh()
        elif changed := list(_changes(before, self.surface)):
            self.refresh(*changed)

    def render_lines(self, crop: Region) -> list[Strip]:
        self._catch_up()  # or a card's words could show for a frame under the recall that asks for them
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        rows = self.surface.rows
        return Strip(segments(rows[y]), len(rows[y])) if y < len(rows) else Strip.blank(self.size.width)

    def on_click(self, event: events.Click) -> None:
        self.post_message(self.Clicked(self.surface.target_at(event.x, event.y)))
