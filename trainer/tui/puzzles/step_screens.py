"""The screens that open over a short game. Each draws one view, and closes with what the player does."""

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup, VerticalScroll
from textual.content import Content
from textual.widgets import Button, Static

from trainer.core.puzzles.game import ShortGame
from trainer.core.puzzles.views import ChoicesView, Do, DueVerseView, ReciteView, TileState
from trainer.tui.base import STYLES, Page
from trainer.tui.puzzles.drawing import announced, colour, menu_items
from trainer.tui.puzzles.tiles import TileGrid
from trainer.tui.widgets.menu import Menu
from trainer.tui.widgets.recall import RECALL_HELP, RecallBox

_DUE_HELP = """\
A verse that you have just seen cannot count as a review. So before a game shows a verse that is due, you may \
recite it. It counts as it would in the drill, and a miss costs nothing in the game. A verse that you skip stays due."""


def _stake(view: ReciteView | ChoicesView) -> Static:
    return Static(Content.styled(f" {view.name}  ·  {view.stake} ", f"bold reverse {colour(view.colour)}"), id="stake")


class DueVerseScreen(Page[Do]):
    CSS_PATH = STYLES / "puzzles.tcss"
    HELP = _DUE_HELP
    BINDINGS = [Binding("escape", "back", "Skip them all")]

    def __init__(self, view: DueVerseView) -> None:
        super().__init__()
        self.view, self.title = view, view.title

    def body(self) -> ComposeResult:
        view = self.view
        yield Static(
            Content.assemble((view.headline, "bold $text-accent"), *(f"\n\n{each}" for each in view.paragraphs)),
            id="offer",
        )
        yield Menu(menu_items(view.actions, view.notes, self.finish))

    def on_mount(self) -> None:
        self.set_heading(self.view.title, self.view.name)

    def action_back(self) -> None:
        self.finish(Do.SKIP_ALL if Do.SKIP_ALL in self.view.actions else Do.SKIP)


class ReciteScreen(Page[Do]):
    CSS_PATH = STYLES / "puzzles.tcss"

    def __init__(self, view: ReciteView) -> None:
        super().__init__()
        self.view, self.title = view, view.title

    def body(self) -> ComposeResult:
        if self.view.stake:
            yield _stake(self.view)
        yield RecallBox()

    def on_mount(self) -> None:
        self.set_heading(self.view.title, "" if self.view.stake else self.view.name)
        self.query_one(RecallBox).ask(self.view.recitation)

    @on(RecallBox.Finished)
    def _finished(self) -> None:
        self.finish(Do.GO_ON)


class ReviewScreen(ReciteScreen):
    HELP = f"{_DUE_HELP}\n\n{RECALL_HELP}"
    BINDINGS = [Binding("escape", "back", "Skip them all")]

    def action_back(self) -> None:
        if Do.SKIP_ALL in self.view.actions:
            self.finish(Do.SKIP_ALL)
        else:
            self.finish(Do.GO_ON if self.view.recitation.done else Do.SKIP)


class RecallClue(ReciteScreen):
    HELP = """\
Type the answer and press Enter. Capitals and punctuation never matter. There are no hints on the challenge board.

Ctrl+G or Ctrl+R gives up and shows the answer. Escape passes without an answer, which never counts against a verse."""
    BINDINGS = [Binding("escape", "back", "Pass")]

    def action_back(self) -> None:
        self.finish(Do.GO_ON if self.view.recitation.done else Do.PASS)


class PickClue(Page[Do]):
    """It stays open to show the verdict on the pick."""

    CSS_PATH = STYLES / "puzzles.tcss"
    HELP = "Press the answer’s number, click it, or move to it with the arrows and press Enter."
    BINDINGS = [Binding("escape", "back", "Pass")]

    def __init__(self, game: ShortGame, view: ChoicesView) -> None:
        super().__init__()
        self.game, self.view, self.title = game, view, view.title
        # Unaimed, so that a double Enter on the board is not taken for an answer.
        self._tiles = TileGrid(len(view.choices), len(view.choices), aimed=False)

    def body(self) -> ComposeResult:
        yield _stake(self.view)
        yield Static(Content(self.view.question), id="question")
        with VerticalScroll(id="cue", can_focus=False):
            yield Static(Content(self.view.cue))
        yield self._tiles
        yield Static("Press its number, or click it.", id="word")
        with HorizontalGroup(classes="buttons"):
            yield Button("Enter: go on", "primary", compact=True)

    def on_mount(self) -> None:
        self.set_heading(self.view.title, "")
        self._tiles.focus()
        self._draw()

    def _draw(self) -> None:
        for tile, choice in zip(self._tiles.tiles, self.view.choices, strict=True):
            if mark := {TileState.RIGHT: "✓", TileState.MISSED: "✗"}.get(choice.state):
                tile.show(Content.styled(f"{mark}\n{choice.text}", "bold"), choice.state)
            else:
                key = "" if choice.text.endswith(choice.key) else f"{choice.key}\n"
                tile.show(Content.assemble((key, "$text-accent"), (choice.text, "bold")))
        if Do.GO_ON in self.view.actions:
            self.fill("#word", announced(self.view.announcement))
            self._tiles.can_focus = False
            self.add_class("-answered")
            self.set_focus(self.query_one(Button))

    def on_key(self, event: events.Key) -> None:
        keys = [choice.key for choice in self.view.choices]
        if event.key in keys and Do.PICK in self.view.actions:
            self._tiles.go(keys.index(event.key))
            self._tiles.action_pick()

    @on(TileGrid.Picked)
    def _picked(self, event: TileGrid.Picked) -> None:
        if Do.PICK in self.view.actions and self.app.screen is self:
            self.game.act(Do.PICK, event.place)
            if isinstance(view := self.game.view(), ChoicesView):
                self.view = view
                self._draw()
            else:
                self.finish()

    @on(Button.Pressed)
    def action_back(self) -> None:
        self.finish(Do.GO_ON if Do.GO_ON in self.view.actions else Do.PASS)
