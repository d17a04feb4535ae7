"""The Textual app: the store, whose turn it is to learn, the theme, and the home screen."""

from collections.abc import Callable
from functools import partial
from typing import Any

from textual import events
from textual.app import App
from textual.css.query import NoMatches
from textual.theme import Theme
from textual.worker import WorkerFailed

from progress.backup.rotation import Keeper
from progress.players import Player
from progress.storage.store import DamagedFile, Store
from trainer.tui.base import STYLES, Page
from trainer.tui.filters import NearestOf256, NoControls
from trainer.tui.home import HomeScreen
from verses.errors import ByHeartError

_CHECK_AFTER = 0.5  # seconds, so that the check is not in the way of the first screen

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
    """`first` makes a screen to open over the home screen. After a change to the player, set `player` anew.

    `keeper` checks the file, once the first screen is drawn. With `welcome`, it first asks a first run's questions.
    """

    TITLE = "By Heart"
    MODES = {"home": HomeScreen}
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    # Screens get these classes, for stylesheets to use the room that there is.
    HORIZONTAL_BREAKPOINTS = [(0, "-too-narrow"), (80, "-narrow"), (110, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-too-short"), (24, "-short"), (34, "-tall")]

    def __init__(
        self,
        store: Store,
        player: Player,
        first: Callable[[], Page[Any]] | None = None,
        keeper: Keeper | None = None,
        welcome: bool = False,
    ) -> None:
        super().__init__(css_path=[STYLES / "app.tcss", *[STYLES / "welcome.tcss"] * welcome])
        self.store, self.player, self._first, self._keeper = store, player, first, keeper
        self._welcome = welcome
        self.failure: ByHeartError | None = None
        self.register_theme(THEME)
        self.theme = THEME.name
        self._asked_to_quit = False
        self._filters.append(NoControls())
        if self.console.color_system == "256":
            self._filters.append(NearestOf256())

    def get_default_screen(self) -> Page[None]:
        """A first run's question does not wait for the home screen to be built beneath it."""
        if self._welcome:
            from trainer.tui.welcome import WelcomeScreen

            return WelcomeScreen(self._leave_welcome)
        return HomeScreen()

    async def _leave_welcome(self) -> None:
        await self.switch_mode("home")
        self._open_first()

    def on_mount(self) -> None:
        if not self._welcome:
            self._open_first()
        if self._keeper:
            self.set_timer(_CHECK_AFTER, partial(self._keeper.check, partial(self.call_later, self._tell_of_damage)))

    def _open_first(self) -> None:
        if self._first:
            self.push_screen(self._first())

    def _tell_of_damage(self, damage: DamagedFile) -> None:
        from trainer.tui.players.damage import tell_of_damage

        tell_of_damage(self, damage, partial(self._handle_exception, damage))

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and event.key != "ctrl+c":
            self._asked_to_quit = False
            # The manual writes keys as capitals, and Caps Lock may be on. A text field reads `character`, which stays.
            if len(event.key) == 1 and event.key.isupper() and event.key.lower() in self.screen.active_bindings:
                event.key = event.key.lower()
        await super().on_event(event)

    def action_help_quit(self) -> None:
        """Ctrl+C may have been meant to copy, so it takes two. VS Code's terminal keeps Ctrl+Q for itself."""
        if self._asked_to_quit:
            self.exit()
        else:
            self._asked_to_quit = True
            self.notify("Press Ctrl+C again to quit.")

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
