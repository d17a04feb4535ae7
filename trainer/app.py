"""The Textual app: the store, whose turn it is to learn, the theme, and the home screen."""

from collections.abc import Callable
from typing import Any

from textual.app import App
from textual.css.query import NoMatches
from textual.theme import Theme
from textual.worker import WorkerFailed

from progress.players import Player
from progress.store import Store
from trainer.screens.base import STYLES, Page
from trainer.screens.home import HomeScreen
from verses.errors import ByHeartError

THEME = Theme(
    name="byheart",
    primary="#3d6fb4",
    secondary="#7a5fb0",
    accent="#f2b84b",
    success="#5fc27e",
    warning="#f2b84b",
    error="#f0705f",
    foreground="#ece6d8",
    background="#161a24",
    surface="#1f2533",
    panel="#2b3347",
)


class ByHeartApp(App[None]):
    """`first` makes a screen to open over the home screen. After a change to the player, set `player` anew."""

    TITLE = "By Heart"
    CSS_PATH = STYLES / "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    # Screens get these classes, for stylesheets to use the room that there is.
    HORIZONTAL_BREAKPOINTS = [(0, "-too-narrow"), (80, "-narrow"), (110, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-too-short"), (24, "-short"), (34, "-tall")]

    def __init__(self, store: Store, player: Player, first: Callable[[], Page[Any]] | None = None) -> None:
        super().__init__()
        self.store, self.player, self._first = store, player, first
        self.failure: ByHeartError | None = None
        self.register_theme(THEME)
        self.theme = THEME.name

    def get_default_screen(self) -> HomeScreen:
        return HomeScreen()

    def on_mount(self) -> None:
        if self._first:
            self.push_screen(self._first())

    async def run_action(self, *args: Any, **options: Any) -> bool:
        """A key typed ahead on one screen can arrive while the next is still being built, and must not act on it."""
        return self.screen.is_mounted and await super().run_action(*args, **options)

    def notify(self, message: str, **options: Any) -> None:
        """Messages hold names and verses, so they are never markup."""
        super().notify(message, **{**options, "markup": False})

    def _handle_exception(self, error: Exception) -> None:
        """A full disk and the like end the app with their message, not a traceback."""
        cause = error.error if isinstance(error, WorkerFailed) else error
        # A screen that was left half built, or that a late key opened as the app quit, misses its widgets.
        leaving = self.return_code is not None or not self.is_running
        if isinstance(cause, ByHeartError):
            self.failure = self.failure or cause
            self.exit()
        elif not (self.failure or (leaving and isinstance(cause, NoMatches))):
            super()._handle_exception(error)
