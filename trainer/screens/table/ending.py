"""The end of a game: who won, and the verses that each person met, recalled and missed."""

from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from progress import library
from progress.memories import memories
from trainer.phrasing import count, listed
from trainer.screens.base import STYLES, Page
from trainer.screens.dialogs import Choose
from trainer.table import veils
from trainer.table.table import Table
from trainer.widgets.menu import Menu, MenuItem
from verses.references import Passage
from verses.verse import VerseId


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
        outcome = self.table.game.outcome
        assert outcome is not None
        winners = [self.table.names[seat] for seat in outcome.winners]
        said = f"The winner is {winners[0]}!" if len(winners) == 1 else f"{listed(winners)} share the win!"
        yield Static(Content(f"🏆 {said}"), id="winner")
        with VerticalScroll(can_focus=False):
            yield Static(Content("\n\n").join([self._sheet, *map(self._verses_of, self.table.people)]))
        yield Menu()

    def on_screen_resume(self) -> None:
        alone = len(self.table.people) == 1
        drills, offers = [], []
        for place, seat in enumerate(self.table.people):
            whose = "" if alone else f" ({self.table.names[seat]})"
            if missed := self._met(seat, "missed"):
                label = f"Drill {count(len(missed), 'missed verse')}{whose}"
                drills.append(MenuItem("d" if alone else str(place + 1), label, "", partial(self._drill, seat)))
            if new := self._new_to(seat):
                about = f"{count(len(new), 'verse')} from this game"
                offers.append(MenuItem("abcefg"[place], f"Add to my verses{whose}", about, partial(self._offer, seat)))
        again = MenuItem("p", "Play again", "", partial(self.finish, True))
        self.query_one(Menu).offer([*drills, again, *offers, MenuItem("q", "Done", "", self.finish)])

    def _met(self, seat: int, *how: str) -> list[VerseId]:
        return [id for id, result in self.table.met[seat].items() if result in how]

    def _new_to(self, seat: int) -> list[VerseId]:
        """Those met that are not on the person's list; the ones they were asked come first."""
        met = self._met(seat, "recalled", "missed") + self._met(seat, "seen")
        learning = memories(self.store, self.table.people[seat], met)
        return [id for id in met if id not in learning]

    def _verses_of(self, seat: int) -> Content:
        lines = [Content.styled(f"{self.table.names[seat]} met {count(len(self.table.met[seat]), 'verse')}.", "bold")]
        for how, mark, style in (("recalled", "✓", "$text-success"), ("missed", "✗", "$text-error")):
            if ids := self._met(seat, how):
                lines.append(Content.assemble((f"{mark} {how.title()} {len(ids)}: ", style), ", ".join(map(str, ids))))
        return Content("\n").join(lines)

    def _add(self, seat: int, ids: list[VerseId]) -> None:
        player = self.table.people[seat]
        with self.store.writing():
            for id in ids:
                if not memories(self.store, player, [id]):
                    library.add(self.store, player, Passage.of(id), [veils.wording(self.table, seat, id)])

    def _offer(self, seat: int) -> None:
        def add(ids: list[VerseId] | None) -> None:
            if ids:
                self._add(seat, ids)
                self.notify(f"Added {count(len(ids), 'verse')}.")
                self.on_screen_resume()

        new = self._new_to(seat)
        asked = [id for id in new if self.table.met[seat][id] != "seen"]
        choices = [(f"The {count(len(asked), 'verse')} that I was asked", asked)] if asked else []
        choices += [(f"All {len(new)} that I met", new), *((str(id), [id]) for id in new)]
        self.app.push_screen(Choose("Add to my verses", choices), add)

    def _drill(self, seat: int) -> None:
        from trainer.screens.drill.screen import DrillScreen

        missed, before = self._met(seat, "missed"), self.player
        self._add(seat, missed)
        self.byheart.player = self.table.people[seat]
        self.app.push_screen(DrillScreen(only=missed), lambda _: setattr(self.byheart, "player", before))

    def action_page(self, way: int) -> None:
        self.query_one(VerticalScroll).scroll_relative(y=way * 5, animate=False)
