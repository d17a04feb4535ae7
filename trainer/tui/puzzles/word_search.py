"""The word search: the grid, and beside it the verses with their blanks."""

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Middle, Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from trainer.core.puzzles.views import Do, WordSearchView
from trainer.core.puzzles.word_search import WordSearchGame
from trainer.tui.puzzles.drawing import announced, colour, verses_with_blanks
from trainer.tui.puzzles.letter_grid import LetterGrid
from trainer.tui.puzzles.page import ShortGamePage

_CLUES_WIDTH = 36  # the least that is left beside the grid


class WordSearchScreen(ShortGamePage[WordSearchView]):
    HELP = """\
Each blank in the verses is a word that is hidden in the grid, once. Blanks with the same number are the same word.

Drag across a word, or click its first letter and then its last. With the keyboard, move with the arrows, and press \
Enter on its first letter and on its last. Escape lets go of a first letter. Page Down scrolls long verses.

A word is worth 100 points. H gives a hint: first where a word starts (it is then worth 70), then its spelling (40), \
and last the word itself (0). A wrong try costs nothing."""
    BINDINGS = [
        Binding("h", f"act('{Do.HINT}')", "Hint"),
        Binding("pagedown", "page(1)", "Scroll the verses", show=False),
        Binding("pageup", "page(-1)", "Scroll the verses", show=False),
    ]

    def __init__(self, game: WordSearchGame) -> None:
        super().__init__(game)
        self.grid = LetterGrid(game.size)

    def body(self) -> ComposeResult:
        self.on_resize()  # so that the first frame has a grid
        with Horizontal(id="search"):
            yield Middle(self.grid)
            with Vertical(id="beside"):
                yield Static(id="tally")
                with VerticalScroll(id="clues-page", can_focus=False):
                    yield Static(id="clues")
                yield Static(id="word")

    def on_resize(self) -> None:
        width, height = self.app.size
        self.grid.fit(width - _CLUES_WIDTH, height - 2)

    def draw(self, view: WordSearchView) -> None:
        [score] = view.scores
        self.set_heading(f"{self.title}  ·  {view.directions}", score.name)
        stars = (("★", colour(number)) for number in view.found)
        tally = Content.assemble(*stars, ("☆" * view.words_left, "dim"), f"  {score.points:,} points")
        self.fill("#tally", tally, layout=False)
        self.fill("#clues", verses_with_blanks(view.verses))
        self.fill("#word", announced(view.announcement), layout=False)
        self.grid.show(view)

    @on(LetterGrid.Picked)
    def _picked(self, event: LetterGrid.Picked) -> None:
        if event.dragged_from is not None:
            self._let_go()
            self.act(Do.PICK, event.dragged_from)
        self.act(Do.PICK, event.place)

    def _let_go(self) -> bool:
        """Of the first letter, if one is marked."""
        if self.view is None or self.view.marked is None:
            return False
        self.act(Do.PICK, self.view.marked)
        return True

    def action_page(self, way: int) -> None:
        page = self.query_one("#clues-page")
        page.scroll_relative(y=way * max(page.size.height - 1, 1), animate=False)

    def action_back(self) -> None:
        if not self._let_go():
            super().action_back()
