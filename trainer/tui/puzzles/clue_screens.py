"""Asking one clue of the challenge board. Each screen closes with whether the answer was right, or None for a pass."""

from collections.abc import Callable

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup, VerticalScroll
from textual.content import Content
from textual.widgets import Button, Static

from games.challenge_board.clues import Clue, ClueKind
from trainer.core.phrasing import listed
from trainer.core.recall.recitation import Recitation
from trainer.tui.base import STYLES, Page
from trainer.tui.puzzles.tiles import TileGrid
from trainer.tui.widgets.recall import RecallBox


class _ClueScreen(Page[bool]):
    CSS_PATH = STYLES / "puzzles.tcss"
    BINDINGS = [Binding("escape", "back", "Pass")]

    def __init__(self, title: str, stake: Content) -> None:
        super().__init__()
        self.title, self._stake = title, stake


class RecallClue(_ClueScreen):
    HELP = """\
Type the answer and press Enter. Capitals and punctuation never matter. There are no hints on the challenge board.

Ctrl+G or Ctrl+R gives up and shows the answer. Escape passes without an answer, which never counts against a verse."""

    def __init__(self, title: str, stake: Content, recitation: Recitation) -> None:
        super().__init__(title, stake)
        self.recitation = recitation

    def body(self) -> ComposeResult:
        yield Static(self._stake, id="stake")
        yield RecallBox()

    def on_mount(self) -> None:
        self.set_heading(str(self.title), "")
        self.query_one(RecallBox).ask(self.recitation)

    @on(RecallBox.Finished)
    def action_back(self) -> None:
        self.finish(self.recitation.passed if self.recitation.done else None)


class PickClue(_ClueScreen):
    """`on_answer` is told whether the pick was right, before that is drawn."""

    HELP = "Press the answer’s number, click it, or move to it with the arrows and press Enter."

    def __init__(self, title: str, stake: Content, clue: Clue, on_answer: Callable[[bool], None]) -> None:
        super().__init__(title, stake)
        self.clue, self._on_answer = clue, on_answer
        self._right: bool | None = None
        # Unaimed, so that a double Enter on the board is not taken for an answer.
        self._tiles = TileGrid(len(clue.choices), len(clue.choices), aimed=False)

    def body(self) -> ComposeResult:
        yield Static(self._stake, id="stake")
        yield Static(Content(self.clue.question), id="question")
        with VerticalScroll(id="cue", can_focus=False):
            yield Static(Content(self.clue.cue))
        yield self._tiles
        yield Static("Press its number, or click it.", id="word")
        with HorizontalGroup(classes="buttons"):
            yield Button("Enter: go on", "primary", compact=True)

    def on_mount(self) -> None:
        self.set_heading(str(self.title), "")
        self._tiles.focus()
        for number, (tile, choice) in enumerate(zip(self._tiles.tiles, self.clue.choices, strict=True), 1):
            key = "" if self.clue.kind is ClueKind.DAY else f"{number}\n"
            tile.show(Content.assemble((key, "$text-accent"), (choice, "bold")))

    def on_key(self, event: events.Key) -> None:
        if event.key in map(str, range(1, len(self.clue.choices) + 1)) and self._right is None:
            self._tiles.go(int(event.key) - 1)
            self._tiles.action_pick()

    @on(TileGrid.Picked)
    def _picked(self, event: TileGrid.Picked) -> None:
        if self._right is not None:
            return
        clue, picked = self.clue, self.clue.choices[event.place]
        self._right = picked in clue.right
        self._on_answer(self._right)
        for tile, choice in zip(self._tiles.tiles, clue.choices, strict=True):
            if choice in clue.right or choice == picked:
                mark, look = ("✓", "-right") if choice in clue.right else ("✗", "-missed")
                tile.show(Content.styled(f"{mark}\n{choice}", "bold"), look)
        answer = listed(sorted(clue.right))
        verdict = ("✓ Right!", "bold $text-success") if self._right else (f"✗ It was {answer}.", "bold $text-error")
        self.fill("#word", Content.assemble(verdict))
        self._tiles.can_focus = False
        self.add_class("-answered")
        self.set_focus(self.query_one(Button))

    @on(Button.Pressed)
    def action_back(self) -> None:
        self.finish(self._right)
