"""The end of a short game: who won, how well it went, and what to do next."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import Static

from progress import library
from progress.memories import memories
from progress.players import Player
from trainer.adding import wording_for
from trainer.phrasing import listed
from trainer.screens.base import STYLES, Dialog
from trainer.screens.dialogs import Choose
from trainer.screens.puzzles.seats import Seat
from trainer.widgets.menu import Menu, MenuItem
from verses.references import Passage
from verses.verse import Verse, VerseId

_STARS = ((0.85, 3, "Wonderful!"), (0.55, 2, "Well done!"), (0.0, 1, "You finished!"))


class Ending(Dialog[bool]):
    """Closes with True to play again. `best` is a lone player's best score before this game."""

    TITLE = "The end"
    CSS_PATH = STYLES / "puzzles.tcss"
    HELP = "Play again with the same choices, start learning a verse that you met in the game, or go back."

    def __init__(
        self,
        seats: Sequence[Seat],
        scores: Sequence[int],
        share: float,
        summary: str | Content,
        best: int | None,
        verses: Sequence[Verse],
    ) -> None:
        super().__init__()
        self._seats, self._scores, self._share, self._summary, self._best = seats, scores, share, summary, best
        self._ids = sorted({verse.id for verse in verses})

    def body(self) -> ComposeResult:
        yield Static(self._alone() if len(self._seats) == 1 else self._standings(), id="result")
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
        ranked = sorted(zip(self._scores, self._seats, strict=True), key=lambda each: -each[0])
        winners = [seat.name for score, seat in ranked if score == ranked[0][0]]
        headline = f"🏆 The winner: {winners[0]}!" if len(winners) == 1 else f"🏆 A tie: {listed(winners)}!"
        rows = "\n".join(f"{seat.name}: {score:,}" for score, seat in ranked)
        return Content.assemble((f"{headline}\n\n", "bold $text-accent"), rows)

    def _items(self) -> list[MenuItem]:
        learn = MenuItem("l", "Learn a verse", "Add one from this game to your list", self._offer_verses)
        return [
            MenuItem("p", "Play again", "A new puzzle", lambda: self.finish(True)),
            *([learn] if self._not_added() else []),
            MenuItem("b", "Back", "Change the choices, or leave", self.finish),
        ]

    def _not_added(self) -> list[tuple[Player, VerseId]]:
        players = [seat.player for seat in self._seats if seat.player]
        learning = {player.id: memories(self.store, player, self._ids) for player in players}
        return [(player, id) for player in players for id in self._ids if id not in learning[player.id]]

    def _offer_verses(self) -> None:
        several = len(self._seats) > 1
        options = [
            (f"{id}, for {player.name}" if several else str(id), (player, id)) for player, id in self._not_added()
        ]
        self.app.push_screen(Choose("Learn a verse", options, "Which would you like to learn?"), self._add)

    def _add(self, chosen: tuple[Player, VerseId] | None) -> None:
        if chosen:
            player, id = chosen
            library.add(self.store, player, Passage.of(id), [wording_for(self.store, player, id)])
            self.notify(f"{id} is on the list for {player.name}.")
            self.query_one(Menu).offer(self._items())
