"""The first screen: what is due, and where to go. The other screens are imported when they are opened."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from progress.memories import Counts, counts
from trainer.phrasing import count
from trainer.screens.base import Page
from trainer.widgets.menu import Menu, MenuItem

_BANNER = """\
█▀▀▄ █  █   █  █ █▀▀▀ ▄▀▀▄ █▀▀▄ ▀▀█▀▀
█▀▀▄ ▀▄▄█   █▀▀█ █▀▀  █▄▄█ █▄▄▀   █  
█▄▄▀  ▄▄▀   █  █ █▄▄▄ █  █ █  █   █  """  # noqa: W291


def _today(now: Counts, limit: int) -> str:
    if not now.verses:
        return "Welcome! Press Enter to learn your first verse, or P to play a game."
    waiting = f"{count(now.new, 'new verse')} to learn"
    if now.due:
        due = f"{count(now.due, 'verse')} {'is' if now.due == 1 else 'are'} due today"
        if now.due > limit:
            return f"{due}. The drill takes up to {limit} a day."
        return f"{due}, and {waiting}." if now.new else f"{due}."
    return f"Nothing is due, and you have {waiting}." if now.new else "Nothing is due today. Well done!"


class HomeScreen(Page[None]):
    TITLE = "By Heart"
    HELP = """\
By Heart helps you learn scripture word for word, and keep it.

Drill teaches you new verses and brings each one back just before you would forget it. A few minutes a day is \
enough. The games count too: a verse that you recite at the table is a review.

Move with the arrow keys and Enter, press an item's letter, or click. Escape always goes back, F1 always helps, \
and Ctrl+Q quits from anywhere. Everything is saved as you go."""
    BINDINGS = [Binding("escape", "back", show=False)]

    def body(self) -> ComposeResult:
        yield Static(_BANNER, id="banner")
        yield Static(id="today")
        yield Menu(
            [
                MenuItem("d", "Drill", "Learn new verses and review the due ones", self._drill),
                MenuItem("p", "Play", "Two card games and three quick puzzles", self._play),
                MenuItem("v", "Verses", "Choose, find and import what to learn", self._verses),
                MenuItem("r", "Report", "What you know and what is slipping", self._report),
                MenuItem("w", "Who", "Players and their settings", self._players),
                MenuItem("q", "Quit", "", self.app.exit),
            ]
        )

    def on_screen_resume(self) -> None:
        self.set_heading("By Heart", self.player.name)
        self.query_one("#today", Static).update(
            Content(_today(counts(self.store, self.player), self.player.settings.daily_limit)), layout=False
        )

    def action_back(self) -> None:
        """There is nowhere further back."""

    def _drill(self) -> None:
        from trainer.screens.drill.screen import DrillScreen

        self.app.push_screen(DrillScreen())

    def _play(self) -> None:
        from trainer.screens.play import PlayScreen

        self.app.push_screen(PlayScreen())

    def _verses(self) -> None:
        from trainer.screens.library.screen import VersesScreen

        self.app.push_screen(VersesScreen())

    def _report(self) -> None:
        from trainer.screens.report.screen import ReportScreen

        self.app.push_screen(ReportScreen())

    def _players(self) -> None:
        from trainer.screens.players.screen import PlayersScreen

        self.app.push_screen(PlayersScreen())
