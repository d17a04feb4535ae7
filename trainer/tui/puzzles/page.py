"""What the screens of the three games share: offering due verses first, the scores, and the end."""

from collections.abc import Callable, Sequence

from textual.binding import Binding
from textual.content import Content

from trainer.core.puzzles.playing import PuzzlePlay
from trainer.core.puzzles.sources import topping_up
from trainer.core.recall.veil import Due
from trainer.tui.base import STYLES, Page
from trainer.tui.dialogs import Confirm
from trainer.tui.puzzles.ending import Ending
from trainer.tui.puzzles.offers import OffersScreen
from trainer.tui.working import confirm
from verses.verse import Verse

# Bright enough to carry black letters. Contestants, found words and matched pairs take them in turn.
COLOURS = ("#f2b84b", "#6fd3e8", "#8fdc8a", "#f59ac0", "#b9a5f5", "#f79a6b", "#e3e87a")
_LAST_LOOK = 0.9  # seconds for which the finished game is seen before its result


def colour(number: int) -> str:
    return COLOURS[number % len(COLOURS)]


class PuzzlePage(Page[bool]):
    """Closes with True to play again. A game draws no verse until `begin`, and calls `end` when it is over.

    `verses` are all that the game uses, and `veiled` those whose recall is offered before it begins.
    Once it is `under_way`, leaving asks first.
    """

    CSS_PATH = STYLES / "puzzles.tcss"
    BINDINGS = [Binding("escape", "back", "Leave")]

    def __init__(self, play: PuzzlePlay, verses: Sequence[Verse], veiled: Sequence[Verse]) -> None:
        super().__init__()
        self.play, self.contestants, self._verses, self._veiled = play, play.contestants, verses, veiled
        self.top_up = topping_up(play.pool, verses)
        self._begun = self._ended = self.under_way = False
        self._ending: Ending | None = None

    def begin(self) -> None:
        raise NotImplementedError

    @property
    def playing(self) -> bool:
        """False for a key or click that comes before the game, after it, or while another screen is opening."""
        return self._begun and not self._ended and self.app.screen is self

    def on_mount(self) -> None:
        self.offer_recalls(self.play.veil.offers(*self._veiled), self._begin)

    def _begin(self) -> None:
        self._begun = True
        self.begin()

    def offer_recalls(self, offers: Sequence[Due], then: Callable[[], None]) -> None:
        if offers:
            self.app.push_screen(OffersScreen(self.play, offers), lambda _: then())
        else:
            then()

    def scoreboard(self, scores: Sequence[int], turn: int) -> Content:
        room = (self.app.size.width - 4) // len(scores) - 13
        chips = []
        for at, (contestant, score) in enumerate(zip(self.contestants, scores, strict=True)):
            up = at == turn and len(scores) > 1
            name = Content(contestant.name).truncate(max(room, 4), ellipsis=True)
            chip = Content.assemble("▶ " if up else "  ", name, f" {score:,} ")
            chips.append(chip.stylize(f"bold {'reverse ' * up}{colour(at)}"))
        return Content("  ").join(chips)

    def end(self, scores: Sequence[int], share: float, summary: str | Content) -> None:
        """Record the result, and show it after a last look. `share` is how well it went, from 0 to 1."""
        self._ended = True
        self._ending = Ending(self.play, scores, share, summary, self.play.end(scores), self._verses)
        self.set_timer(_LAST_LOOK, self._show_ending)

    def on_screen_resume(self) -> None:
        if self._ending:
            self.set_timer(_LAST_LOOK, self._show_ending)

    def _show_ending(self) -> None:
        if self._ending and self.app.screen is self:
            ending, self._ending = self._ending, None
            self.app.push_screen(ending, self._leave)

    def _leave(self, again: bool | None) -> None:
        """Later, since the dialog that asked is still closing."""
        self.call_later(self.finish, again)

    def action_back(self) -> None:
        if self.under_way and self.playing:
            question = Confirm("Leave this game?", "Your practice is kept, but not the score.", "Leave", "Keep playing")
            confirm(self, question, lambda: self._leave(False))
        else:
            self.finish()
