"""The album: a page of cards at a time, and the chosen card's words."""

from typing import NamedTuple

from rich.cells import set_cell_size
from rich.segment import Segment
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.geometry import Size
from textual.message import Message
from textual.strip import Strip
from textual.style import Style
from textual.widget import Widget
from textual.widgets import Static

from progress.schedule.memories import memory_of
from trainer.core.album import AlbumCard, AlbumPage, Finish, OpenAlbum, Tally, next_card, next_step
from trainer.core.recall.veil import Veil
from trainer.core.verse_list.adding import add_met
from trainer.printing.inks import GOLD
from trainer.tui.album_cards import draw_card
from trainer.tui.base import STYLES, Page

_FINISHES = {
    Finish.UNMET: ("? Not met yet", "dim"),
    Finish.MET: ("○ Met", "bold"),
    Finish.COLOUR: ("✓ Gained", "bold $text-success"),
    Finish.GOLD: ("★ Gold", f"bold {GOLD}"),
}
_FULL = {Finish.COLOUR: "✓", Finish.GOLD: "★"}


def _tab(page: AlbumPage, here: bool, window: int) -> str:
    """A tick or a star says that the page is full. Where there is no room to count its cards, a dot says it has one."""
    mark, got = set_cell_size(page.mark, 2), Tally.of(page.cards)
    full = _FULL.get(min(card.finish for card in page.cards))
    sign = full or ("•" if got.gained else " ")
    if window < 110:
        return f"[{mark}]" if here else f" {mark}{sign}"
    words = f" {mark}{sign}" if window < 170 else f"{mark}{full or ' '}{got.gained:>2}/{got.all:<2}"
    return f"[{words}]" if here else f" {words} "


class _Grid(NamedTuple):
    """Each card has a place of `width` by `height`, of which `gap` columns are left clear."""

    columns: int
    rows: int
    width: int
    height: int
    gap: int

    @classmethod
    def fitting(cls, cards: int, room: Size) -> "_Grid":
        """The rows and columns that give the largest cards. A cell is twice as tall as it is wide."""

        def of(rows: int) -> _Grid:
            columns = -(-cards // rows)
            width, height = room.width // columns, room.height // rows
            width, height = min(width, 2 * height + 1), min(height, width * 3 // 4 + 1)
            return cls(columns, rows, max(width, 8), max(height, 5), int(width > 20))

        fits = [
            grid
            for grid in map(of, range(1, 5))
            if grid.columns * grid.width <= room.width and grid.rows * grid.height <= room.height
        ]
        return max(fits, key=lambda grid: grid.width * grid.height, default=of(3))


class Cards(Widget):
    """One page's cards, as large as there is room for."""

    class Clicked(Message):
        def __init__(self, place: int) -> None:
            super().__init__()
            self.place = place

    def __init__(self) -> None:
        super().__init__()
        self._cards: tuple[AlbumCard, ...] = ()
        self._chosen = 0

    def show(self, cards: tuple[AlbumCard, ...], chosen: int) -> None:
        self._cards, self._chosen = cards, chosen
        self.refresh()

    @property
    def grid(self) -> _Grid:
        return _Grid.fitting(max(len(self._cards), 1), self.size)

    def _corner(self, grid: _Grid) -> tuple[int, int]:
        spare = self.size.width - grid.columns * grid.width + grid.gap, self.size.height - grid.rows * grid.height
        return max(spare[0] // 2, 0), max(spare[1] // 2, 0)

    def render_line(self, y: int) -> Strip:
        grid = self.grid
        left, top = self._corner(grid)
        row, line = divmod(y - top, grid.height)
        segments = [Segment(" " * left)]
        for place in range(row * grid.columns, min((row + 1) * grid.columns, len(self._cards))) if row >= 0 else ():
            segments += draw_card(self._cards[place], grid.width - grid.gap, grid.height, place == self._chosen)[line]
            segments.append(Segment(" " * grid.gap))
        return Strip(segments).adjust_cell_length(self.size.width).apply_style(self.rich_style)

    def on_click(self, event: events.Click) -> None:
        grid = self.grid
        left, top = self._corner(grid)
        row, column = (event.y - top) // grid.height, (event.x - left) // grid.width
        if row >= 0 and 0 <= column < grid.columns and (place := row * grid.columns + column) < len(self._cards):
            self.post_message(self.Clicked(place))


class Words(Widget):
    """A verse. A wording too long for the room ends in an ellipsis."""

    _words = Content()

    def show(self, words: Content) -> None:
        self._words = words
        self.refresh()

    def render(self) -> Content:
        width, height = self.size
        lines = [line.rstrip() for line in self._words.wrap(max(width, 2))]
        if len(lines) > height > 0:
            lines[height - 1 :] = [lines[height - 1].truncate(width - 1) + "…"]
        return Content("\n").join(lines)


class AlbumScreen(Page[None]):
    TITLE = "Album"
    CSS_PATH = STYLES / "album.tcss"
    HELP = """\
Here is every card of both games. Can you fill a page?

  ?  You have not met this verse yet.
  ○  You have met it: you tried it, or it is on your list.
  ✓  Gained! You said it from memory, in a game or anywhere else.
  ★  Gold! You have kept it for a month or more.

A card that you have gained is yours for good. It stays gold for as long as you still know its verse.

Choose a card with the arrows or a click. Press Enter, or click it again, to learn it. The pictures are Twemoji, \
© Twitter, Inc. and other contributors, CC BY 4.0."""
    BINDINGS = [
        Binding("left", "along(-1)", "Choose", show=False),
        Binding("right", "along(1)", "Choose", key_display="Arrows"),
        Binding("up", "rows(-1)", "Choose", show=False),
        Binding("down", "rows(1)", "Choose", show=False),
        Binding("enter", "learn", "Learn it", key_display="Enter"),
        Binding("tab,pagedown", "turn(1)", "Turn page", key_display="Tab"),
        Binding("shift+tab,pageup", "turn(-1)", "Turn back", show=False),
        Binding("n", "nearest", "Next card", key_display="N"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._pages: list[AlbumPage] = []
        self._page = self._place = 0

    @property
    def card(self) -> AlbumCard:
        return self._pages[self._page].cards[self._place]

    def body(self) -> ComposeResult:
        yield Static(id="tabs")
        yield Static(id="leaf")
        yield Cards()
        with Vertical(id="chosen"):
            yield Static(id="name")
            yield Words()
            yield Static(id="how")

    def on_screen_resume(self) -> None:
        before = self.card if self._pages else None
        album = OpenAlbum(self.store, self.player)
        self._pages, total = album.pages, album.total
        self.set_heading(f"Album   ✓ {total.gained} of {total.all} gained   ★ {total.gold} gold", self.player.name)
        if not before:
            self._page, self._place = self._find(album.first) or (0, 0)
        elif self.card.finish > max(before.finish, Finish.MET):
            news = "has turned gold" if self.card.finish is Finish.GOLD else "is yours"
            self.notify(f"{self.card.picture} “{self.card.title}” {news}!")
        self._go(self._page, self._place)

    def on_resize(self) -> None:
        if self._pages:
            self.fill("#tabs", self._tabs(), layout=False)

    def _find(self, card: AlbumCard | None) -> tuple[int, int] | None:
        return next(((n, page.cards.index(card)) for n, page in enumerate(self._pages) if card in page.cards), None)

    def _go(self, page: int, place: int) -> None:
        self._page = page % len(self._pages)
        cards = self._pages[self._page].cards
        self._place = place % len(cards)
        card = self.card
        self.query_one(Cards).show(cards, self._place)
        words = Veil(self.store, [self.player]).words(card.verse)
        part = memory.verse.part if (memory := memory_of(self.store, self.player, card.verse)) else ""
        name = Content.assemble(
            (f"{card.title}  ", "bold"), (f"{card.verse}{part}  ", "$text-accent"), _FINISHES[card.finish]
        )
        does = "say it" if words is None else "practise" if card.gained else "learn it"
        how = Content.assemble(
            (next_step(self.store, self.player, card), "$text-accent"), "  ", (f" Enter: {does} ", "bold on $primary")
        )
        self.fill("#tabs", self._tabs(), layout=False)
        self.fill("#leaf", self._leaf(), layout=False)
        self.fill("#name", name, layout=False)
        self.query_one(Words).show(Content(words) if words else Content.styled(Veil.HIDDEN, "italic"))
        self.fill("#how", how.stylize(Style.from_meta({"learn": True})), layout=False)

    def _tabs(self) -> Content:
        tabs = []
        for number, page in enumerate(self._pages):
            here = number == self._page
            style = "bold #000000 on #ffffff" if here else f"#ffffff on {page.colour}"
            tab = Content.styled(_tab(page, here, self.app.size.width), style)
            tabs.append(tab.stylize(Style.from_meta({"page": number})))
        return Content(" ").join(tabs)

    def _leaf(self) -> Content:
        page = self._pages[self._page]
        got = Tally.of(page.cards)
        score = f"All {got.all} gained!" if got.gained == got.all else f"{got.gained} of {got.all} gained"
        return Content.assemble((f"{page.game}   ", "dim"), (page.title, "bold"), (f"   {score}", "$text-accent"))

    def action_along(self, step: int) -> None:
        place = self._place + step
        if 0 <= place < len(self._pages[self._page].cards):
            self._go(self._page, place)
        else:
            self._go(self._page + step, min(step, 0))

    def action_rows(self, step: int) -> None:
        columns, last = self.query_one(Cards).grid.columns, len(self._pages[self._page].cards) - 1
        if 0 <= self._place // columns + step <= last // columns:
            self._go(self._page, min(self._place + step * columns, last))
        else:
            self._go(self._page + step, min(step, 0))

    def action_turn(self, step: int) -> None:
        self._go(self._page + step, 0)

    def action_nearest(self) -> None:
        if found := self._find(next_card(self.store, self.player)):
            self._go(*found)
        else:
            self.notify("There is no card left to gain, unless you have paused one.")

    def action_learn(self) -> None:
        from trainer.tui.drill.screen import DrillScreen

        if self.app.screen is self:
            add_met(self.store, self.player, [self.card.verse])
            self.app.push_screen(DrillScreen(only=[self.card.verse]))

    def on_cards_clicked(self, event: Cards.Clicked) -> None:
        if event.place == self._place:
            self.action_learn()
        else:
            self._go(self._page, event.place)

    def on_click(self, event: events.Click) -> None:
        if "page" in event.style.meta:
            self._go(event.style.meta["page"], 0)
        elif "learn" in event.style.meta:
            self.action_learn()
