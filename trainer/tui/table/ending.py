"""The end of a game: who won, and the cards that each person gained."""

from dataclasses import replace
from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center, HorizontalGroup, VerticalGroup, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from games.faces import CardFace
from progress.players import current_settings
from trainer.core.album import tally
from trainer.core.phrasing import count
from trainer.core.table.ending import asked_and_not_listed, cards_gained, gains, not_on_the_list
from trainer.core.table.steps import Moment
from trainer.core.table.table import Table
from trainer.core.verse_list.adding import add_met
from trainer.tui.base import STYLES, Page
from trainer.tui.dialogs import Choose
from trainer.tui.drawing.canvas import Canvas
from trainer.tui.drawing.cards import draw_card
from trainer.tui.drawing.surface import Surface
from trainer.tui.drill.screen import DrillScreen
from trainer.tui.table.animation import GOOD_NEWS, NEWS, Banner, draw_banner
from trainer.tui.widgets.menu import Menu, MenuItem
from verses.verse import VerseId

_GROUND, _GREY = "#161a24", "#4e4e4e"
_COLUMN = 40  # cells, the least for one person's cards


def _draw_cards(faces: list[CardFace], width: int, height: int) -> Surface:
    """As many as fit; the lines under them name the rest."""
    row, each = Surface(width, height, _GROUND), max(min(height * 3 // 2, (width - 1) // 2), 13)
    shown = faces[: (width + 1) // (each + 1)]
    for place, face in enumerate(shown):
        row.paste((width + 1 - len(shown) * (each + 1)) // 2 + place * (each + 1), 0, draw_card(face, each, height))
    return row


class EndScreen(Page[bool]):
    """Closes with True to play again."""

    CSS_PATH = STYLES / "table.tcss"
    TITLE = "Game over"
    HELP = """\
Every recall in this game is in its player's record, and those of due verses counted as reviews.

Drilling the missed verses adds any that are not yet on your list. PageUp and PageDown scroll the results."""
    BINDINGS = [
        Binding("pagedown", "page(1)", "Scroll the results", key_display="PgDn", priority=True),
        Binding("pageup", "page(-1)", show=False, priority=True),
    ]

    def __init__(self, table: Table, end: Moment, sheet: Content) -> None:
        super().__init__()
        self.table, self._end, self._sheet = table, end, sheet

    def body(self) -> ComposeResult:
        outcome = self.table.game.outcome
        won = self.table.people.keys() & (outcome.winners if outcome else ())
        banner = Banner(self._end.title, self._end.note, *(("🏆", GOOD_NEWS) if won else ("🤝", NEWS)))
        yield Canvas(partial(draw_banner, banner), id="winner")
        with VerticalScroll(can_focus=False):
            seats = sorted(self.table.people, key=lambda seat: seat not in won)
            across = max(self.app.size.width // _COLUMN, 1)
            for row in (seats[first : first + across] for first in range(0, len(seats), across)):
                yield HorizontalGroup(*(VerticalGroup(*self._gains_of(seat)) for seat in row))
            yield Center(Static(self._sheet))
        yield Center(Menu())

    def on_screen_resume(self) -> None:
        alone = len(self.table.people) == 1
        drills, offers = [], []
        for place, seat in enumerate(self.table.people):
            whose = "" if alone else f" ({self.table.names[seat]})"
            if missed := gains(self.table, seat).to_go_over:
                label = f"Drill {count(len(missed), 'missed verse')}{whose}"
                drills.append(MenuItem("d" if alone else str(place + 1), label, "", partial(self._drill, seat)))
            if new := not_on_the_list(self.table, seat):
                about = f"{count(len(new), 'verse')} from this game"
                offers.append(MenuItem("abcefg"[place], f"Add to my verses{whose}", about, partial(self._offer, seat)))
        again = MenuItem("p", "Play again", "", partial(self.finish, True))
        self.query_one(Menu).offer([*drills, again, *offers, MenuItem("q", "Done", "", self.finish)])

    def _gains_of(self, seat: int) -> ComposeResult:
        """A verse that is on the way has a grey card, with its rungs."""
        player, gained = self.table.people[seat], gains(self.table, seat)
        faces = [face if won else replace(face, colour=_GREY) for face, won in cards_gained(self.table, seat)]
        album = tally(self.store, player)
        new = f"{count(len(gained.learnt), 'new verse')} by heart! " * bool(gained.learnt)
        heading = f"{self.table.names[seat]}: {new}".rstrip() + "\n" if len(self.table.people) > 1 else new
        yield Static(Content.styled(f"{heading}Album: {album.gained} of {album.all} cards.", "bold $text-accent"))
        if faces:
            yield Canvas(partial(_draw_cards, faces)).add_class("gained")
        yield Static(Content(" ".join(gained.lines())))

    def _offer(self, seat: int) -> None:
        def add(ids: list[VerseId] | None) -> None:
            if ids:
                add_met(self.store, self.table.people[seat], ids)
                self.notify(f"Added {count(len(ids), 'verse')}.")
                self.on_screen_resume()

        new = not_on_the_list(self.table, seat)
        asked = asked_and_not_listed(self.table, seat)
        choices = [(f"The {count(len(asked), 'verse')} that I was asked", asked)] if asked else []
        choices += [(f"All {len(new)} that I met", new), *((str(id), [id]) for id in new)]
        self.app.push_screen(Choose("Add to my verses", choices), add)

    def _drill(self, seat: int) -> None:
        missed, before = gains(self.table, seat).to_go_over, self.player
        add_met(self.store, self.table.people[seat], missed)
        self.byheart.player = self.table.people[seat]

        def back(_: None) -> None:
            self.byheart.player = replace(before, settings=current_settings(self.store, before.id))

        self.app.push_screen(DrillScreen(only=missed), back)

    def action_page(self, way: int) -> None:
        self.query_one(VerticalScroll).scroll_relative(y=way * 5, animate=False)
