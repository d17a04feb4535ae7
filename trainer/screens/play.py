"""The menu of games, and those that are waiting to be finished."""

from datetime import datetime
from functools import partial
from typing import Any

from textual.app import ComposeResult
from textual.binding import Binding

from games.catalogue import CARD_GAMES, TITLES
from progress.clock import day_of
from progress.players import all_players
from progress.saved_games import SavedGame, discard_game, saved_games
from trainer.phrasing import listed, when
from trainer.screens.base import STYLES, Page
from trainer.screens.dialogs import Confirm
from trainer.widgets.menu import Menu, MenuItem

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
        from trainer.screens.table.setup import SetupScreen

        return SetupScreen(game, seed)
    from trainer.screens.puzzles.start import PuzzleStart

    return PuzzleStart(game, seed)


class PlayScreen(Page[None]):
    CSS_PATH = STYLES / "table.tcss"
    TITLE = "Play"
    HELP = """\
The two card games are for any mix of people and bots, and each teaches itself the first time. The three puzzles \
take about five minutes. A due verse that you recall in any of them counts as its review.

A card game that you left is listed first, to go on with. X throws away the highlighted one."""
    BINDINGS = [Binding("x,delete", "discard", "Throw away a saved game", key_display="x")]

    def __init__(self) -> None:
        super().__init__()
        self._saved: list[SavedGame] = []

    def body(self) -> ComposeResult:
        yield Menu()

    def on_screen_resume(self) -> None:
        self._saved = [saved for saved in saved_games(self.store) if self.player.uid in saved.players][:_MOST_SAVED]
        items = [
            MenuItem(str(number), f"Go on: {TITLES[saved.game]}", self._about(saved), partial(self._resume, saved))
            for number, saved in enumerate(self._saved, 1)
        ]
        items += [
            MenuItem(key, TITLES[game], about, partial(self._open, game)) for game, (key, about) in _GAMES.items()
        ]
        items += [
            MenuItem("r", "Referee", "Grade the recalls of a game on paper", self._referee),
            MenuItem("k", "Deck builder", "Your own decks for Chapter and Verse", self._decks),
        ]
        self.query_one(Menu).offer(items)
        self.refresh_bindings()

    def _about(self, saved: SavedGame) -> str:
        names = [player.name for player in all_players(self.store) if player.uid in saved.players]
        day = day_of(datetime.fromtimestamp(saved.saved_at, self.store.now().tzinfo))
        return f"{listed(names)}, {when(day, self.store.today())}"

    def _open(self, game: str) -> None:
        self.app.push_screen(game_screen(game))

    def _referee(self) -> None:
        from trainer.screens.referee import RefereeScreen

        self.app.push_screen(RefereeScreen())

    def _decks(self) -> None:
        from trainer.screens.decks.shelf import DecksScreen

        self.app.push_screen(DecksScreen())

    def _resume(self, saved: SavedGame) -> None:
        from trainer.screens.table.setup import resume

        resume(self, saved)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "discard" or bool(self._saved)

    def action_discard(self) -> None:
        place = self.query_one(Menu).highlighted or 0
        if place >= len(self._saved):
            self.notify("Highlight the saved game first.")
            return
        saved = self._saved[place]

        def answered(yes: bool | None) -> None:
            if yes:
                discard_game(self.store, saved.id)
                self.on_screen_resume()

        question = f"Throw away this game of {TITLES[saved.game]}? The recalls made in it are kept."
        self.app.push_screen(Confirm("A saved game", question), answered)
