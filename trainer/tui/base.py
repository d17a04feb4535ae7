"""What every screen has: a title bar, a footer of keys, help, a way back, and a word when the window is too small."""

from collections.abc import Mapping
from pathlib import Path
from typing import ClassVar, Protocol, TypeVar, cast

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup, Vertical, VerticalScroll
from textual.content import Content
from textual.screen import ModalScreen, Screen
from textual.widgets import Static

from progress.players import Player
from progress.storage.store import Store
from trainer.tui.widgets.key_bar import KeyBar, shown_bindings

# Each screen's stylesheet is here, with every selector under the screen's class name: once loaded, it is global.
STYLES = Path(__file__).parent / "styles"
ROWS_STYLES = STYLES / "rows.tcss"
ResultT = TypeVar("ResultT")


class _Profile(Protocol):
    """What screens know of the app."""

    store: Store
    player: Player


class _Common(Screen[ResultT | None]):
    HELP: ClassVar[str | None] = None
    BINDINGS = [
        Binding("escape", "back", "Back"),
        # The first that works is shown: a text field takes "?", and VS Code's terminal takes F1.
        Binding("question_mark,ctrl+l,f1", "help", "Help"),
        Binding("ctrl+c", "app.help_quit", show=False),
    ]

    @property
    def byheart(self) -> _Profile:
        return cast(_Profile, self.app)

    @property
    def store(self) -> Store:
        return self.byheart.store

    @property
    def player(self) -> Player:
        return self.byheart.player

    def body(self) -> ComposeResult:
        """The screen's own widgets."""
        return ()

    def fill(self, selector: str, words: str | Content, layout: bool = True) -> None:
        """Put words, which are never markup, in one of the screen's `Static`s."""
        self.query_one(selector, Static).update(Content.assemble(words), layout=layout)

    def finish(self, result: ResultT | None = None) -> None:
        """Close with this result. A second key or click that was already on its way does nothing."""
        if self.is_active and self.app.screen is self:
            self.workers.cancel_node(self)  # Textual does this only after it has removed the widgets that they use
            self.dismiss(result)

    def action_back(self) -> None:
        self.finish()

    def help_text(self) -> str:
        return self.HELP or ""

    def action_help(self) -> None:
        keys = {binding.description: self.app.get_key_display(binding) for binding in shown_bindings(self)}
        keys["Quit By Heart"] = "^c ^c"
        self.app.push_screen(HelpDialog(self.title or "Help", self.help_text(), keys))

    def _too_small(self) -> Static:
        return Static("This window is too small. By Heart needs 80 columns and 24 rows.", classes="too-small")


class Page(_Common[ResultT]):
    """A whole screen. Set `TITLE` and `HELP` (plain paragraphs), and write `body`. Escape closes it with None."""

    def compose(self) -> ComposeResult:
        with HorizontalGroup(id="title-bar"):
            yield Static(Content(f"♥ {self.title or ''}"), id="page-title")
            yield Static(Content(self.player.name), id="page-note")
        with Vertical(id="page"):
            yield from self.body()
        yield KeyBar()
        yield self._too_small()

    def set_heading(self, title: str, note: str) -> None:
        """Write the title bar. It starts with `TITLE` on the left and the player's name on the right."""
        self.fill("#page-title", f"♥ {title}", layout=False)
        self.fill("#page-note", note, layout=False)


class Dialog(_Common[ResultT], ModalScreen[ResultT | None]):
    """A box over the screen below, which stays faintly visible. Write `body`; Escape closes it with None."""

    def __init__(self, title: str = "") -> None:
        super().__init__()
        self.title = title or self.TITLE

    def compose(self) -> ComposeResult:
        with Vertical(id="dialog") as box:
            box.border_title = Content(self.title or "")
            box.border_subtitle = "Esc closes"
            yield from self.body()
        yield self._too_small()


class HelpDialog(Dialog[None]):
    """A screen's help text, and its keys."""

    BINDINGS = [Binding("question_mark,ctrl+l,f1,enter", "back", "Close", show=False)]

    def __init__(self, title: str, words: str, keys: Mapping[str, str]) -> None:
        super().__init__(f"Help: {title}")
        self._words, self._keys = words, keys

    def body(self) -> ComposeResult:
        keys = [Content.assemble((f"{key:>8}", "bold $text-accent"), f"  {does}") for does, key in self._keys.items()]
        with VerticalScroll(classes="dialog-scroll"):
            yield Static(Content("\n").join([Content(f"{self._words}\n"), *keys]))
