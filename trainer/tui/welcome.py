"""A first run's one question: who is learning. The pictures follow the first draw, as the home screen's cards do."""

from collections.abc import Awaitable, Callable
from importlib import import_module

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

_GROUNDS = {"pre-reader": "#f6d9e0", "child": "#7fbf6a", "adult": "#bfe0f5", "quizzer": "#5b4a9e"}
_KEYS = {str(key): name for key, name in enumerate(PRESETS, 1)}
_WORDS = 3  # rows under a picture


class _Card(Widget):
    pictured = False

    def __init__(self, name: str, key: str) -> None:
        super().__init__(name=name)
        self.preset, self._ground, self._key = PRESETS[name], _GROUNDS[name], key

    def render(self) -> Content:
        width, rows = self.size.width, self.size.height - _WORDS
        picture = [Content.styled(" " * width, f"on {self._ground}")] * rows
        if self.pictured and rows > 0:
            from trainer.tui.drawing.pixels import art

            drawn = art(self.preset.picture, width, rows, self._ground).rows
            picture = [Content.assemble(*((c, f"{ink.colour} on {ink.ground}") for c, ink in row)) for row in drawn]
        title = Content.assemble((f" {self._key} ", "bold reverse"), (f" {self.preset.title}", "bold"))
        return Content("\n").join([*picture, Content(), title, Content(self.preset.who)])


class _NameField(Input):
    BINDINGS = [Binding("enter", "screen.start", "Start")]

    async def _on_key(self, event: events.Key) -> None:
        if event.key in _KEYS:  # it goes on to the screen, behind any letters still queued
            event.prevent_default()


class WelcomeScreen(Page[None]):
    TITLE = "Welcome to By Heart"
    AUTO_FOCUS = "Input"
    HELP = """\
Type a name if you like. Then press a card’s number, or choose it with the arrow keys and press Enter.

That sets how strictly answers are marked, how they are given, and how many verses there are in a day. \
Escape skips it: verses are then typed out in full.

To change any of it later, or to add the rest of the family, press W on the home screen."""
    BINDINGS = [
        Binding("left,shift+tab,up", "move(-1)", "Choose", key_display="←→", priority=True),
        Binding("right,tab,down", "move(1)", show=False, priority=True),
        Binding("escape", "back", "Skip"),
    ]

    def __init__(self, then: Callable[[], Awaitable[None]]) -> None:
        super().__init__()
        self._then, self._chosen, self._answered = then, USUAL, False

    def finish(self, result: None = None) -> None:
        """It is the app's lowest screen, so it is left, not closed."""
        if not self._answered:
            self._answered = True
            self.app.call_later(self._then)

    def body(self) -> ComposeResult:
        yield Static(Content(BANNER), id="banner")
        yield Static("Hello! Who is learning?", id="question")
        with HorizontalGroup(id="naming"):
            yield Static("My name is")
            yield _NameField(placeholder="(if you like)", max_length=LONGEST_NAME, compact=True)
        with Horizontal(id="cards"):
            yield from (_Card(name, key) for key, name in _KEYS.items())
        yield Static(id="how")
        yield Static(id="start")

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
        self._chosen, preset = name, PRESETS[name]
        for card in self.query(_Card):
            card.set_class(card.name == name, "-chosen")
        self.fill("#how", Content.assemble(f"{preset.how}\n", (preset.pace, "dim")), layout=False)
        button = Content.styled(f"  Enter  Start as {_one(preset)}  ", "bold $text on $primary")
        self.fill("#start", button.stylize(Style.from_meta({"start": True})), layout=False)

    def action_move(self, step: int) -> None:
        names = list(PRESETS)
        self._choose(names[(names.index(self._chosen) + step) % len(names)])

    def on_key(self, event: events.Key) -> None:
        if event.key in _KEYS:
            self._choose(_KEYS[event.key])
            self.action_start()

    def on_click(self, event: events.Click) -> None:
        if isinstance(event.widget, _Card) and event.widget.name:
            self._choose(event.widget.name)
        if "start" in event.style.meta or (isinstance(event.widget, _Card) and event.chain > 1):
            self.action_start()

    def action_start(self) -> None:
        from trainer.core.players.beginning import begin_as

        if not self._answered:
            with on_refusal(lambda error: self.fill("#how", Content.styled(f"✗ {error}", "bold $text-error"))):
                name = self.query_one(Input).value
                self.byheart.player = begin_as(self.store, self.player, PRESETS[self._chosen], name)
                self.finish()

    def action_back(self) -> None:
        note_welcomed(self.store)
        self.finish()


def _one(preset: Preset) -> str:
    return f"{'an' if preset.title[0] in 'AEIOU' else 'a'} {preset.title.lower()}"
