"""The way into a short game: its choices, and one puzzle after another."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from random import randrange

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widgets import Button, Static

from games.catalogue import SHORT_GAMES
from trainer.screens.base import STYLES, Page
from trainer.screens.puzzles.choices import CHALLENGE_BOARD, MATCHING, WORD_SEARCH, Choices
from trainer.screens.puzzles.dealing import deal
from trainer.screens.puzzles.page import PuzzlePage
from trainer.screens.puzzles.sources import pool_for
from trainer.widgets.choice_list import ChoiceList, Row
from verses.errors import ByHeartError

_ABOUT = {
    CHALLENGE_BOARD: ("💡 🌊 🦁 👑 🎁", "Pick a clue, win its points, and wager them all at the end."),
    MATCHING: ("🌞 🐟 🌳 🐟 🌞", "Find the two cards that belong together."),
    WORD_SEARCH: ("🔎 L I G H T 🔎", "Work out a verse’s missing words, and find them in the grid."),
}


class PuzzleChoices(ChoiceList):
    """Enter plays, whichever row is highlighted."""

    BINDINGS = [Binding("enter", "screen.play", "Play"), Binding("space", "turn(1)", "Change", show=False)]


class PuzzleStart(Page[None]):
    """`game` is one of `SHORT_GAMES`. With a `seed`, the same verses and choices give the same puzzles in turn."""

    CSS_PATH = STYLES / "puzzles.tcss"
    HELP = """\
Press Enter to play. To change something first, move to it with ↑ and ↓ and change it with ← and →, or click it. \
Your choices are remembered.

If there are too few verses for a game, well-known ones join in.

What a named player does is kept with their progress. Nothing is kept for a team or a guest."""

    def __init__(self, game: str, seed: int | None = None) -> None:
        super().__init__()
        self.game, self._seed, self.title = game, seed, SHORT_GAMES[game]
        self._dealing = False

    def body(self) -> ComposeResult:
        self.choices = Choices(self.store, self.player, self.game)
        pictures, about = _ABOUT[self.game]
        yield Static(
            Content.assemble(pictures, "\n\n", (str(self.title), "bold $text-accent"), "\n", about), id="about"
        )
        yield PuzzleChoices(self._rows)
        with HorizontalGroup(classes="buttons"):
            yield (play := Button("Enter: play", "primary", compact=True))
            play.can_focus = False
        yield Static(id="word")

    def _rows(self) -> list[Row]:
        choices = self.choices
        return [
            Row(each.label, each.about, each.options, choices.value(each), partial(choices.choose, each))
            for each in choices.offered()
        ]

    @on(ChoiceList.Described)
    def _described(self, event: ChoiceList.Described) -> None:
        self._say(event.about)

    @on(Button.Pressed)
    def action_play(self) -> None:
        if self._dealing or self.app.screen is not self:
            return
        seats = self.choices.seats()
        first, *others = [seat.player for seat in seats if seat.player] or [self.player]
        pool = pool_for(self.store, first, self.choices.values()["verses"], others)
        if self._seed is None:
            seed = randrange(2**32)
        else:
            # What is due changes with play, and must not change a seeded puzzle.
            pool, seed, self._seed = replace(pool, wanted=frozenset()), self._seed, self._seed + 1
        self._dealing = True
        self._say("Shuffling…")
        self._open(partial(deal, self.game, self.choices.values(), pool, seats, seed))

    @work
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
