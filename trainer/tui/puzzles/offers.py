"""Offering a player the recall of their due verses, before a game shows them the words."""

from collections.abc import Sequence

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from trainer.core.phrasing import count
from trainer.core.puzzles.playing import PuzzlePlay
from trainer.core.recall.veil import Due
from trainer.tui.base import STYLES, Page
from trainer.tui.widgets.menu import Menu, MenuItem
from trainer.tui.widgets.recall import RECALL_HELP, RecallBox


class OffersScreen(Page[None]):
    TITLE = "Before the words are shown"
    CSS_PATH = STYLES / "puzzles.tcss"
    HELP = f"""\
A verse that you have just seen cannot count as a review. So before a game shows a verse that is due, you may \
recite it. It counts as it would in the drill, and a miss costs nothing in the game. A verse that you skip stays due.

{RECALL_HELP}"""
    BINDINGS = [Binding("escape", "back", "Skip them all")]

    def __init__(self, play: PuzzlePlay, offers: Sequence[Due]) -> None:
        super().__init__()
        self._play, self._offers = play, list(offers)

    def body(self) -> ComposeResult:
        yield Static(id="offer")
        yield Menu()
        yield RecallBox()

    def on_mount(self) -> None:
        self._show_offer()

    def _show_offer(self) -> None:
        if not self._offers:
            self.finish()
            return
        player, memory = self._offers[0]
        self.set_heading(str(self.title), player.name)
        self.fill(
            "#offer",
            Content.assemble(
                (f"{player.name}, {memory.verse.reference} is due today.", "bold $text-accent"),
                "\n\nThis game is about to show it. Recite it first, and it counts as your review.",
                " A miss costs nothing in the game.",
                "\n\nEveryone else, look away!" * (len(self._play.contestants) > 1),
            ),
        )
        items = [MenuItem("r", "Recite it", "", self._recite), MenuItem("s", "Skip it", "It stays due", self._next)]
        if len(self._offers) > 1:
            items.append(MenuItem("a", "Skip all", f"{count(len(self._offers), 'recall')} on offer", self.finish))
        self.remove_class("-reciting")
        menu = self.query_one(Menu)
        menu.offer(items)
        menu.focus()

    def _recite(self) -> None:
        if self._offers and not self.has_class("-reciting"):
            self.add_class("-reciting")
            self.query_one(RecallBox).ask(self._play.recall(self._offers[0]))

    @on(RecallBox.Finished)
    def _next(self) -> None:
        del self._offers[:1]
        self._show_offer()
