"""The way into a short game: its choices, and one puzzle after another."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import randrange

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.message import Message
from textual.widgets import Button, Static

from games.catalogue import SHORT_GAMES
from trainer.screens.base import STYLES, Page
from trainer.screens.dialogs import Choose
from trainer.screens.puzzles.choices import CHALLENGE_BOARD, MATCHING, WORD_SEARCH, Choice, Choices
from trainer.screens.puzzles.dealing import deal
from trainer.screens.puzzles.page import PuzzlePage
from trainer.screens.puzzles.sources import pool_for
from verses.errors import ByHeartError

_ABOUT = {
    CHALLENGE_BOARD: ("💡 🌊 🦁 👑 🎁", "Pick a clue, win its points, and wager them all at the end."),
    MATCHING: ("🌞 🐟 🌳 🐟 🌞", "Find the two cards that belong together."),
    WORD_SEARCH: ("🔎 L I G H T 🔎", "Work out a verse’s missing words, and find them in the grid."),
}
_LABEL, _VALUE = 19, 34  # columns


class ChoiceRows(Static):
    """A row for each choice. A click on an arrow steps through its options, and one elsewhere lists them."""

    class Clicked(Message):
        def __init__(self, row: int, step: int) -> None:
            super().__init__()
            self.row, self.step = row, step

    def show(self, choices: Choices, current: int) -> None:
        rows = []
        for row, choice in enumerate(choices.offered()):
            value = Content(choice.options[choices.value(choice)]).truncate(_VALUE, ellipsis=True)
            value = value.pad_left((_VALUE - value.cell_length) // 2).truncate(_VALUE, pad=True)
            style = "bold reverse $accent" if row == current else "on $panel"
            rows.append(
                Content.assemble(choice.label.ljust(_LABEL), Content.assemble(" ‹ ", value, " › ").stylize(style))
            )
        self.update(Content("\n").join(rows))

    def on_click(self, event: events.Click) -> None:
        x = event.x - _LABEL
        self.post_message(self.Clicked(event.y, -1 if 0 <= x < 3 else 1 if x >= _VALUE + 3 else 0))


class PuzzleStart(Page[None]):
    """`game` is one of `SHORT_GAMES`. With a `seed`, the same verses and choices give the same puzzles in turn."""

    CSS_PATH = STYLES / "puzzles.tcss"
    HELP = """\
Press Enter to play. To change something first, move to it with ↑ and ↓ and change it with ← and →, or press Space \
or click it to see all the options. Your choices are remembered.

If there are too few verses for a game, well-known ones join in.

What a named player does is kept with their progress. Nothing is kept for a team or a guest."""
    BINDINGS = [
        Binding("enter", "play", "Play"),
        Binding("up,shift+tab", "move(-1)", "Move", show=False),
        Binding("down,tab", "move(1)", "Move", key_display="↑↓"),
        Binding("left", "step(-1)", "Change", show=False),
        Binding("right", "step(1)", "Change", key_display="←→"),
        Binding("space", "step(0)", "List"),
    ]

    def __init__(self, game: str, seed: int | None = None) -> None:
        super().__init__()
        self.game, self._seed, self.title = game, seed, SHORT_GAMES[game]
        self._row = 0
        self._dealing = False

    def body(self) -> ComposeResult:
        self.choices = Choices(self.store, self.player, self.game)
        pictures, about = _ABOUT[self.game]
        yield Static(
            Content.assemble(pictures, "\n\n", (str(self.title), "bold $text-accent"), "\n", about), id="about"
        )
        yield ChoiceRows()
        with HorizontalGroup(classes="buttons"):
            yield (play := Button("Enter: play", "primary", compact=True))
            play.can_focus = False
        yield Static(id="word")

    def on_mount(self) -> None:
        self.action_move(0)

    def action_move(self, rows: int) -> None:
        self._row = (self._row + rows) % len(list(self.choices.offered()))
        self.query_one(ChoiceRows).show(self.choices, self._row)

    @on(ChoiceRows.Clicked)
    def _clicked(self, event: ChoiceRows.Clicked) -> None:
        self.action_move(event.row - self._row)
        self.action_step(event.step)

    def action_step(self, step: int) -> None:
        """Take the option before or after; for 0, pick from them all."""
        if self._busy:
            return
        choice = list(self.choices.offered())[self._row]
        values = list(choice.options)
        if step:
            self._choose(choice, values[(values.index(self.choices.value(choice)) + step) % len(values)])
        else:
            listing = Choose(choice.label, [(label, value) for value, label in choice.options.items()])
            self.app.push_screen(listing, lambda value: self._choose(choice, value))

    def _choose(self, choice: Choice, value: str | None) -> None:
        if value is not None:
            self.choices.choose(choice, value)
            self.action_move(0)
            self._say("")

    @property
    def _busy(self) -> bool:
        return self._dealing or self.app.screen is not self

    @on(Button.Pressed)
    def action_play(self) -> None:
        if self._busy:
            return
        seats = self.choices.seats()
        first, *others = [seat.player for seat in seats if seat.player] or [self.player]
        pool = pool_for(self.store, first, self.choices["verses"], others)
        if self._seed is None:
            seed = randrange(2**32)
        else:
            # What is due changes with play, and must not change a seeded puzzle.
            pool, seed, self._seed = replace(pool, wanted=frozenset()), self._seed, self._seed + 1
        self._dealing = True
        self._say("Shuffling…")
        self.run_worker(self._open(partial(deal, self.choices, pool, seats, seed)))

    async def _open(self, make: Callable[[], Callable[[], PuzzlePage]]) -> None:
        try:
            page = await asyncio.to_thread(make)
        except ByHeartError as error:
            self._say(str(error))
        else:
            self._say("")
            if self.app.screen is self:
                self.app.push_screen(page(), self._played)
        finally:
            self._dealing = False

    def _played(self, again: bool | None) -> None:
        if again:
            self.call_later(self.action_play)

    def _say(self, words: str) -> None:
        self.query_one("#word", Static).update(Content(words))
