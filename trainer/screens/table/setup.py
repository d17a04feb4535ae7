"""Setting the table: who plays, by which rules, and with what handicaps."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from random import randrange
from typing import Any

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from games.catalogue import TITLES, rules_of
from games.engine import Option, Preset
from progress.players import Player, all_players
from progress.saved_games import SavedGame, saved_games
from trainer.screens.base import STYLES, Page
from trainer.screens.table.screen import TableScreen
from trainer.screens.table.seat import SeatDialog
from trainer.table.choices import PACES, WITH_DECKS, remember, remembered
from trainer.table.seats import BOT_RECALL, Seat
from trainer.table.table import Table
from trainer.widgets.choice_list import ChoiceList, Row
from verses.errors import ByHeartError

_PRESETS = {
    Preset.PRINTED: ("As printed", "The published rules and cards, and nothing more. They ask for few verses."),
    Preset.PRACTICE: (
        "Practice",
        "The printed game with more scripture in it: once a turn you may recite a card for a reward, the cards "
        "carry your due verses, and bots challenge those.",
    ),
    Preset.YOUNG: ("Young players", "Practice in about fifteen minutes: a short game, short verses and few recalls."),
}
_SWITCH = {True: "On", False: "Off"}


class SetupScreen(Page[None]):
    CSS_PATH = STYLES / "table.tcss"
    HELP = """\
Press Enter on Start to play with these choices. They are remembered for next time.

↑ and ↓ pick a line; ← and → change it. Press Enter on a seat to give a person a handicap or a deck, or to name \
someone new. People share the keyboard, and each one's recalls go to their own progress."""
    BINDINGS = [Binding("s", "start", "Start")]

    def __init__(self, game: str, seed: int | None = None) -> None:
        super().__init__()
        self.title, self._rules, self._seed = TITLES[game], rules_of(game), seed

    def body(self) -> ComposeResult:
        self.choices = remembered(self.store, self.player, self._rules.name)
        yield ChoiceList(lambda: list(self._rows()))
        yield Static(id="about")

    def on_screen_resume(self) -> None:
        self.query_one(ChoiceList).redraw()

    @on(ChoiceList.Described)
    def _described(self, event: ChoiceList.Described) -> None:
        self.query_one("#about", Static).update(Content(event.about))

    def _rows(self) -> Iterator[Row]:
        choices, rules = self.choices, self._rules
        players = all_players(self.store)
        # A seed asks for one particular new game.
        saves = [] if self._seed is not None else saved_games(self.store)
        for saved in [each for each in saves if each.game == rules.name and self.player.uid in each.players][:1]:
            about = "Your last game is saved at the move where you left it."
            yield Row("▶ Go on with the saved game", about, open=partial(resume, self, saved))
        yield Row("▶ Start a new game", "Press Enter to play, or change anything below first.", open=self.action_start)
        yield Row(
            "Rules",
            _PRESETS[choices.preset][1],
            {preset: label for preset, (label, _) in _PRESETS.items()},
            choices.preset,
            lambda preset: setattr(self, "choices", choices.with_preset(preset)),
        )
        seats = {number: str(number) for number in rules.seats}
        yield Row("Players", "People and bots, in any mix.", seats, len(choices.seats), self._set_seats)
        for number, seat in enumerate(choices.seats):
            yield Row(
                f"  Seat {number + 1}",
                "← → choose a person or a bot. Enter: a handicap, a deck, or someone new.",
                self._occupants(players, number),
                seat.player or seat.bot,
                partial(self._seat_someone, number),
                partial(self._open_seat, number),
            )
        yield self._row(
            "Recall checks",
            "recall_checks",
            _SWITCH,
            "With checks off, nobody is asked for a verse and no card is veiled.",
        )
        yield self._row(
            "My verses on the cards",
            "my_verses",
            {"due": "When any are due", "on": "On", "off": "Off"},
            "The cards keep their game values and carry the players’ own verses, due and weak ones first.",
        )
        values = rules.defaults(choices.preset) | choices.options
        for option in rules.options:
            yield Row(option.label, option.help, option.choices, values[option.key], partial(self._set_option, option))
        yield self._row(
            "Bots’ pace",
            "pace",
            {pace: pace.title() for pace in PACES},
            "How long each move of a bot’s stays on screen.",
        )
        yield self._row("Guided game", "guided", _SWITCH, "Explains each rule as it comes up, and suggests every move.")

    def _row(self, label: str, name: str, labels: dict[Any, str], about: str) -> Row:
        return Row(label, about, labels, getattr(self.choices, name), lambda value: self._set(**{name: value}))

    def _set(self, **changes: Any) -> None:
        self.choices = replace(self.choices, **changes)

    def _set_option(self, option: Option, value: str) -> None:
        self._set(options=self.choices.options | {option.key: value})

    def _set_seats(self, number: int) -> None:
        self._set(seats=(*self.choices.seats, *[Seat()] * number)[:number])

    def _set_seat(self, number: int, seat: Seat) -> None:
        self._set(seats=(*self.choices.seats[:number], seat, *self.choices.seats[number + 1 :]))

    def _seat_someone(self, number: int, who: str) -> None:
        self._set_seat(number, self.choices.seats[number].taken_by(who))

    def _occupants(self, players: list[Player], number: int) -> dict[str, str]:
        """Who may take a seat: anyone not seated elsewhere, by uid, or a bot, by its level."""
        taken = {seat.player for place, seat in enumerate(self.choices.seats) if place != number}
        people = {player.uid: player.name for player in players if player.uid not in taken}
        return people | {bot: f"Bot, {bot}" for bot in BOT_RECALL}

    def _open_seat(self, number: int) -> None:
        def occupants() -> dict[str, str]:
            return self._occupants(all_players(self.store), number)

        seat, decks = self.choices.seats[number], self._rules.name == WITH_DECKS
        self.app.push_screen(SeatDialog(f"Seat {number + 1}", seat, occupants, partial(self._set_seat, number), decks))

    def action_start(self) -> None:
        if not any(seat.player for seat in self.choices.seats):
            self.notify(
                "At least one seat needs a person. `byheart simulate` lets bots play alone.", severity="warning"
            )
            return
        remember(self.store, self.player, self.choices)
        seed, self._seed = randrange(2**31) if self._seed is None else self._seed, None
        self.app.push_screen(TableScreen(Table.start(self.store, self.choices, seed)), self._played)

    def _played(self, again: bool | None) -> None:
        self.choices = remembered(self.store, self.player, self._rules.name)
        if again:
            self.action_start()


def resume(screen: Page[Any], saved: SavedGame) -> None:
    """Open a saved game over this screen."""

    def played(again: bool | None) -> None:
        if again:
            choices = replace(table.choices, guided=False)
            screen.app.push_screen(TableScreen(Table.start(screen.store, choices, randrange(2**31))), played)

    try:
        table = Table.resume(screen.store, saved)
    except ByHeartError as error:
        screen.notify(str(error), severity="error")
    else:
        screen.app.push_screen(TableScreen(table), played)
