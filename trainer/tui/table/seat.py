"""One seat's occupant, handicap and deck."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from textual.app import ComposeResult
from textual.content import Content
from textual.widgets import Static

from games.catalogue import card_game
from progress.players import Player, add_player, all_players
from progress.storage.store import Store
from trainer.core.table.choices import Choices
from trainer.core.table.decks import deck_choices, playable_deck
from trainer.core.table.opponents import BOT_LABELS, about_bot
from trainer.core.table.seats import BOT_NAMES, Seat, seat_names
from trainer.tui.base import STYLES, Dialog
from trainer.tui.dialogs import AskText
from trainer.tui.widgets.choice_list import ChoiceList, ChoiceRow
from verses.grading.verdicts import Level
from verses.prompts import PROMPT_LABELS, WAY_LABELS

_BOTS = {bot: f"Bot, {label.lower()}" for bot, label in BOT_LABELS.items()}
_BOT_FACES = dict(zip(BOT_NAMES, "🐜🐦🦁🐑🦊🦉", strict=True))


def place_cards(store: Store, choices: Choices) -> list[Content]:
    """What stands at each seat: a face, the name that the table will use, and any handicap and deck."""
    players, decks = {player.uid: player for player in all_players(store)}, deck_choices(store)
    names = seat_names([players.get(seat.player or "") for seat in choices.seats])
    cards = []
    for number, (seat, name) in enumerate(zip(choices.seats, names, strict=True)):
        if seat.player:
            face, about = "🙂", "Handicap" if seat.level or seat.prompt or seat.way else "Player"
        else:
            face, about = _BOT_FACES[BOT_NAMES[number]], _BOTS[seat.bot]
        if card_game(choices.game).decks:
            about += f"\n{decks[playable_deck(seat.deck, decks)][0]}"
        cards.append(Content.assemble(f"{face}\n", (name, "bold"), (f"\n{about}", "$text-muted")))
    return cards


def _about(seat: Seat) -> str:
    if seat.player:
        return "← and → choose a person or a bot. A person’s recalls go to their own progress."
    return about_bot(seat.bot)


class SeatDialog(Dialog[None]):
    """`keep` is given the seat after every change, or None if it is taken away."""

    CSS_PATH = STYLES / "setup.tcss"
    HELP = "↑ and ↓ pick a line; ← and → change it. A handicap stands in for the player's own settings."

    def __init__(self, choices: Choices, number: int, keep: Callable[[Seat | None], None]) -> None:
        super().__init__(f"Seat {number + 1}")
        self._seat, self._keep, self._game = choices.seats[number], keep, card_game(choices.game)
        self._others = choices.seats[:number] + choices.seats[number + 1 :]

    def body(self) -> ComposeResult:
        yield ChoiceList(lambda: list(self._rows()))
        yield Static(id="about")

    def _change(self, seat: Seat) -> None:
        self._seat = seat
        self._keep(seat)

    def _row(self, label: str, name: str, labels: dict[Any, str], about: str) -> ChoiceRow:
        seat = self._seat
        own = {None: "As in their settings"}
        return ChoiceRow(
            label, about, own | labels, getattr(seat, name), lambda value: self._change(replace(seat, **{name: value}))
        )

    def _rows(self) -> Iterator[ChoiceRow]:
        seat = self._seat
        taken = {other.player for other in self._others}
        people = {player.uid: player.name for player in all_players(self.store) if player.uid not in taken}
        yield ChoiceRow(
            "Who", _about(seat), people | _BOTS, seat.player or seat.bot, lambda who: self._change(seat.taken_by(who))
        )
        if seat.player:
            levels = {level: level.title() for level in Level}
            yield self._row(
                "Grading",
                "level",
                levels,
                "Gentle forgives any spelling, and asks again about a small word. Exact does neither.",
            )
            yield self._row(
                "Prompt", "prompt", PROMPT_LABELS, "What they see while reciting. It helps a weak reciter most."
            )
            yield self._row(
                "Answers by",
                "way",
                WAY_LABELS,
                "A steal or a challenge takes the words in full, unless this allows a slow typist first letters.",
            )
        if self._game.decks:
            decks = deck_choices(self.store)
            key = playable_deck(seat.deck, decks)
            names = {key: name for key, (name, _) in decks.items()}
            yield ChoiceRow("Deck", decks[key][1], names, key, lambda deck: self._change(replace(seat, deck=deck)))
        yield ChoiceRow("Someone new…", "Adds a player, and seats them here.", open=self._add)
        if len(self._others) in self._game.seats:
            yield ChoiceRow("Take this seat away", "The game goes ahead with one fewer.", open=self._remove)
        yield ChoiceRow("Done", "", open=self.finish)

    def _remove(self) -> None:
        self._keep(None)
        self.finish()

    def _add(self) -> None:
        def added(player: Player | None) -> None:
            if player:
                self._change(self._seat.taken_by(player.uid))
                self.query_one(ChoiceList).redraw()

        self.app.push_screen(AskText("Someone new", "What is their name?", partial(add_player, self.store)), added)
