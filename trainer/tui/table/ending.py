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
from trainer.core.phrasing import count
from trainer.core.table.ending import asked_and_not_listed, end_view, gains, gains_view, not_on_the_list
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
    """Draw as many cards as fit. The lines under them name the rest."""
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

    def __init__(self, table: Table, sheet: Content) -> None:
        super().__init__()
        self.table, self._sheet = table, sheet

    def body(self) -> ComposeResult:
        end = end_view(self.table, self.table.people)
        winners = self.table.game.outcome.winners if self.table.game.outcome else ()
        banner = Banner(end.title, end.note, end.picture, GOOD_NEWS if end.won else NEWS)
        yield Canvas(partial(draw_banner, banner), id="winner")
        with VerticalScroll(can_focus=False):
            seats = sorted(self.table.people, key=lambda seat: seat not in winners)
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
            if label := gains_view(self.table, seat).drill_label:
                label += whose
                drills.append(MenuItem("d" if alone else str(place + 1), label, "", partial(self._drill, seat)))
            if new := not_on_the_list(self.table, seat):
                about = f"{count(len(new), 'verse')} from this game"
                offers.append(MenuItem("abcefg"[place], f"Add to my verses{whose}", about, partial(self._offer, seat)))
        again = MenuItem("p", "Play again", "", partial(self.finish, True))
        self.query_one(Menu).offer([*drills, again, *offers, MenuItem("q", "Done", "", self.finish)])

    def _gains_of(self, seat: int) -> ComposeResult:
        """A verse that is on the way has a grey card, with its rungs."""
        view = gains_view(self.table, seat)
        faces = [face if won else replace(face, colour=_GREY) for face, won in view.cards]
        first_line = f"{self.table.addressing(seat)}{view.praise}".rstrip()
        between = "\n" if len(self.table.people) > 1 else " "
        yield Static(Content.styled(f"{first_line}{between}{view.album}".lstrip(), "bold $text-accent"))
        if faces:
            yield Canvas(partial(_draw_cards, faces)).add_class("gained")
        yield Static(Content(" ".join(view.lines)))

    def _offer(self, seat: int) -> None:
        def add(ids: list[VerseId] | None) -> None:
            if ids:
                add_met(self.store, self.table.people[seat], ids)
                self.notify(f"Added {count(len(ids), 'verse')}.")
                self.on_screen_resume()

        new = not_on_the_list(self.table, seat)
        label = gains_view(self.table, seat).add_label
        choices = [(label, asked_and_not_listed(self.table, seat))] if label else []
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
