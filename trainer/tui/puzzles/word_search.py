"""The word search: the grid, and beside it the verses with their blanks."""

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Middle, Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Static

from games.word_search.puzzle import HiddenWord, Puzzle
from games.word_search.search import Hint, Search, line
from trainer.core.phrasing import count
from trainer.core.puzzles.playing import PuzzlePlay
from trainer.tui.puzzles.letter_grid import LetterGrid
from trainer.tui.puzzles.page import PuzzlePage, colour

_CLUES_WIDTH = 36  # the least that is left beside the grid
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


class WordSearchScreen(PuzzlePage):
    TITLE = "Word search"
    HELP = """\
Each blank in the verses is a word that is hidden in the grid, once. Blanks with the same number are the same word.

Drag across a word, or click its first letter and then its last. With the keyboard, move with the arrows, and press \
Enter on its first letter and on its last. Escape lets go of a first letter. Page Down scrolls long verses.

A word is worth 100 points. H gives a hint: first where a word starts (it is then worth 70), then its spelling (40), \
and last the word itself (0). A wrong try costs nothing."""
    BINDINGS = [
        Binding("h", "hint", "Hint"),
        Binding("pagedown", "page(1)", "Scroll the verses", show=False),
        Binding("pageup", "page(-1)", "Scroll the verses", show=False),
    ]

    def __init__(self, play: PuzzlePlay, puzzle: Puzzle) -> None:
        super().__init__(play, puzzle.verses, puzzle.verses)
        self.puzzle, self.search = puzzle, Search(puzzle)
        self.grid = LetterGrid(self.search)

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

    def begin(self) -> None:
        self.grid.focus()
        self.set_heading(f"{self.title}  ·  {self.puzzle.shape.about}", self.contestants[0].name)
        self._show(f"Find a missing word, and mark its first and last letters. {self.top_up}")

    def _show(self, words: str | Content) -> None:
        self.play.veil.seen(self.puzzle.verses)
        search, total = self.search, len(self.puzzle.words)
        stars = (("★", colour(word.number - 1)) for word in search.found)
        tally = Content.assemble(*stars, ("☆" * (total - len(search.found)), "dim"), f"  {search.score:,} points")
        self.fill("#tally", tally)
        self.fill("#clues", self._clues())
        self._say(words)
        self.grid.refresh()

    def _say(self, words: str | Content) -> None:
        self.fill("#word", words, layout=False)

    def _clues(self) -> Content:
        return Content("\n\n").join(
            Content.assemble(
                (f"{clue.verse.reference}\n", "bold $text-primary"),
                *(self._blank(text, word) if word else text for text, word in clue.pieces),
            )
            for clue in self.puzzle.clues
        )

    def _blank(self, text: str, word: HiddenWord) -> Content:
        if word in self.search.found:
            return Content.styled(text, f"bold {colour(word.number - 1)}")
        # Dots can be counted, where underscores run together.
        blank = self.puzzle.blank(word).replace("_", "·")
        if self.search.told(word) >= Hint.SPELLING:
            blank = "".join(word.letters)
        return Content.assemble(
            (str(word.number).translate(_RAISED), "$text-accent"), (blank, "bold underline on $panel")
        )

    @on(LetterGrid.Anchored)
    def _end_marked(self) -> None:
        if self.playing:
            self._say("Now mark its last letter." if self.grid.anchor_cell else "Mark a word’s first letter.")

    @on(LetterGrid.Marked)
    def _marked(self, event: LetterGrid.Marked) -> None:
        if not self.playing:
            return
        if word := self.search.mark(event.start, event.end):
            self._found(word, f"✓ {''.join(word.letters)}! +{self.search.points(word)}")
        elif cells := line(event.start, event.end):
            spelt = "".join(self.puzzle.grid[row][column] for row, column in cells)
            had = any(word.cells in (cells, cells[::-1]) for word in self.search.found)
            self._say(f"You have found {spelt} already." if had else f"{spelt} is not a missing word. Try again!")
        else:
            self._say("A word runs in a straight line. Try again!")

    def _found(self, word: HiddenWord, cheer: str) -> None:
        self.under_way = True
        told = self.search.told(word)
        for clue in self.puzzle.clues:
            if any(hidden == word for _, hidden in clue.pieces):
                self.play.practised(self.contestants[0], clue.verse, "word", told is not Hint.PLACE, helps=int(told))
        left = len(self.puzzle.words) - len(self.search.found)
        rest = f"  {count(left, 'word')} to go." if left else "  That is all of them!"
        self._show(Content.assemble((cheer, f"bold {colour(word.number - 1)}"), rest))
        if self.search.over:
            self.end([self.search.score], self.search.share, self._clues())

    def action_hint(self) -> None:
        if not self.playing:
            return
        word = self.search.hint()
        spelt = "".join(word.letters)
        if word in self.search.found:
            self._found(word, f"There is {spelt}.")
        elif self.search.told(word) is Hint.START:
            self._show(f"Word {word.number} starts at the underlined {word.letters[0]}. Another hint spells it.")
        else:
            self._show(f"Word {word.number} is {spelt}. Another hint finds it.")

    def action_page(self, way: int) -> None:
        page = self.query_one("#clues-page")
        page.scroll_relative(y=way * max(page.size.height - 1, 1), animate=False)

    def action_back(self) -> None:
        if self.grid.anchor_cell and self.playing:
            self.grid.set_anchor(None)
        else:
            super().action_back()
