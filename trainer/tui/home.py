"""The first screen: today's verses, the streak, the next card, and where to go.

Its first draw needs one query. The cards are worked out after it, and the other screens are imported when opened.
"""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widgets import Static
from textual.worker import get_current_worker

from progress.players import Player
from progress.schedule.memories import Counts, counts
from progress.storage.store import Store
from trainer.core.phrasing import count
from trainer.tui.base import Page
from trainer.tui.widgets.big_button import BigButton, keyed
from trainer.tui.widgets.card_row import CardRow

if TYPE_CHECKING:
    from trainer.core.home_summary import HomeSummary

BANNER = """\
█▀▀▄ █  █   █  █ █▀▀▀ ▄▀▀▄ █▀▀▄ ▀▀█▀▀
█▀▀▄ ▀▄▄█   █▀▀█ █▀▀  █▄▄█ █▄▄▀   █  
█▄▄▀  ▄▄▀   █  █ █▄▄▄ █  █ █  █   █  """  # noqa: W291
# Each button's label and the line under it, by its key.
_WAYS = {
    "t": ("Today’s game", "Play cards with today’s verses"),
    "d": ("Drill", "Learn and review, one by one"),
    "f": ("Phones", "scan, join"),
}
_PLACES = {
    "a": ("Album", "your cards"),
    "p": ("Play", "all games"),
    "v": ("Verses", "add, find"),
    "c": ("Class", "weekly"),
    "r": ("Report", "progress"),
    "w": ("Who", "players"),
    "q": ("Quit", "all saved"),
}
_METER = 20  # cells


def _today(now: Counts, limit: int, besides: str = "", week: str = "") -> str:
    if not now.verses:
        return "Welcome! Press Enter to learn your first verse,\nor T to play a game."
    due = f"{count(now.due, 'verse is', 'verses are')} due today." if now.due else "Nothing is due today."
    if besides and not now.due:
        due = besides
    if week:  # most of the new verses are later weeks'
        return f"{week}\n{due if now.due or besides else ''}"
    if now.due > limit:
        return f"{due}\nThe drill takes up to {limit} a day."
    if now.new:
        return f"{due}\nYou have {count(now.new, 'new verse')} to learn."
    return due if now.due or besides else f"{due} Well done!"


def _streak(seen: "HomeSummary") -> Content:
    week = [(" ●", "$text-success") if tries else (" ○", "dim") for tries in seen.activity.week.values()]
    return Content.assemble("🔥 " * bool(seen.activity.streak), (seen.streak, "bold $text-accent"), " ", *week)


def _step(seen: "HomeSummary") -> Content:
    """A short window has no room for the meter."""
    full = -(-_METER * seen.tally.gained // seen.tally.all)
    return Content.assemble(f"{seen.next_step}\n\n", ("█" * full, "$success"), ("░" * (_METER - full), "dim"))


def _tally(seen: "HomeSummary") -> str:
    gained, gold, cards = seen.tally
    return f"✓ {gained} of {cards}" + f"  ★ {gold}" * bool(gold)


class HomeScreen(Page[None]):
    TITLE = "By Heart"
    AUTO_FOCUS = "#d"
    HELP = """\
By Heart helps you learn scripture word for word, and keep it.

A verse is due when you are about to forget it. Press T to play a card game with today’s verses, or D to drill \
them. Either counts, and keeps your streak going: the dots are your last seven days.

Meet a verse and its card is grey. Say it from memory and the card is yours, in colour. Keep it for a month and it \
turns gold.

Class is for a verse a week, in a class or a family: the plan, hearing each child, and the chart. Phones lets everyone \
on this Wi-Fi join in on their own.

Press a button’s letter, click it, or use the arrow keys and Enter. Escape always goes back. For help press F1, \
? or Ctrl+L. To quit from anywhere press Ctrl+Q, or Ctrl+C twice. Everything is saved as you go."""
    BINDINGS = [
        Binding("escape", "back", show=False),
        *(Binding(f"{key},{key.upper()}", f"go('{key}')", show=False) for key in _WAYS | _PLACES),
    ]
    _whose: str | None = None  # the player whose cards are showing
    _week = ""

    def body(self) -> ComposeResult:
        with Horizontal(id="top"):
            with Vertical(id="day"):
                yield Static(Content(BANNER), id="banner")
                with Vertical(id="waiting", classes="panel") as panel:
                    panel.border_title = "Today"
                    yield Static(id="today")
                    yield CardRow(id="verses", classes="later")
                    yield Static(id="streak", classes="later")
            with Vertical(id="next", classes="panel later") as panel:
                panel.border_title = "Your next card"
                yield CardRow(id="card")
                yield Static(id="step")
        for id, buttons in (("ways", _WAYS), ("places", _PLACES)):
            with Horizontal(id=id):
                for key, words in buttons.items():
                    yield BigButton(key, partial(self.action_go, key), keyed(key, *words), "-main" * (key in _WAYS))

    def on_screen_resume(self) -> None:
        self.set_heading("By Heart", self.player.name)
        now = counts(self.store, self.player)
        week = self._week * (self._whose == self.player.uid)
        self.fill("#today", _today(now, self.player.settings.daily_limit, week=week), layout=False)
        if not now.verses:
            self.query_one("#d").focus()  # the welcome says what Enter does
        if self._whose not in (None, self.player.uid):
            self._show(None)
        self.call_after_refresh(self._look)

    def on_screen_suspend(self) -> None:
        self.workers.cancel_node(self)

    def _look(self) -> None:
        if self.app.screen is self:
            self.run_worker(partial(self._work_out, self.player), thread=True, exclusive=True)

    def _work_out(self, player: Player) -> None:
        """In a thread, so that a key never waits for it."""
        from trainer.core.home_summary import home_summary

        worker = get_current_worker()
        with Store(self.store.path, self.store.clock) as store:
            if worker.is_cancelled:
                return
            seen = home_summary(store, player)
            if worker.is_cancelled:  # the screen that was opened meanwhile needs the time
                return
            from trainer.core.table.today import begun_today

            begun = begun_today(store, player) is not None
        import_module("trainer.tui.album_cards")
        if not worker.is_cancelled:
            self.call_later(self._show, seen, begun)

    def _show(self, seen: "HomeSummary | None", begun: bool = False) -> None:
        self._whose = self.player.uid
        for widget in self.query(".later"):
            widget.visible = True
        was, self._week = self._week, seen.week if seen else ""
        if seen and (seen.besides or seen.week or was):
            now = counts(self.store, self.player)
            now = now._replace(new=0) if seen.resting else now
            words = _today(now, self.player.settings.daily_limit, seen.besides, seen.week)
            self.fill("#today", words, layout=False)
        self.query_one("#waiting").border_subtitle = seen.score if seen else ""
        self.query_one("#verses", CardRow).show(seen.cards if seen else (), seen.waiting if seen else 0)
        self.query_one("#card", CardRow).show([(seen.next_card, "")] if seen and seen.next_card else ())
        self.fill("#streak", _streak(seen) if seen else "", layout=False)
        self.fill("#step", _step(seen) if seen else "", layout=False)
        self.query_one("#next").border_subtitle = _tally(seen) if seen else ""
        label, about = _WAYS["t"]
        self.query_one("#t", BigButton).show(keyed("t", label, "Go on where you left off" if begun else about))
        label, about = _WAYS["d"]
        if seen and seen.minutes:
            about = f"About {count(seen.minutes, 'minute')} today"
        self.query_one("#d", BigButton).show(keyed("d", label, about))

    def on_click(self, event: events.Click) -> None:
        if event.widget and self.query_one("#next") in event.widget.ancestors_with_self:
            self.action_go("a")

    def action_back(self) -> None:
        """There is nowhere further back."""

    def action_go(self, key: str) -> None:
        if self.app.screen is not self:
            return
        self.query_one(f"#{key}").focus()
        ways: dict[str, Callable[[], object]] = {
            "t": self._todays_game,
            "d": self._drill,
            "f": self._phones,
            "a": self._album,
            "p": self._play,
            "v": self._verses,
            "c": self._class,
            "r": self._report,
            "w": self._players,
            "q": self.app.exit,
        }
        ways[key]()

    def _todays_game(self) -> None:
        from trainer.core.table.today import todays_game
        from trainer.tui.table.opening import open_table

        open_table(self, partial(todays_game, self.store, self.player))

    def _drill(self) -> None:
        from trainer.tui.drill.screen import DrillScreen

        self.app.push_screen(DrillScreen())

    def _phones(self) -> None:
        from trainer.tui.serve import ServeScreen

        self.app.push_screen(ServeScreen())

    def _album(self) -> None:
        from trainer.tui.album import AlbumScreen

        self.app.push_screen(AlbumScreen())

    def _play(self) -> None:
        from trainer.tui.play import PlayScreen

        self.app.push_screen(PlayScreen())

    def _verses(self) -> None:
        from trainer.tui.verses.screen import VersesScreen

        self.app.push_screen(VersesScreen())

    def _class(self) -> None:
        from trainer.tui.term.screen import ClassScreen

        self.app.push_screen(ClassScreen())

    def _report(self) -> None:
        from trainer.tui.report.screen import ReportScreen

        self.app.push_screen(ReportScreen())

    def _players(self) -> None:
        from trainer.tui.players.screen import PlayersScreen

        self.app.push_screen(PlayersScreen())
