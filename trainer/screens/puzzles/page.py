"""What the screens of the three games share: the seats, offering due verses first, recording, and the end."""

from collections.abc import Callable, Iterable, Sequence
from typing import ClassVar

from textual.binding import Binding
from textual.content import Content

from games.puzzles.pool import Pool
from progress.attempts import Attempt, Task
from progress.recording import note_shown, record
from progress.saved_games import GameResult, game_results, record_result
from trainer.screens.base import STYLES, Page
from trainer.screens.dialogs import Confirm
from trainer.screens.puzzles.ending import Ending
from trainer.screens.puzzles.offers import OffersScreen, offers_for
from trainer.screens.puzzles.seats import Seat
from trainer.screens.puzzles.sources import topping_up
from verses.grading.verdicts import Verdict
from verses.verse import Verse

# Bright enough to carry black letters. Seats, found words and matched pairs take them in turn.
COLOURS = ("#f2b84b", "#6fd3e8", "#8fdc8a", "#f59ac0", "#b9a5f5", "#f79a6b", "#e3e87a")
_LAST_LOOK = 0.9  # seconds for which the finished game is seen before its result


def colour(number: int) -> str:
    return COLOURS[number % len(COLOURS)]


class PuzzlePage(Page[bool]):
    """Closes with True to play again. A game draws no verse until `begin`, and calls `end` when it is over.

    `verses` are all that the game uses, and `veiled` those whose recall is offered before it begins.
    """

    GAME: ClassVar[str]
    CSS_PATH = STYLES / "puzzles.tcss"
    BINDINGS = [Binding("escape", "back", "Leave")]

    def __init__(self, seats: Sequence[Seat], pool: Pool, verses: Sequence[Verse], veiled: Sequence[Verse]) -> None:
        super().__init__()
        self.seats, self._verses, self._veiled = seats, verses, veiled
        self.top_up = topping_up(pool, verses)
        self._begun = self._touched = self._ended = False
        self._ending: Ending | None = None

    def begin(self) -> None:
        raise NotImplementedError

    @property
    def playing(self) -> bool:
        """False for a key or click that comes before the game, after it, or while another screen is opening."""
        return self._begun and not self._ended and self.app.screen is self

    def on_mount(self) -> None:
        self.offer_recalls(self.seats, self._veiled, self._begin)

    def _begin(self) -> None:
        self._begun = True
        self.begin()

    def offer_recalls(self, seats: Sequence[Seat], verses: Sequence[Verse], then: Callable[[], None]) -> None:
        if offers := offers_for(self.store, seats, verses):
            self.app.push_screen(OffersScreen(self.GAME, offers, len(self.seats) > 1), lambda _: then())
        else:
            then()

    def shown(self, verses: Iterable[Verse], but: Seat | None = None) -> None:
        """Everyone at the table sees the one screen."""
        verses = list(verses)
        for seat in self.seats:
            if seat.player and seat != but:
                note_shown(self.store, seat.player, verses)

    def practised(
        self, seat: Seat, verse: Verse, detail: str, *, right: bool = True, helps: int = 0, shown: bool = True
    ) -> None:
        """Store an answer that was picked, not recited."""
        self._touched = True
        if seat.player:
            verdict = Verdict.PASS if right else Verdict.FAIL
            attempt = Attempt(verse, verdict, self.GAME, Task.PUZZLE, detail, helps=helps, shown=shown)
            record(self.store, seat.player, attempt)

    def scoreboard(self, scores: Sequence[int], turn: int) -> Content:
        room = (self.app.size.width - 4) // len(scores) - 13
        chips = []
        for at, (seat, score) in enumerate(zip(self.seats, scores, strict=True)):
            up = at == turn and len(scores) > 1
            name = Content(seat.name).truncate(max(room, 4), ellipsis=True)
            chip = Content.assemble("▶ " if up else "  ", name, f" {score:,} ")
            chips.append(chip.stylize(f"bold {'reverse ' * up}{colour(at)}"))
        return Content("  ").join(chips)

    def end(self, scores: Sequence[int], share: float, summary: str | Content) -> None:
        """Record the result, and show it after a last look. `share` is how well it went, from 0 to 1."""
        self._ended = True
        best = None
        with self.store.writing():
            for seat, score in zip(self.seats, scores, strict=True):
                if seat.player:
                    earlier = (each for _, each in game_results(self.store, seat.player) if each.game == self.GAME)
                    best = max((each.score for each in earlier if each.seats == 1), default=None)
                    won = score == max(scores) if len(scores) > 1 else None
                    record_result(self.store, seat.player, GameResult(self.GAME, won, score, len(scores)))
        self._ending = Ending(self.seats, scores, share, summary, best, self._verses)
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

    @property
    def under_way(self) -> bool:
        return self._touched

    def action_back(self) -> None:
        if self.under_way and self.playing:
            question = Confirm("Leave this game?", "Your practice is kept, but not the score.", "Leave", "Keep playing")
            self.app.push_screen(question, lambda leave: self._leave(False) if leave else None)
        else:
            self.finish()
