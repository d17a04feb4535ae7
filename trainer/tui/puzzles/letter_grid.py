"""A word search's grid, in which a run of letters is marked by keyboard, by two clicks or by dragging."""

from rich.cells import cell_len
from textual import events
from textual.binding import Binding
from textual.content import Content
from textual.message import Message
from textual.widget import Widget

from games.word_search.grid import Cell
from games.word_search.search import Hint, Search, line
from trainer.tui.puzzles.page import colour

_CELL_SIZES = ((7, 3), (5, 2), (4, 2), (3, 1))  # columns and rows for one letter, roomiest first


class LetterGrid(Widget, can_focus=True):
    BINDINGS = [
        Binding("up", "move(-1, 0)", "Move", show=False),
        Binding("down", "move(1, 0)", "Move", show=False),
        Binding("left", "move(0, -1)", "Move", show=False),
        Binding("right", "move(0, 1)", "Move", key_display="Arrows"),
        Binding("enter,space", "pick", "Mark a letter", key_display="Enter"),
    ]

    class Anchored(Message):
        """One end of a word has been marked, or unmarked."""

    class Marked(Message):
        def __init__(self, start: Cell, end: Cell) -> None:
            super().__init__()
            self.start, self.end = start, end

    def __init__(self, search: Search) -> None:
        super().__init__()
        self.search, self._letters = search, search.puzzle.grid
        self.cursor: Cell = (0, 0)
        self.anchor_cell: Cell | None = None
        self.cell_size = _CELL_SIZES[-1]
        self._pressed: Cell | None = None

    def fit(self, width: int, height: int) -> None:
        """Take the roomiest cells that go into this space, with the border."""
        count = len(self._letters)
        sizes = {(w, h): (count * w + 2, (count - 1) * h + 3) for w, h in _CELL_SIZES}
        self.cell_size = next((cell for cell, (w, h) in sizes.items() if w <= width and h <= height), _CELL_SIZES[-1])
        self.styles.width, self.styles.height = sizes[self.cell_size]

    def render(self) -> Content:
        search = self.search
        styles = {
            word.cells[0]: "bold underline $text-accent on $primary"
            for word in search.puzzle.words
            if search.told(word) >= Hint.START
        }
        for word in search.found:
            styles |= dict.fromkeys(word.cells, f"bold reverse {colour(word.number - 1)}")
        if self.anchor_cell:
            run = line(self.anchor_cell, self.cursor) or (self.anchor_cell,)
            styles |= dict.fromkeys(run, "bold reverse underline $foreground")
        width, height = self.cell_size
        rows = []
        for row, letters in enumerate(self._letters):
            cells = []
            for column, letter in enumerate(letters):
                style = styles.get((row, column), "")
                if (row, column) == self.cursor and not search.over:
                    letter = f"[{letter}]" if cell_len(letter) + 2 <= width else f"›{letter}"
                    style = style or "bold $text-accent"
                before = (width - cell_len(letter)) // 2
                cells.append((" " * before + letter + " " * (width - before - cell_len(letter)), style))
            rows.append(Content.assemble(*cells))
        return Content("\n" * height).join(rows)

    def action_move(self, down: int, across: int) -> None:
        self._go((self.cursor[0] + down, self.cursor[1] + across))

    def _go(self, cell: Cell) -> None:
        last = len(self._letters) - 1
        cell = min(max(cell[0], 0), last), min(max(cell[1], 0), last)
        if cell != self.cursor:
            self.cursor = cell
            self.refresh()

    def action_pick(self) -> None:
        if self.anchor_cell in (None, self.cursor):
            self.set_anchor(None if self.anchor_cell else self.cursor)
        else:
            self._mark(self.anchor_cell)

    def set_anchor(self, cell: Cell | None) -> None:
        self.anchor_cell = cell
        self.refresh()
        self.post_message(self.Anchored())

    def _mark(self, start: Cell) -> None:
        self.anchor_cell = None
        self.refresh()
        self.post_message(self.Marked(start, self.cursor))

    def _follow(self, event: events.MouseEvent) -> None:
        x, y = event.screen_offset - self.content_region.offset
        width, height = self.cell_size
        self._go(((y + (height - 1) // 2) // height, x // width))

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._follow(event)
        self._pressed = self.cursor
        self.capture_mouse()

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if self._pressed or self.anchor_cell:
            self._follow(event)
        if self._pressed and self._pressed != self.cursor:
            self.anchor_cell = self._pressed

    def on_mouse_up(self, event: events.MouseUp) -> None:
        self.release_mouse()
        pressed, self._pressed = self._pressed, None
        if pressed:
            self._follow(event)
            if pressed == self.cursor:
                self.action_pick()
            else:
                self._mark(pressed)
