"""A referee for a game with paper cards: it grades a recitation and records it."""

from collections.abc import Iterator

from textual import work
from textual.app import ComposeResult
from textual.widgets import Static

from games.engine import Asks, Reason
from progress.players import all_players
from trainer.core.table.recalls import refereed
from trainer.tui.base import STYLES, Page
from trainer.tui.dialogs import AskText
from trainer.tui.table.dialogs import RecallScreen
from trainer.tui.widgets.choice_list import ChoiceList, ChoiceRow
from verses.errors import ByHeartError
from verses.references import parse_passage
from verses.verse import VerseId

_ASKS = {
    Asks.TEXT: "The words",
    Asks.REFERENCE: "The reference, from the words",
    Asks.BOTH: "The reference, then the words",
}
_REASONS = {Reason.QUOTE_IT: "“Quote it!”", Reason.STEAL: "A steal", Reason.RECITE: "Reciting for a reward"}


def _card(typed: str) -> VerseId:
    passage = parse_passage(typed)
    if passage.first != passage.last:
        raise ByHeartError("A card has one verse. Give its book, chapter and verse.")
    return passage.first


class RefereeScreen(Page[None]):
    CSS_PATH = STYLES / "table.tcss"
    TITLE = "Referee"
    HELP = """\
For a game with paper cards, which `byheart print` makes. Choose who is reciting and what for. Then whoever holds \
the card types its reference, and hands over the keyboard.

The reciter is graded at their own level and in their own translation, and the attempt goes to their progress: a \
due verse counts as its review. The other players can overrule a verdict with O."""

    def body(self) -> ComposeResult:
        self._reciter, self._reason, self._asks = self.player, Reason.QUOTE_IT, Asks.TEXT
        self._verdicts: list[str] = []
        yield ChoiceList(lambda: list(self._rows()))
        yield Static(id="verdicts")
        yield Static(id="about")

    def _rows(self) -> Iterator[ChoiceRow]:
        players = {player.uid: player for player in all_players(self.store)}
        yield ChoiceRow("▶ Name the card", "Whoever holds the card types its reference.", open=self._referee)
        yield ChoiceRow(
            "Who is reciting",
            "Players are added from the home screen, under Who.",
            {uid: player.name for uid, player in players.items()},
            self._reciter.uid,
            lambda uid: setattr(self, "_reciter", players[uid]),
        )
        yield ChoiceRow(
            "For", "A steal asks for the reference and the words.", _REASONS, self._reason, self._set_reason
        )
        about = "When the reference is asked, the reciter looks away while the card is named."
        yield ChoiceRow("They must give", about, _ASKS, self._asks, lambda asks: setattr(self, "_asks", asks))

    def _set_reason(self, reason: Reason) -> None:
        self._reason, self._asks = reason, Asks.BOTH if reason is Reason.STEAL else Asks.TEXT

    @work(exclusive=True)
    async def _referee(self) -> None:
        player = self._reciter
        away = "" if self._asks is Asks.TEXT else f" {player.name}, look away!"
        card = await self.app.push_screen_wait(AskText("The card", f"What is the card’s reference?{away}", _card))
        if card is None:
            return
        self.fill("#verdicts", "")  # an earlier card's reference may be the one that is asked
        for recitation in refereed(self.store, player, card, self._reason, self._asks):
            await self.app.push_screen_wait(
                RecallScreen("Referee", f"{player.name}: {_REASONS[self._reason]}", recitation)
            )
            if not recitation.done:
                break
        else:
            self._verdicts.append(f"{'✓' if recitation.passed else '✗'} {player.name}: {card}")
        self.fill("#verdicts", "\n".join(reversed(self._verdicts[-10:])))
