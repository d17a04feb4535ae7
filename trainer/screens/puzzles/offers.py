"""Offering a player the recall of their due verses, before a game shows them the words."""

from collections.abc import Sequence
from typing import NamedTuple

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from progress.attempts import VEIL
from progress.memories import memories
from progress.memory import is_primed
from progress.players import Player
from progress.store import Store
from trainer.phrasing import count
from trainer.recitation import Question, Recitation
from trainer.screens.base import STYLES, Page
from trainer.screens.puzzles.seats import Seat
from trainer.widgets.menu import Menu, MenuItem
from trainer.widgets.recall import RECALL_HELP, RecallBox
from verses.verse import Verse


class Offer(NamedTuple):
    """`verse` is in the player's own wording."""

    player: Player
    verse: Verse


def offers_for(store: Store, seats: Sequence[Seat], verses: Sequence[Verse]) -> list[Offer]:
    """Each player's due verses among these, but for any seen so lately that a recall could not count."""
    today, now = store.today(), store.now().timestamp()
    return [
        Offer(seat.player, memory.verse)
        for seat in seats
        if seat.player
        for _, memory in sorted(memories(store, seat.player, [verse.id for verse in verses]).items())
        if memory.is_due(today) and not is_primed(memory.shown_at, now)
    ]


class OffersScreen(Page[None]):
    """`shared` says that others are watching the screen."""

    TITLE = "Before the words are shown"
    CSS_PATH = STYLES / "puzzles.tcss"
    HELP = f"""\
A verse that you have just seen cannot count as a review. So before a game shows a verse that is due, you may \
recite it. It counts as it would in the drill, and a miss costs nothing in the game. A verse that you skip stays due.

{RECALL_HELP}"""
    BINDINGS = [Binding("escape", "back", "Skip them all")]

    def __init__(self, game: str, offers: Sequence[Offer], shared: bool) -> None:
        super().__init__()
        self._game, self._offers, self._shared = game, list(offers), shared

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
        player, verse = self._offers[0]
        self.set_heading(str(self.title), player.name)
        self.query_one("#offer", Static).update(
            Content.assemble(
                (f"{player.name}, {verse.id} is due today.", "bold $text-accent"),
                "\n\nThis game is about to show it. Recite it first, and it counts as your review.",
                " A miss costs nothing in the game.",
                "\n\nEveryone else, look away!" * self._shared,
            )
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
            player, verse = self._offers[0]
            usual = player.settings
            question = Question(
                (verse,), self._game, detail=VEIL, prompt=usual.prompt, way=usual.way, level=usual.level
            )
            self.add_class("-reciting")
            self.query_one(RecallBox).ask(Recitation(self.store, player, question))

    @on(RecallBox.Finished)
    def _next(self) -> None:
        del self._offers[:1]
        self._show_offer()
