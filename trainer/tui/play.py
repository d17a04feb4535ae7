"""The menu of games, and those that are waiting to be finished."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial
from typing import Any

from textual.app import ComposeResult
from textual.binding import Binding

from games.catalogue import CARD_GAMES, TITLES
from progress.players import all_players
from progress.saved_games import SavedGame, discard_game
from progress.storage.clock import day_of
from trainer.core.phrasing import listed, when
from trainer.core.table.state import games_of
from trainer.tui.base import STYLES, Page
from trainer.tui.decks.screen import DecksScreen
from trainer.tui.dialogs import ConfirmLoss
from trainer.tui.puzzles.start import ShortGameStart
from trainer.tui.referee import RefereeScreen
from trainer.tui.table.opening import resume
from trainer.tui.table.setup import SetupScreen
from trainer.tui.widgets.menu import Menu, MenuItem
from trainer.tui.working import confirm

_GAMES = {
    "days-of-creation": ("d", "Cards, 2 to 6: collect the seven days"),
    "chapter-and-verse": ("c", "Cards, 2 to 4: build books, call “Quote it!”"),
    "challenge-board": ("b", "A quiz for 1 to 4 players or teams"),
    "matching": ("m", "Find the pairs"),
    "word-search": ("w", "Find a verse’s words in the grid"),
}
_MOST_SAVED = 9  # one for each number key


def game_screen(game: str, seed: int | None = None) -> Page[Any]:
    """The screen that sets up and starts one of `TITLES`."""
    if game in CARD_GAMES:
        return SetupScreen(game, seed)
    return ShortGameStart(game, seed)


class PlayScreen(Page[None]):
    CSS_PATH = STYLES / "table.tcss"
    TITLE = "Play"
    HELP = """\
The two card games are for any mix of people and bots, and each teaches itself the first time. The three short games \
take about five minutes. A due verse that you recall in any of them counts as its review.

A card game that you left is listed first, to go on with. X throws away the highlighted one."""
    BINDINGS = [Binding("x,delete", "discard", "Throw away a saved game", key_display="x")]
    _saved: Sequence[SavedGame] = ()

    def body(self) -> ComposeResult:
        yield Menu()

    def on_screen_resume(self) -> None:
        self._saved = games_of(self.store, self.player)[:_MOST_SAVED]
        push = self.app.push_screen
        items = [
            MenuItem(str(number), f"Go on: {TITLES[saved.game]}", self._about(saved), partial(resume, self, saved))
            for number, saved in enumerate(self._saved, 1)
        ]
        items += [
            MenuItem(key, TITLES[game], about, partial(self._open, game)) for game, (key, about) in _GAMES.items()
        ]
        items += [
            MenuItem("r", "Referee", "Grade the recalls of a game on paper", lambda: push(RefereeScreen())),
            MenuItem("k", "Deck builder", "Your own decks for Chapter and Verse", lambda: push(DecksScreen())),
        ]
        self.query_one(Menu).offer(items)
        self.refresh_bindings()

    def _about(self, saved: SavedGame) -> str:
        names = [player.name for player in all_players(self.store) if player.uid in saved.players]
        left = datetime.fromtimestamp(saved.saved_at, self.store.now().tzinfo)
        return f"{listed(names)}, {when(day_of(left), self.store.today())} at {left:%H:%M}"

    def _open(self, game: str) -> None:
        self.app.push_screen(game_screen(game))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "discard" or bool(self._saved)

    def action_discard(self) -> None:
        place = self.query_one(Menu).highlighted or 0
        if place >= len(self._saved):
            self.notify("Highlight the saved game first.")
            return
        saved = self._saved[place]

        def discard() -> None:
            discard_game(self.store, saved.id)
            self.on_screen_resume()

        question = f"Throw away this game of {TITLES[saved.game]}? The recalls made in it are kept."
        confirm(self, ConfirmLoss("A saved game", question), discard)
