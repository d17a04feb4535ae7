"""A word search's grid, in which a run of letters is marked by keyboard, by two clicks or by dragging."""

from rich.cells import cell_len
from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.message import Message
from textual.widget import Widget

from games.word_search.grid import Cell
from games.word_search.search import line
from trainer.core.puzzles.views import WordSearchView
from trainer.tui.puzzles.drawing import colour

_CELL_SIZES = ((7, 3), (5, 2), (4, 2), (3, 1))  # columns and rows for one letter, roomiest first


class LetterGrid(Widget, can_focus=True):
    BINDINGS = [
        Binding("up", "move(-1, 0)", "Move", show=False),
        Binding("down", "move(1, 0)", "Move", show=False),
        Binding("left", "move(0, -1)", "Move", show=False),
        Binding("right", "move(0, 1)", "Move", key_display="Arrows"),
        Binding("enter,space", "pick", "Mark a letter", key_display="Enter"),
    ]

    class Picked(Message):
        """The places are those of the view's letters."""

        def __init__(self, place: int, dragged_from: int | None) -> None:
            super().__init__()
            self.place, self.dragged_from = place, dragged_from

    def __init__(self, count: int) -> None:
        """`count` letters go along each side."""
        super().__init__()
        self._count = count
        self._view: WordSearchView | None = None
        self.cursor: Cell = (0, 0)
        self.cell_size = _CELL_SIZES[-1]
        self._pressed: Cell | None = None

    def show(self, view: WordSearchView) -> None:
        self._view = view
        self.refresh()

    @property
    def _first_letter(self) -> Cell | None:
        """Where the run that is being marked begins."""
        if self._pressed and self._pressed != self.cursor:
            return self._pressed
        return None if self._view is None or self._view.marked is None else divmod(self._view.marked, self._count)

    def fit(self, width: int, height: int) -> None:
        """Take the roomiest cells that go into this space, with the border."""
        count = self._count
        sizes = {(w, h): (count * w + 2, (count - 1) * h + 3) for w, h in _CELL_SIZES}
        self.cell_size = next((cell for cell, (w, h) in sizes.items() if w <= width and h <= height), _CELL_SIZES[-1])
        self.styles.width, self.styles.height = sizes[self.cell_size]

    def render(self) -> Content:
        if (view := self._view) is None:
            return Content()
        first = self._first_letter
        run = (line(first, self.cursor) or (first,)) if first else ()
        width, height = self.cell_size
        rows = []
        for row in range(view.size):
            cells = []
            for column in range(view.size):
                letter, found_in, hinted = view.letters[row * view.size + column]
                if (row, column) in run:
                    style = "bold reverse underline $foreground"
                elif hinted:
                    style = "bold underline $text-accent on $primary"
                else:
                    style = "" if found_in is None else f"bold reverse {colour(found_in)}"
                if (row, column) == self.cursor and not view.over:
                    letter = f"[{letter}]" if cell_len(letter) + 2 <= width else f"›{letter}"
                    style = style or "bold $text-accent"
                before = (width - cell_len(letter)) // 2
                cells.append((" " * before + letter + " " * (width - before - cell_len(letter)), style))
            rows.append(Content.assemble(*cells))
        return Content("\n" * height).join(rows)

    def action_move(self, down: int, across: int) -> None:
        self._go((self.cursor[0] + down, self.cursor[1] + across))

    def _go(self, cell: Cell) -> None:
        last = self._count - 1
        cell = min(max(cell[0], 0), last), min(max(cell[1], 0), last)
        if cell != self.cursor:
            self.cursor = cell
            self.refresh()

    def action_pick(self, dragged_from: Cell | None = None) -> None:
        self.post_message(self.Picked(self._place(self.cursor), dragged_from and self._place(dragged_from)))

    def _place(self, cell: Cell) -> int:
        return cell[0] * self._count + cell[1]

    def _follow(self, event: events.MouseEvent) -> None:
        x, y = event.screen_offset - self.content_region.offset
        width, height = self.cell_size
        self._go(((y + (height - 1) // 2) // height, x // width))

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._follow(event)
        self._pressed = self.cursor
        self.capture_mouse()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self._pressed or self._first_letter:
            self._follow(event)

    def on_mouse_up(self, event: events.MouseUp) -> None:
        self.release_mouse()
        pressed, self._pressed = self._pressed, None
        if pressed:
            self._follow(event)
            self.action_pick(None if pressed == self.cursor else pressed)
