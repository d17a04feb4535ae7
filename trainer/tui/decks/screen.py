"""The home-made decks: making, opening and removing them."""

from dataclasses import replace
from functools import partial

from textual.app import ComposeResult
from textual.binding import Binding

from games.chapter_and_verse.decks import Deck, deck_from_verses, problems, ready_decks
from progress.schedule.memories import memories
from trainer.core.phrasing import count
from trainer.core.table.decks import free_deck_name, keep_deck, own_decks, remove_deck
from trainer.tui.base import STYLES, Page
from trainer.tui.decks.builder import DeckBuilder
from trainer.tui.dialogs import AskText, Choose, ConfirmLoss
from trainer.tui.widgets.menu import Menu, MenuItem
from trainer.tui.working import ask, confirm


class DecksScreen(Page[None]):
    CSS_PATH = STYLES / "table.tcss"
    TITLE = "Decks for Chapter and Verse"
    HELP = """\
Make a deck from your own verses, from a copy of a ready deck, or card by card. Everyone on this computer shares \
these decks.

To play with one, press Enter on your seat when you set up Chapter and Verse. Only a legal deck is offered there."""
    BINDINGS = [Binding("x,delete", "remove", "Remove the deck", key_display="x")]

    def body(self) -> ComposeResult:
        yield Menu()

    def on_screen_resume(self) -> None:
        items = [
            MenuItem(
                str(number) if number < 10 else " ",
                deck.name,
                f"{count(len(deck.cards), 'card')}, {'not yet legal' if problems(deck) else 'ready to play'}",
                partial(self._open, deck),
            )
            for number, deck in enumerate(own_decks(self.store), 1)
        ]
        self.query_one(Menu).offer(
            [
                *items,
                MenuItem("m", "Make a deck from my verses", "Balanced, and filled up to 40", self._from_my_verses),
                MenuItem("c", "Copy a ready deck", "Then change it", self._copy),
                MenuItem("n", "Start an empty deck", "", partial(self._create, Deck("My deck", ()))),
            ]
        )

    def _open(self, deck: Deck) -> None:
        self.app.push_screen(DeckBuilder(deck))

    def _from_my_verses(self) -> None:
        learning = [id for id, memory in memories(self.store, self.player).items() if not memory.paused]
        if not learning:
            self.notify("You have no verses yet, so this deck has only the ready cards.")
        self._create(deck_from_verses(sorted(learning)))

    def _copy(self) -> None:
        choices = [
            (f"{deck.name}: {deck.about}", replace(deck, name=f"My {deck.name}")) for deck in ready_decks().values()
        ]
        ask(self, Choose("Copy a ready deck", choices), self._create)

    def _create(self, deck: Deck) -> None:
        def accept(name: str) -> Deck:
            return keep_deck(self.store, replace(deck, name=free_deck_name(self.store, name)))

        ask(self, AskText("A new deck", "What is it called?", accept, deck.name), self._open)

    def action_remove(self) -> None:
        decks, place = own_decks(self.store), self.query_one(Menu).highlighted or 0
        if place >= len(decks):
            self.notify("Highlight one of your decks first.")
            return

        def remove() -> None:
            remove_deck(self.store, decks[place].name)
            self.on_screen_resume()

        confirm(self, ConfirmLoss("Remove a deck", f"Remove “{decks[place].name}” for good?"), remove)
