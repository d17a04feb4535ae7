"""Matching, in two columns or face down."""

from textual import events, on
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from trainer.core.puzzles.matching import MatchingGame
from trainer.core.puzzles.views import Do, MatchingView, TileState, TileView
from trainer.tui.puzzles.drawing import announced, colour, scoreboard
from trainer.tui.puzzles.page import ShortGamePage
from trainer.tui.puzzles.tiles import TileGrid

_ROWS_FACE_DOWN = 3
_MARKS = {TileState.HELD: "▶ ", TileState.MISSED: "✗ "}


class MatchingScreen(ShortGamePage[MatchingView]):
    HELP = """\
Pick two cards that belong together. Press a card's letter or number, click it, or move to it with the arrows and \
press Enter. The card that you picked is written out in full at the bottom.

Two cards that do not match stay in view until you pick again, so there is no need to wait.

A match is worth 100 points, and 25 more for each match just before it. It earns another go; a miss passes the turn."""

    def __init__(self, game: MatchingGame) -> None:
        super().__init__(game)
        cards = len(game.spread.cards)
        self.tiles = TileGrid(cards, 2 if game.in_columns else -(-cards // _ROWS_FACE_DOWN))
        self.add_class("-columns" if game.in_columns else "-face-down")

    def body(self) -> ComposeResult:
        yield Static(id="scores")
        yield self.tiles
        yield Static(id="word")

    def draw(self, view: MatchingView) -> None:
        self.set_class(view.left_is_short, "-short-left")
        for tile, place in zip(self.tiles.tiles, view.row_by_row, strict=True):
            tile.show(_face(view.cards[place], view.in_columns), view.cards[place].state)
        self.fill("#scores", scoreboard(view.scores, self.app.size.width), layout=False)
        self.fill("#word", announced(view.announcement), layout=False)

    def on_key(self, event: events.Key) -> None:
        if self.view and event.key.upper() in (keys := [card.key for card in self.view.cards]):
            event.stop()
            place = keys.index(event.key.upper())
            self.tiles.go(self.view.row_by_row.index(place))
            self.act(Do.PICK, place)

    @on(TileGrid.Picked)
    def _picked(self, event: TileGrid.Picked) -> None:
        if self.view:
            self.act(Do.PICK, self.view.row_by_row[event.place])


def _face(card: TileView, with_key: bool) -> Content:
    if card.colour is not None:
        return Content.styled(f"✓ {card.text}", colour(card.colour))
    if card.state is TileState.FACE_DOWN:
        return Content.styled(f"♥  {card.key}  ♥", "bold")
    key = (f"{card.key}  ", "bold $text-accent") if with_key else ""
    return Content.assemble(key, _MARKS.get(card.state, ""), card.text)
