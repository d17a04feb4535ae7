"""One seat's occupant, handicap and deck."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from textual import on
from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from progress.players import Player, add_player
from trainer.screens.base import Dialog
from trainer.screens.dialogs import Ask
from trainer.table.seats import Seat
from trainer.widgets.choice_list import ChoiceList, Row
from verses.grading.verdicts import Level
from verses.prompts import PROMPT_LABELS, WAY_LABELS


class SeatDialog(Dialog[None]):
    HELP = "↑ and ↓ pick a line; ← and → change it. A handicap stands in for the player's own settings."

    def __init__(
        self, title: str, seat: Seat, occupants: Callable[[], dict[str, str]], keep: Callable[[Seat], None], decks: bool
    ) -> None:
        super().__init__(title)
        self._seat, self._occupants, self._keep, self._decks = seat, occupants, keep, decks

    def body(self) -> ComposeResult:
        yield ChoiceList(lambda: list(self._rows()))
        yield Static(id="about")

    @on(ChoiceList.Described)
    def _described(self, event: ChoiceList.Described) -> None:
        self.query_one("#about", Static).update(Content(event.about))

    def _change(self, seat: Seat) -> None:
        self._seat = seat
        self._keep(seat)

    def _row(self, label: str, name: str, labels: dict[Any, str], about: str) -> Row:
        seat = self._seat
        own = {None: "As in their settings"}
        return Row(
            label, about, own | labels, getattr(seat, name), lambda value: self._change(replace(seat, **{name: value}))
        )

    def _rows(self) -> Iterator[Row]:
        seat = self._seat
        about = "Easy bots know half their verses; hard ones know nine in ten, and look ahead."
        yield Row(
            "Who", about, self._occupants(), seat.player or seat.bot, lambda who: self._change(seat.taken_by(who))
        )
        if seat.player:
            levels = {level: level.title() for level in Level}
            yield self._row(
                "Grading",
                "level",
                levels,
                "Gentle forgives any spelling and a small word here and there. Exact forgives neither.",
            )
            yield self._row(
                "Prompt", "prompt", PROMPT_LABELS, "What they see while reciting. It helps a weak reciter most."
            )
            yield self._row(
                "Answers by",
                "way",
                WAY_LABELS,
                "A slow typist can give first letters, or say it aloud for someone to mark.",
            )
        if self._decks:
            from trainer.table.decks import deck_choices

            decks = deck_choices(self.store)
            key = seat.deck if seat.deck in decks else next(iter(decks))
            names = {key: name for key, (name, _) in decks.items()}
            yield Row("Deck", decks[key][1], names, key, lambda deck: self._change(replace(seat, deck=deck)))
        yield Row("Someone new…", "Adds a player, and seats them here.", open=self._add)
        yield Row("Done", "", open=self.finish)

    def _add(self) -> None:
        def added(player: Player | None) -> None:
            if player:
                self._change(self._seat.taken_by(player.uid))
                self.query_one(ChoiceList).redraw()

        self.app.push_screen(Ask("Someone new", "What is their name?", partial(add_player, self.store)), added)
