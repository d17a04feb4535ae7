"""The end of a short game: who won, how well it went, and what to do next."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from progress.players import Player
from trainer.core.phrasing import listed
from trainer.core.puzzles.playing import PuzzlePlay
from trainer.core.verse_list.adding import add_met
from trainer.tui.base import STYLES, Dialog
from trainer.tui.dialogs import Choose
from trainer.tui.widgets.menu import Menu, MenuItem
from trainer.tui.working import ask
from verses.verse import Verse, VerseId

_STARS = ((0.85, 3, "Wonderful!"), (0.55, 2, "Well done!"), (0.0, 1, "You finished!"))


class Ending(Dialog[bool]):
    """Closes with True to play again. `best` is a lone player's best score before this game."""

    TITLE = "The end"
    CSS_PATH = STYLES / "puzzles.tcss"
    HELP = "Play again with the same choices, start learning a verse that you met in the game, or go back."

    def __init__(
        self,
        play: PuzzlePlay,
        scores: Sequence[int],
        share: float,
        summary: str | Content,
        best: int | None,
        verses: Sequence[Verse],
    ) -> None:
        super().__init__()
        self._play, self._contestants, self._verses = play, play.contestants, verses
        self._scores, self._share, self._summary, self._best = scores, share, summary, best

    def body(self) -> ComposeResult:
        yield Static(self._alone() if len(self._contestants) == 1 else self._standings(), id="result")
        with VerticalScroll(id="summary", can_focus=False):
            yield Static(Content.assemble(self._summary))
        yield Menu(self._items())

    def _alone(self) -> Content:
        stars, praise = next((stars, praise) for least, stars, praise in _STARS if self._share >= least)
        [score], best = self._scores, self._best
        record = "" if best is None else "  A new best!" if score > best else f"  Your best is {best:,}."
        return Content.assemble(
            (" ".join("★" * stars + "☆" * (len(_STARS) - stars)) + f"   {praise}\n\n", "bold $text-accent"),
            (f"{score:,} points.", "bold"),
            record,
        )

    def _standings(self) -> Content:
        ranked = sorted(zip(self._scores, self._contestants, strict=True), key=lambda each: -each[0])
        winners = [contestant.name for score, contestant in ranked if score == ranked[0][0]]
        headline = f"🏆 The winner: {winners[0]}!" if len(winners) == 1 else f"🏆 A tie: {listed(winners)}!"
        rows = "\n".join(f"{contestant.name}: {score:,}" for score, contestant in ranked)
        return Content.assemble((f"{headline}\n\n", "bold $text-accent"), rows)

    def _items(self) -> list[MenuItem]:
        learn = MenuItem("l", "Learn a verse", "Add one from this game to your list", self._offer_verses)
        return [
            MenuItem("p", "Play again", "A new puzzle", lambda: self.finish(True)),
            *([learn] if self._play.not_added(self._verses) else []),
            MenuItem("b", "Back", "Change the choices, or leave", self.finish),
        ]

    def _offer_verses(self) -> None:
        several, unlearnt = len(self._contestants) > 1, self._play.not_added(self._verses)
        options = [(f"{id}, for {player.name}" if several else str(id), (player, id)) for player, id in unlearnt]
        ask(self, Choose("Learn a verse", options, "Which would you like to learn?"), lambda chosen: self._add(*chosen))

    def _add(self, player: Player, id: VerseId) -> None:
        add_met(self.store, player, [id])
        self.notify(f"{id} is on the list for {player.name}.")
        self.query_one(Menu).offer(self._items())
