"""A first run's questions: who is learning, and from which Bible. The pictures follow the first draw."""

from collections.abc import Awaitable, Callable
from importlib import import_module
from typing import TYPE_CHECKING

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, HorizontalGroup
from textual.content import Content
from textual.style import Style
from textual.widget import Widget
from textual.widgets import Input, Static

from progress.players import LONGEST_NAME
from trainer.core.players.presets import PRESETS, USUAL, Preset, note_welcomed
from trainer.core.refusals import on_refusal
from trainer.tui.base import Page
from trainer.tui.home import BANNER

if TYPE_CHECKING:
    from trainer.core.translations.adding import AddedBible

_GROUNDS = {"pre-reader": "#f6d9e0", "child": "#7fbf6a", "adult": "#bfe0f5", "quizzer": "#5b4a9e"}
_KEYS = {str(key): name for key, name in enumerate(PRESETS, 1)}
_DOWNLOAD = "Free, in the public domain. It is downloaded once, from eBible.org."
_BIBLES = {
    "BSB": ("The Berean Standard Bible: clear, modern English.", _DOWNLOAD, "Download the BSB"),
    "WEB": ("The World English Bible: the 1901 ASV, brought up to date.", _DOWNLOAD, "Download the WEB"),
    "KJV": ("The King James Version: the English of 1611.", "It is here already.", "Stay with the KJV"),
    "more": ("Free Bibles in hundreds of languages.", "The list is fetched from eBible.org.", "See the list"),
}
_WORDS = 3  # rows under a picture


class _Card(Widget):
    pictured = False

    def __init__(self, name: str, key: str, title: str, about: str, picture: str, ground: str) -> None:
        super().__init__(name=name)
        self.key, self._title, self._about, self._picture, self._ground = key, title, about, picture, ground

    def render(self) -> Content:
        width, rows = self.size.width, self.size.height - _WORDS
        picture = [Content.styled(" " * width, f"on {self._ground}")] * rows
        if self.pictured and rows > 0:
            from trainer.tui.drawing.pixels import art

            drawn = art(self._picture, width, rows, self._ground).rows
            picture = [Content.assemble(*((c, f"{ink.colour} on {ink.ground}") for c, ink in row)) for row in drawn]
        title = Content.assemble((f" {self.key.upper()} ", "bold reverse"), (f" {self._title}", "bold"))
        return Content("\n").join([*picture, Content(), title, Content(self._about)])


class _NameField(Input):
    BINDINGS = [Binding("enter", "screen.start", "Start")]

    def on_key(self, event: events.Key) -> None:
        if event.key in _KEYS:  # it goes on to the screen, behind any letters still queued
            event.prevent_default()


class _Question(Page[None]):
    """A row of cards. `_choose` describes one, and `action_start` takes the chosen one."""

    BINDINGS = [
        Binding("left,shift+tab,up", "move(-1)", "Choose", key_display="←→", priority=True),
        Binding("right,tab,down", "move(1)", show=False, priority=True),
    ]

    def __init__(self, then: Callable[[], Awaitable[None]], chosen: str) -> None:
        super().__init__()
        self._then, self._chosen, self._answered = then, chosen, False

    def finish(self, result: None = None) -> None:
        """Call `then`, once. This screen is not closed, because there may be no screen under it."""
        if not self._answered:
            self._answered = True
            self.app.call_later(self._then)

    def on_mount(self) -> None:
        self.set_heading(self.TITLE or "", "")
        self._choose(self._chosen)
        self.call_after_refresh(self.run_worker, self._load_pictures, thread=True)

    def _load_pictures(self) -> None:
        import_module("trainer.tui.drawing.pixels")
        self.call_later(self._show_pictures)

    def _show_pictures(self) -> None:
        for card in self.query(_Card):
            card.pictured = True
            card.refresh()

    def _choose(self, name: str) -> None:
        self._chosen = name
        for card in self.query(_Card):
            card.set_class(card.name == name, "-chosen")
        how, more, action = self._describe(name)
        self.fill("#how", Content.assemble(f"{how}\n", (more, "dim")), layout=False)
        button = Content.styled(f"  Enter  {action}  ", "bold $text on $primary")
        self.fill("#start", button.stylize(Style.from_meta({"start": True})), layout=False)

    def _describe(self, name: str) -> tuple[str, str, str]:
        """Two lines about it, and what Enter will do."""
        raise NotImplementedError

    def _refuse(self, error: object) -> None:
        self.fill("#how", Content.styled(f"✗ {error}", "bold $text-error"))

    def action_move(self, step: int) -> None:
        names = [card.name or "" for card in self.query(_Card)]
        self._choose(names[(names.index(self._chosen) + step) % len(names)])

    def on_key(self, event: events.Key) -> None:
        for card in self.query(_Card):
            if event.key.lower() == card.key and card.name:
                self._choose(card.name)
                self.action_start()

    def on_click(self, event: events.Click) -> None:
        if isinstance(event.widget, _Card) and event.widget.name:
            self._choose(event.widget.name)
        if "start" in event.style.meta or (isinstance(event.widget, _Card) and event.chain > 1):
            self.action_start()

    def action_start(self) -> None:
        raise NotImplementedError


class WelcomeScreen(_Question):
    TITLE = "Welcome to By Heart"
    AUTO_FOCUS = "Input"
    HELP = """\
Type a name if you like. Then press a card’s number, or choose it with the arrow keys and press Enter.

That sets how strictly answers are marked, how they are given, and how many verses there are in a day. \
Escape skips it: verses are then typed out in full.

To change any of it later, or to add the rest of the family, press W on the home screen."""
    BINDINGS = [Binding("escape", "back", "Skip")]

    def __init__(self, then: Callable[[], Awaitable[None]]) -> None:
        super().__init__(then, USUAL)

    def body(self) -> ComposeResult:
        yield Static(Content(BANNER), id="banner")
        yield Static("Hello! Who is learning?", id="question")
        with HorizontalGroup(id="naming"):
            yield Static("My name is")
            yield _NameField(placeholder="(if you like)", max_length=LONGEST_NAME, compact=True)
        with Horizontal(id="cards"):
            for key, name in _KEYS.items():
                preset = PRESETS[name]
                yield _Card(name, key, preset.title, preset.who, preset.picture, _GROUNDS[name])
        yield Static(id="how")
        yield Static(id="start")

    def _describe(self, name: str) -> tuple[str, str, str]:
        return PRESETS[name].how, PRESETS[name].pace, f"Start as {_one(PRESETS[name])}"

    def action_start(self) -> None:
        from trainer.core.players.beginning import begin_as

        if not self._answered:
            with on_refusal(self._refuse):
                name = self.query_one(Input).value
                self.byheart.player = begin_as(self.store, self.player, PRESETS[self._chosen], name)
                self._answered = True
                self.app.push_screen(FirstBibleScreen(self._then))

    def action_back(self) -> None:
        note_welcomed(self.store)
        self.finish()


class FirstBibleScreen(_Question):
    """The KJV is chosen at first, and the keys are not the last screen's, so that a double press downloads nothing."""

    TITLE = "Welcome to By Heart"
    HELP = """\
Verses that you add, and the cards in the games, will be in this translation. The KJV comes with By Heart. The others \
are downloaded once from eBible.org, and only if you choose one.

For the NIV or ESV, stay with the KJV for now, and paste the passages that you are learning.

To change it later, press V, I and then T on the home screen."""
    BINDINGS = [Binding("enter", "start", "Start"), Binding("escape", "back", "Keep the KJV")]

    def __init__(self, then: Callable[[], Awaitable[None]]) -> None:
        super().__init__(then, "KJV")

    def body(self) -> ComposeResult:
        yield Static(Content(BANNER), id="banner")
        yield Static("Which Bible would you like to learn from?", id="question")
        with Horizontal(id="cards"):
            yield _Card("BSB", "b", "Berean", "Today’s English", "📘", "#bfe0f5")
            yield _Card("WEB", "w", "World English", "Today’s English", "🌍", "#f6e7b8")
            yield _Card("KJV", "k", "King James", "Thee and thou", "👑", "#5b4a9e")
            yield _Card("more", "m", "More", "Any language", "📚", "#7fbf6a")
        yield Static(id="how")
        yield Static(id="start")

    def _describe(self, name: str) -> tuple[str, str, str]:
        return _BIBLES[name]

    def action_start(self) -> None:
        if self._chosen == "KJV":
            self.finish()
        elif not self._answered:
            from trainer.tui.importing.catalogue import CatalogueScreen, get_for_player
            from trainer.tui.working import ask

            if self._chosen == "more":
                ask(self, CatalogueScreen(), self._got)
            else:
                get_for_player(self, self._chosen, self._got, self._failed)

    def _got(self, added: "AddedBible") -> None:
        self.notify(f"{added.label.title} is now your Bible ({added.label.copyright}).")
        self.finish()

    def _failed(self, error: object) -> None:
        self._refuse(f"{error} Try again, or press K for the King James.")


def _one(preset: Preset) -> str:
    return f"{'an' if preset.title[0] in 'AEIOU' else 'a'} {preset.title.lower()}"
