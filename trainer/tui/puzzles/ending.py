"""The end of a short game."""

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from trainer.core.puzzles.game import ShortGame
from trainer.core.puzzles.views import Do, EndingView
from trainer.tui.base import STYLES, Dialog
from trainer.tui.dialogs import Choose
from trainer.tui.puzzles.drawing import menu_items, verses_with_blanks
from trainer.tui.widgets.menu import Menu
from trainer.tui.working import ask


class EndingDialog(Dialog[Do]):
    """It stays open while verses are added."""

    TITLE = "The end"
    CSS_PATH = STYLES / "puzzles.tcss"
    HELP = "Play again with the same choices, start learning a verse that you met in the game, or go back."

    def __init__(self, game: ShortGame, view: EndingView) -> None:
        super().__init__()
        self.game, self.view = game, view

    def body(self) -> ComposeResult:
        view = self.view
        badge = " ".join(("★" * view.stars).ljust(view.MOST_STARS, "☆")) + "  " if view.stars else "🏆"
        headline = (f"{badge} {view.headline}\n\n", "bold $text-accent")
        yield Static(Content.assemble(headline, ("\n".join(view.results), "bold")), id="result")
        with VerticalScroll(id="summary", can_focus=False):
            yield Static(Content.assemble(view.summary, verses_with_blanks(view.verses)))
        yield Menu(menu_items(view.actions, view.notes, self._chosen))

    def _chosen(self, do: Do) -> None:
        if do is Do.LEARN:
            verses = [(label, place) for place, label in enumerate(self.view.to_learn)]
            ask(self, Choose(self.view.actions[do], verses, self.view.WHICH_TO_LEARN), self._learn)
        else:
            self.finish(do)

    def _learn(self, place: int) -> None:
        self.game.act(Do.LEARN, place)
        view = self.game.view()
        assert isinstance(view, EndingView)
        self.view = view
        self.notify(view.added)
        self.query_one(Menu).offer(menu_items(view.actions, view.notes, self._chosen))

    def action_back(self) -> None:
        self.finish(Do.LEAVE)
