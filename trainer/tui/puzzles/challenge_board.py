"""The challenge board: picking clues in turn, and the final wager."""

from collections.abc import Callable
from functools import partial

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widgets import Static

from games.challenge_board.board import CATEGORIES, VALUES, Square
from games.challenge_board.clues import Clue, ClueKind
from games.challenge_board.contest import Contest
from games.puzzles.pool import length
from trainer.core.phrasing import count
from trainer.core.puzzles.choices import Contestant
from trainer.core.puzzles.playing import PuzzlePlay
from trainer.tui.dialogs import AskText, Confirm
from trainer.tui.puzzles.clue_screens import PickClue, RecallClue
from trainer.tui.puzzles.page import PuzzlePage, colour
from trainer.tui.puzzles.tiles import TileGrid
from trainer.tui.working import ask, confirm
from verses.books import BOOKS
from verses.errors import ByHeartError

_KINDS = {
    ClueKind.DAY: "which day",
    ClueKind.BOOK: "which book",
    ClueKind.WORD: "one word",
    ClueKind.PHRASE: "finish it",
    ClueKind.REFERENCE: "reference",
    ClueKind.QUOTE: "quote it",
}


class ChallengeBoardScreen(PuzzlePage):
    TITLE = "Challenge board"
    HELP = """\
Take turns to pick a clue: click it, or move to it with the arrows and press Enter. The more it is worth, the harder \
it is. A right answer wins its points, and a miss costs nothing. One clue is secretly worth double.

In the final, each of you wagers up to your score (or up to 500, if you have less), and then quotes a verse whole. \
A miss or a pass there loses the wager. F goes to the final early.

A verse that you quote whole, without a prompt, counts as a review. The rest is kept as practice."""
    BINDINGS = [Binding("f", "final", "Go to the final")]

    def __init__(self, play: PuzzlePlay, contest: Contest) -> None:
        self.contest, self.board = contest, contest.board
        super().__init__(play, self.board.verses, [clue.verse for clue in self.board.clues if clue.cues_verse])
        self.tiles = TileGrid(CATEGORIES * len(VALUES), CATEGORIES)
        self._winners: dict[Square, int] = {}

    def body(self) -> ComposeResult:
        yield Static(id="scores")
        with HorizontalGroup(id="categories"):
            for column, (topic, _) in enumerate(self.board.categories):
                yield Static(Content.styled(f"{topic.picture} {topic.title}", colour(column)))
        yield self.tiles
        yield Static(id="word")

    @property
    def _contestant(self) -> Contestant:
        return self.contestants[self.contest.turn]

    def begin(self) -> None:
        self.tiles.focus()
        self._show(self.top_up)

    def _show(self, news: str | tuple[str, str]) -> None:
        contest = self.contest
        for place, tile in enumerate(self.tiles.tiles):
            square = _square(place)
            tile.show(*self._face(square))
            tile.border_subtitle = _KINDS[self.board.clue(square).kind] if contest.is_open(square) else ""
        self.fill("#scores", self.scoreboard(contest.scores, contest.turn), layout=False)
        who = f"{self._contestant.name}: " if len(self.contestants) > 1 else ""
        if contest.over:
            next_step = ""
        elif contest.in_final:
            next_step = f"{who}The final! Press Enter to {'wager' if contest.wagering else 'answer'}."
        else:
            next_step = f"{who}Pick a clue. {contest.length - len(contest.played)} to go."
        self.fill("#word", Content.assemble(news, "\n", (next_step, "bold")), layout=False)

    def _face(self, square: Square) -> tuple[Content, str]:
        contest = self.contest
        if contest.in_final and square[1] == len(VALUES) // 2:
            return Content.styled("FINAL"[square[0]], f"bold {colour(square[0])}"), "-held"
        if square in self._winners:
            return Content.styled(f"✓ {contest.worth(square):,}", colour(self._winners[square])), "-done"
        if not contest.is_open(square):
            return Content.styled("✗" if square in contest.played else "", "dim"), "-done"
        return Content.styled(str(VALUES[square[1]]), "bold $text-accent"), ""

    @on(TileGrid.Picked)
    def _picked(self, event: TileGrid.Picked) -> None:
        contest, square = self.contest, _square(event.place)
        if not self.playing:
            return
        if contest.wagering:
            self._ask_wager()
        elif contest.in_final:
            stake = f"{contest.wagers[contest.turn]:,} points wagered"
            self._ask(self.board.finals[contest.turn], "The final", stake, self._final_answered)
        elif contest.is_open(square):
            topic = self.board.categories[square[0]].topic
            stake = f"{'🎉 DOUBLE! ' * (square == self.board.double)}{contest.worth(square):,} points"
            self._ask(self.board.clue(square), topic.title, stake, partial(self._answered, square))

    def _ask(self, clue: Clue, title: str, points: str, then: Callable[[bool | None], None]) -> None:
        contestant = self._contestant
        stake = Content.styled(f" {contestant.name}  ·  {points} ", f"bold reverse {colour(self.contest.turn)}")

        def picked(right: bool) -> None:
            self.play.practised(contestant, clue.verse, clue.kind, right, shown=clue.shows_verse)

        def put() -> None:
            if clue.choices:
                self.app.push_screen(PickClue(title, stake, clue, picked), then)
            else:
                self.app.push_screen(RecallClue(title, stake, self.play.answer(contestant, clue)), then)

        self.offer_recalls(self.play.open_clue(contestant, clue), put)

    def _answered(self, square: Square, right: bool | None) -> None:
        contest, name = self.contest, self._contestant.name
        if right:
            self._winners[square] = contest.turn
        contest.answer(square, bool(right))
        self.under_way = True
        places = [*range(self.tiles.cursor, len(self.tiles.tiles)), *range(self.tiles.cursor)]
        self.tiles.go(next((place for place in places if contest.is_open(_square(place))), self.tiles.cursor))
        won = (f"✓ {contest.worth(square):,} points to {name}!", "bold $text-success")
        self._show(won if right else "Passed." if right is None else "No points that time, and none lost.")

    def action_final(self) -> None:
        if self.playing and not self.contest.in_final:
            warning = "The clues that are left will not be played."
            confirm(self, Confirm("Go to the final?", warning, "The final", "Not yet"), self._go_to_final)

    def _go_to_final(self) -> None:
        self.contest.go_to_final()
        self._show("")

    def _ask_wager(self) -> None:
        contest, name = self.contest, self._contestant.name
        verse = self.board.finals[contest.turn].verse

        def points(typed: str) -> int:
            digits = typed.strip().replace(",", "")
            if not digits.isdecimal() or len(digits) > len(str(contest.limit)) or int(digits) > contest.limit:
                raise ByHeartError(f"Type a number from 0 to {contest.limit:,}.")
            return int(digits)

        def wagered(wager: int) -> None:
            contest.wager(wager)
            self._show(f"A wager of {wager:,} from {name}.")

        question = (
            f"You will quote a verse of {count(length(verse), 'word')} from {BOOKS[verse.id.book - 1].name}. "
            f"You have {contest.scores[contest.turn]:,} points.\n\n"
            f"How many will you wager, from 0 to {contest.limit:,}?"
        )
        ask(self, AskText(f"The final wager: {name}", question, points, str(contest.limit // 2)), wagered)

    def _final_answered(self, right: bool | None) -> None:
        contest, name = self.contest, self._contestant.name
        wager = contest.wagers[contest.turn]
        contest.answer_final(bool(right))
        self._show((f"✓ {wager:,} points to {name}!", "bold $text-success") if right else "That wager is lost.")
        if contest.over:
            answers = [*contest.played.values(), *contest.finals]
            self.end(contest.scores, contest.share, f"{sum(answers)} right out of {len(answers)}.")


def _square(place: int) -> Square:
    return place % CATEGORIES, place // CATEGORIES
