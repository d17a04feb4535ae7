"""Matching, in two columns or face down."""

from string import ascii_uppercase

from textual import events, on
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from games.matching.spread import Layout, Pick, Spread
from trainer.core.phrasing import count
from trainer.core.puzzles.playing import PuzzlePlay
from trainer.tui.puzzles.page import PuzzlePage, colour
from trainer.tui.puzzles.tiles import TileGrid

_SHORT_FACE = 24  # characters; a column of such faces leaves its room to the other


class MatchingScreen(PuzzlePage):
    TITLE = "Matching"
    HELP = """\
Pick two cards that belong together. Press a card's letter or number, click it, or move to it with the arrows and \
press Enter. The card that you picked is written out in full at the bottom.

Two cards that do not match stay in view until you pick again, so there is no need to wait.

A match is worth 100 points, and 25 more for each match just before it. It earns another go; a miss passes the turn."""

    def __init__(self, play: PuzzlePlay, spread: Spread) -> None:
        verses = [pair.verse for pair in spread.pairs]
        super().__init__(play, verses, [pair.verse for pair in spread.pairs if pair.shows_verse])
        self.spread = spread
        pairs = len(spread.pairs)
        self._in_columns = spread.layout is Layout.COLUMNS
        # `order` has each tile's place in the spread's cards, and `keys` each card's key.
        if self._in_columns:
            self.order = [row + side * pairs for row in range(pairs) for side in (0, 1)]
            self.keys = [*map(str, range(1, pairs + 1)), *ascii_uppercase[:pairs]]
        else:
            self.order, self.keys = list(range(2 * pairs)), list(ascii_uppercase[: 2 * pairs])
        self.tiles = TileGrid(2 * pairs, 2 if self._in_columns else -(-2 * pairs // 3))
        self.add_class(f"-{spread.layout}")
        self.set_class(all(len(pair.faces[0]) <= _SHORT_FACE for pair in spread.pairs), "-short-left")

    def body(self) -> ComposeResult:
        yield Static(id="scores")
        yield self.tiles
        yield Static(id="word")

    def begin(self) -> None:
        self.tiles.focus()
        how = "Pick one from each column" if self._in_columns else "Turn over two cards that belong together"
        self._show(f"{how}: press their keys, or click them.\n{self.top_up}")

    def _show(self, words: str | Content) -> None:
        spread = self.spread
        seen = (card.pair for place, card in enumerate(spread.cards) if spread.face_up(place))
        self.play.veil.seen({pair.verse: None for pair in seen if pair.shows_verse})
        for tile, place in zip(self.tiles.tiles, self.order, strict=True):
            tile.show(*self._face(place))
        self.fill("#scores", self.scoreboard(spread.scores, spread.turn), layout=False)
        self.fill("#word", words, layout=False)

    def _face(self, place: int) -> tuple[Content, str]:
        spread, key = self.spread, self.keys[place]
        card = spread.cards[place]
        if card.pair in spread.won:
            tint = spread.won[card.pair] if len(self.contestants) > 1 else list(spread.won).index(card.pair)
            return Content.styled(f"✓ {card.face}", colour(tint)), "-done"
        if not spread.face_up(place):
            return Content.styled(f"♥  {key}  ♥", "bold"), "-down"
        mark, look = (
            ("▶ ", "-held") if place == spread.held else ("✗ ", "-missed") if place in spread.missed else ("", "")
        )
        label = (f"{key}  ", "bold $text-accent") if self._in_columns else ""
        return Content.assemble(label, mark, card.face), look

    def on_key(self, event: events.Key) -> None:
        if event.key.upper() in self.keys:
            event.stop()
            place = self.keys.index(event.key.upper())
            self.tiles.go(self.order.index(place))
            self._pick(place)

    @on(TileGrid.Picked)
    def _picked(self, event: TileGrid.Picked) -> None:
        self._pick(self.order[event.place])

    def _pick(self, place: int) -> None:
        if not self.playing:
            return
        spread = self.spread
        card, contestant = spread.cards[place], self.contestants[spread.turn]
        match spread.pick(place):
            case Pick.FIRST:
                self._show(Content.assemble(("What goes with this?  ", "bold $text-accent"), card.face))
            case Pick.MISS:
                go = f"Over to {self.contestants[spread.turn].name}." if len(self.contestants) > 1 else "Pick again."
                self._show(Content.assemble((f"✗ Not a pair. {go}  ", "bold $text-error"), card.face))
            case Pick.MATCH:
                pair = card.pair
                self.under_way = True
                self.play.practised(contestant, pair.verse, "match", right=True, shown=pair.shows_verse)
                cheer = f"✓ {f'{spread.streak} in a row' if spread.streak > 1 else 'A match'}! +{spread.points}  "
                whole = f"{pair.verse.reference}: {pair.verse.text}" if pair.shows_verse else ": ".join(pair.faces)
                self._show(Content.assemble((cheer, "bold $text-success"), whole))
                if spread.over:
                    misses = count(spread.misses, "miss", "misses") if spread.misses else "not one miss"
                    self.end(spread.scores, spread.share, f"All {len(spread.pairs)} pairs, with {misses}.")
