"""Matching, in two columns or face down."""

from collections.abc import Sequence
from string import ascii_uppercase

from textual import events, on
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from games.matching.table import Layout, Pick, Table
from games.puzzles.pool import Pool
from trainer.phrasing import count
from trainer.screens.puzzles.choices import MATCHING
from trainer.screens.puzzles.page import PuzzlePage, colour
from trainer.screens.puzzles.seats import Seat
from trainer.screens.puzzles.tiles import Tiles

_SHORT_FACE = 24  # characters; a column of such faces leaves its room to the other


class MatchingScreen(PuzzlePage):
    GAME = MATCHING
    TITLE = "Matching"
    HELP = """\
Pick two cards that belong together. Press a card's letter or number, click it, or move to it with the arrows and \
press Enter. The card that you picked is written out in full at the bottom.

Two cards that do not match stay in view until you pick again, so there is no need to wait.

A match is worth 100 points, and 25 more for each match just before it. It earns another go; a miss passes the turn."""

    def __init__(self, seats: Sequence[Seat], pool: Pool, table: Table) -> None:
        verses = [pair.verse for pair in table.pairs]
        super().__init__(seats, pool, verses, [pair.verse for pair in table.pairs if pair.shows_verse])
        self.table = table
        pairs = len(table.pairs)
        self._in_columns = table.layout is Layout.COLUMNS
        # `order` has each tile's place in the table's cards, and `keys` each card's key.
        if self._in_columns:
            self.order = [row + side * pairs for row in range(pairs) for side in (0, 1)]
            self.keys = [*map(str, range(1, pairs + 1)), *ascii_uppercase[:pairs]]
        else:
            self.order, self.keys = list(range(2 * pairs)), list(ascii_uppercase[: 2 * pairs])
        self.tiles = Tiles(2 * pairs, 2 if self._in_columns else -(-2 * pairs // 3))
        self.add_class(f"-{table.layout}")
        self.set_class(all(len(pair.faces[0]) <= _SHORT_FACE for pair in table.pairs), "-short-left")

    def body(self) -> ComposeResult:
        yield Static(id="scores")
        yield self.tiles
        yield Static(id="word")

    def begin(self) -> None:
        self.tiles.focus()
        how = "Pick one from each column" if self._in_columns else "Turn over two cards that belong together"
        self._show(f"{how}: press their keys, or click them.\n{self.top_up}")

    def _show(self, words: str | Content) -> None:
        table = self.table
        seen = (card.pair for place, card in enumerate(table.cards) if table.face_up(place))
        self.shown({pair.verse: None for pair in seen if pair.shows_verse})
        for tile, place in zip(self.tiles.tiles, self.order, strict=True):
            tile.show(*self._face(place))
        self.query_one("#scores", Static).update(self.scoreboard(table.scores, table.turn), layout=False)
        self.query_one("#word", Static).update(Content.assemble(words), layout=False)

    def _face(self, place: int) -> tuple[Content, str]:
        table, key = self.table, self.keys[place]
        card = table.cards[place]
        if card.pair in table.won:
            tint = table.won[card.pair] if len(self.seats) > 1 else list(table.won).index(card.pair)
            return Content.styled(f"✓ {card.face}", colour(tint)), "-done"
        if not table.face_up(place):
            return Content.styled(f"♥  {key}  ♥", "bold"), "-down"
        mark, look = (
            ("▶ ", "-held") if place == table.held else ("✗ ", "-missed") if place in table.missed else ("", "")
        )
        label = (f"{key}  ", "bold $text-accent") if self._in_columns else ""
        return Content.assemble(label, mark, card.face), look

    def on_key(self, event: events.Key) -> None:
        if event.key.upper() in self.keys:
            event.stop()
            place = self.keys.index(event.key.upper())
            self.tiles.go(self.order.index(place))
            self._pick(place)

    @on(Tiles.Picked)
    def _picked(self, event: Tiles.Picked) -> None:
        self._pick(self.order[event.place])

    def _pick(self, place: int) -> None:
        if not self.playing:
            return
        table = self.table
        card, seat = table.cards[place], self.seats[table.turn]
        match table.pick(place):
            case Pick.FIRST:
                self._show(Content.assemble(("What goes with this?  ", "bold $text-accent"), card.face))
            case Pick.MISS:
                go = f"Over to {self.seats[table.turn].name}." if len(self.seats) > 1 else "Pick again."
                self._show(Content.assemble((f"✗ Not a pair. {go}  ", "bold $text-error"), card.face))
            case Pick.MATCH:
                pair = card.pair
                self.practised(seat, pair.verse, "match", shown=pair.shows_verse)
                cheer = f"✓ {f'{table.streak} in a row' if table.streak > 1 else 'A match'}! +{table.points}  "
                whole = f"{pair.verse.id}: {pair.verse.text}" if pair.shows_verse else ": ".join(pair.faces)
                self._show(Content.assemble((cheer, "bold $text-success"), whole))
                if table.over:
                    misses = count(table.misses, "miss", "misses") if table.misses else "not one miss"
                    self.end(table.scores, table.share, f"All {len(table.pairs)} pairs, with {misses}.")
