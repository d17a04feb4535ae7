"""A grid of tiles to pick from, with the arrow keys and Enter or with a click."""

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Grid
from textual.content import Content
from textual.message import Message
from textual.widget import Widget

from trainer.core.puzzles.views import TileState


class Tile(Widget):
    """Shows as much of its face as there is room for."""

    def __init__(self) -> None:
        super().__init__()
        self.face = Content()

    def show(self, face: Content, state: TileState = TileState.OPEN) -> None:
        """The `state` names its class in the stylesheet."""
        if not face.is_same(self.face):
            self.face = face
            self.refresh()
        if (classes := {f"-{state}", *(self.classes & {"-cursor"})}) != self.classes:
            self.set_classes(classes)

    def render(self) -> Content:
        width, height = self.content_size
        lines = [line.rstrip() for line in self.face.wrap(max(width, 2))]
        if len(lines) > height > 0:
            lines[height - 1 :] = [lines[height - 1].truncate(width - 1) + "…"]
        return Content("\n").join(lines)


class TileGrid(Grid, can_focus=True):
    """`count` tiles in rows of `columns`. Without `aimed` there is no cursor until an arrow is pressed."""

    BINDINGS = [
        Binding("up", "move(-1, 0)", "Move", show=False),
        Binding("down", "move(1, 0)", "Move", show=False),
        Binding("left", "move(0, -1)", "Move", show=False),
        Binding("right", "move(0, 1)", "Move", key_display="Arrows"),
        Binding("enter,space", "pick", "Pick", key_display="Enter"),
    ]

    class Picked(Message):
        def __init__(self, place: int) -> None:
            super().__init__()
            self.place = place

    def __init__(self, count: int, columns: int, aimed: bool = True) -> None:
        super().__init__()
        self.tiles, self.columns, self.cursor = [Tile() for _ in range(count)], columns, 0
        self.styles.grid_size_columns = columns
        self.tiles[0].set_class(aimed, "-cursor")

    @property
    def _aimed(self) -> bool:
        return self.tiles[self.cursor].has_class("-cursor")

    def compose(self) -> ComposeResult:
        yield from self.tiles

    def on_resize(self) -> None:
        """Rows of one height, even if that leaves some room over."""
        rows, gutter = -(-len(self.tiles) // self.columns), self.styles.grid_gutter_horizontal
        self.styles.grid_rows = str(max((self.size.height + gutter) // rows - gutter, 1))

    def go(self, place: int) -> None:
        self.tiles[self.cursor].remove_class("-cursor")
        self.tiles[place].add_class("-cursor")
        self.cursor = place

    def action_move(self, down: int, across: int) -> None:
        if not self._aimed:
            down = across = 0
        row, column = divmod(self.cursor, self.columns)
        rows = -(-len(self.tiles) // self.columns)
        self.go(min((row + down) % rows * self.columns + (column + across) % self.columns, len(self.tiles) - 1))

    def action_pick(self) -> None:
        if self._aimed:
            self.post_message(self.Picked(self.cursor))

    def on_mouse_down(self, event: events.MouseDown) -> None:
        # Not on the click, which is lost if the mouse has moved on to another tile before its button is up.
        for place, tile in enumerate(self.tiles):
            if tile.region.contains_point(event.screen_offset):
                self.go(place)
                self.action_pick()
