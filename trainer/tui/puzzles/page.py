"""What the screens of the three games share: following the game from view to view."""

from typing import Generic, TypeVar, cast

from textual.binding import Binding

from trainer.core.puzzles.game import ShortGame
from trainer.core.puzzles.views import (
    ChoicesView,
    ConfirmView,
    Do,
    DueVerseView,
    EndingView,
    PlayingView,
    ReciteView,
    WagerView,
)
from trainer.tui.base import STYLES, Page
from trainer.tui.dialogs import AskText, Confirm
from trainer.tui.puzzles.ending import EndingDialog
from trainer.tui.puzzles.step_screens import DueVerseScreen, PickClue, RecallClue, ReviewScreen

_LAST_LOOK = 0.9  # seconds for which the finished game is seen before its result
ViewT = TypeVar("ViewT", bound=PlayingView)


class ShortGamePage(Page[bool], Generic[ViewT]):
    """Draws a game's own view, and opens a screen over it for each of the others. Closes with True to play again.

    `view` is None while another screen has the game's step.
    """

    CSS_PATH = STYLES / "puzzles.tcss"
    BINDINGS = [Binding("escape", "back", "Leave")]

    def __init__(self, game: ShortGame) -> None:
        super().__init__()
        self.game, self.title = game, game.title
        self.view: ViewT | None = None

    def draw(self, view: ViewT) -> None:
        raise NotImplementedError

    def on_mount(self) -> None:
        self._follow()

    def act(self, do: Do, number: int = 0) -> None:
        """A key or click that is not for the view in hand does nothing."""
        if self.view and do in self.view.actions and self.app.screen is self:
            self._answer(do, number)

    def action_act(self, do: str) -> None:
        self.act(Do(do))

    def action_back(self) -> None:
        self.act(Do.LEAVE)

    def _answer(self, do: Do | None, number: int = 0) -> None:
        if do:
            self.game.act(do, number)
        self._follow()

    def _follow(self) -> None:
        game, self.view = self.game, None
        if game.closed:
            self.call_later(self.finish, game.again)  # later, since the dialog that asked is still closing
            return
        show = self.app.push_screen
        match view := game.view():
            case PlayingView():
                self.view = cast(ViewT, view)
                self.draw(self.view)
                self.on_screen_resume()
            case DueVerseView():
                show(DueVerseScreen(view), self._answer)
            case ReciteView():
                show(RecallClue(view) if view.stake else ReviewScreen(view), self._answer)
            case ChoicesView():
                show(PickClue(game, view), self._answer)
            case EndingView():
                show(EndingDialog(game, view), self._answer)
            case ConfirmView():
                question = Confirm(view.title, view.warning, view.actions[Do.GO_ON], view.actions[Do.BACK])
                show(question, lambda yes: self._answer(Do.GO_ON if yes else Do.BACK))
            case WagerView():
                wager = AskText(view.title, f"{view.about}\n\n{view.question}", view.read, str(view.suggested))
                show(wager, lambda points: self._answer(Do.BACK if points is None else Do.WAGER, points or 0))

    def on_screen_resume(self) -> None:
        """The help may have been open when the last look ended."""
        if self.view and self.view.over:
            self.set_timer(_LAST_LOOK, lambda: self.act(Do.GO_ON))
