"""The way into a short game: its choices, and one puzzle after another."""

import asyncio
from collections.abc import Callable
from functools import partial
from itertools import count
from random import randrange
from typing import Any

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widgets import Button, Static

from games.catalogue import SHORT_GAMES
from trainer.core.puzzles.choices import CHALLENGE_BOARD, MATCHING, WORD_SEARCH, PuzzleChoices
from trainer.core.puzzles.dealing import deal
from trainer.core.puzzles.playing import PuzzlePlay
from trainer.tui.base import STYLES, Page
from trainer.tui.puzzles.challenge_board import ChallengeBoardScreen
from trainer.tui.puzzles.matching import MatchingScreen
from trainer.tui.puzzles.page import PuzzlePage
from trainer.tui.puzzles.word_search import WordSearchScreen
from trainer.tui.widgets.choice_list import ChoiceList, ChoiceRow
from verses.errors import ByHeartError

_ABOUT = {
    CHALLENGE_BOARD: ("💡 🌊 🦁 👑 🎁", "Pick a clue, win its points, and wager them all at the end."),
    MATCHING: ("🌞 🐟 🌳 🐟 🌞", "Find the two cards that belong together."),
    WORD_SEARCH: ("🔎 L I G H T 🔎", "Work out a verse’s missing words, and find them in the grid."),
}
_SCREENS: dict[str, Callable[[PuzzlePlay, Any], PuzzlePage]] = {
    CHALLENGE_BOARD: ChallengeBoardScreen,
    MATCHING: MatchingScreen,
    WORD_SEARCH: WordSearchScreen,
}


class PuzzleChoiceList(ChoiceList):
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
        self.game, self.title = game, SHORT_GAMES[game]
        self._seeds = None if seed is None else count(seed)
        self._dealing = False

    def body(self) -> ComposeResult:
        pictures, about = _ABOUT[self.game]
        yield Static(
            Content.assemble(pictures, "\n\n", (str(self.title), "bold $text-accent"), "\n", about), id="about"
        )
        yield PuzzleChoiceList(self._rows, "#word")
        with HorizontalGroup(classes="buttons"):
            yield (play := Button("Enter: play", "primary", compact=True))
            play.can_focus = False
        yield Static(id="word")

    def _rows(self) -> list[ChoiceRow]:
        choices = PuzzleChoices(self.store, self.player, self.game)
        return [
            ChoiceRow(each.label, each.about, each.options, choices.value(each), partial(choices.choose, each))
            for each in choices.offered()
        ]

    @on(Button.Pressed)
    def action_play(self) -> None:
        if self._dealing or self.app.screen is not self:
            return
        play = PuzzlePlay(self.store, self.player, self.game, seeded=self._seeds is not None)
        self._dealing = True
        self.fill("#word", "Shuffling…")
        self._open(play, next(self._seeds) if self._seeds else randrange(2**32))

    @work
    async def _open(self, play: PuzzlePlay, seed: int) -> None:
        try:
            puzzle = await asyncio.to_thread(deal, self.game, play.choices, play.pool, len(play.contestants), seed)
        except ByHeartError as error:
            self.fill("#word", str(error))
        else:
            self.fill("#word", "")
            if self.app.screen is self:
                self.app.push_screen(_SCREENS[self.game](play, puzzle), self._played)
        finally:
            self._dealing = False

    def _played(self, again: bool | None) -> None:
        if again:
            self.call_later(self.action_play)
