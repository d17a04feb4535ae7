"""The word search, step by step. A word is marked by picking its first letter and its last."""

from games.word_search.grid import Cell
from games.word_search.puzzle import Difficulty, HiddenWord, make_puzzle
from games.word_search.search import Search, WordHint, line
from trainer.core.phrasing import count
from trainer.core.puzzles.game import Lineup, ShortGame
from trainer.core.puzzles.views import (
    Announcement,
    Do,
    LetterView,
    Mood,
    VersePiece,
    VerseWithBlanks,
    WordSearchView,
    checked_place,
)
from trainer.core.recall.veil import Due


class WordSearchGame(ShortGame):
    def __init__(self, lineup: Lineup, seed: int) -> None:
        self.puzzle = make_puzzle(lineup.pool, Difficulty(lineup.choices["difficulty"]), seed)
        super().__init__(lineup, self.puzzle.verses)
        self.search, self.size = Search(self.puzzle), len(self.puzzle.grid)
        self._marked: int | None = None
        self._announcement = Announcement(
            rest=f"Find a missing word, and mark its first and last letters. {self.top_up}".strip()
        )

    def _would_spoil(self) -> list[Due]:
        return self.veil.offers(*self.verses)

    def _view(self) -> WordSearchView:
        self.veil.seen(self.verses)
        search = self.search
        return WordSearchView(
            self._open_actions({Do.PICK: "Mark a letter", Do.HINT: "Hint"}),
            self._scores([search.score], 0),
            self._announcement,
            search.over,
            self.puzzle.shape.about,
            self.size,
            self._letters(),
            self._marked,
            self._verses(),
            tuple(map(_colour, search.found)),
            self._words_left,
        )

    @property
    def _words_left(self) -> int:
        return len(self.puzzle.words) - len(self.search.found)

    def _letters(self) -> tuple[LetterView, ...]:
        search = self.search
        colours = {cell: _colour(word) for word in search.found for cell in word.cells}
        hinted = {word.cells[0] for word in search.hints if word not in search.found}
        return tuple(
            LetterView(letter, colours.get((row, column)), (row, column) in hinted)
            for row, letters in enumerate(self.puzzle.grid)
            for column, letter in enumerate(letters)
        )

    def _verses(self) -> tuple[VerseWithBlanks, ...]:
        return tuple(
            VerseWithBlanks(clue.verse.reference, tuple(self._piece(text, word) for text, word in clue.pieces))
            for clue in self.puzzle.clues
        )

    def _piece(self, text: str, word: HiddenWord | None) -> VersePiece:
        if word is None:
            return VersePiece(text)
        if word in self.search.found:
            return VersePiece(text, colour=_colour(word))
        if self.search.told(word) >= WordHint.SPELLING:
            return VersePiece("".join(word.letters), word.number)
        # Dots can be counted, where underscores run together.
        return VersePiece(self.puzzle.blank(word).replace("_", "·"), word.number)

    def _act(self, do: Do, number: int) -> None:
        if do is Do.HINT:
            self._marked = None
            self._hint()
            return
        place = checked_place(number, self.size**2)
        first, self._marked = self._marked, None
        if first is None:
            self._marked, self._announcement = place, Announcement(rest="Now mark its last letter.")
        elif first == place:
            self._announcement = Announcement(rest="Mark a word’s first letter.")
        else:
            self._try(divmod(first, self.size), divmod(place, self.size))

    def _try(self, start: Cell, end: Cell) -> None:
        cells = line(start, end)
        spelt = "".join(self.puzzle.grid[row][column] for row, column in cells)
        if word := self.search.mark(start, end):
            self._found(word, f"{''.join(word.letters)}! +{self.search.points(word)}", Mood.GOOD)
        elif not cells:
            self._announcement = Announcement(rest="A word runs in a straight line. Try again!")
        elif any(word.cells in (cells, cells[::-1]) for word in self.search.found):
            self._announcement = Announcement(rest=f"You have found {spelt} already.")
        else:
            self._announcement = Announcement(rest=f"{spelt} is not a missing word. Try again!")

    def _hint(self) -> None:
        word = self.search.hint()
        spelt = "".join(word.letters)
        if word in self.search.found:
            self._found(word, f"There is {spelt}.", Mood.PLAIN)
        elif self.search.told(word) is WordHint.START:
            where = f"Word {word.number} starts at the underlined {word.letters[0]}."
            self._announcement = Announcement(rest=f"{where} Another hint spells it.")
        else:
            self._announcement = Announcement(rest=f"Word {word.number} is {spelt}. Another hint finds it.")

    def _found(self, word: HiddenWord, cheer: str, mood: Mood) -> None:
        search, told = self.search, self.search.told(word)
        for clue in self.puzzle.clues:
            if any(hidden == word for _, hidden in clue.pieces):
                self._practised(self.contestants[0], clue.verse, "word", told is not WordHint.PLACE, helps=int(told))
        if search.over:
            self._announcement = Announcement(cheer, "That is all of them!", mood)
            self._finish([search.score], search.share, "").written_out = self._verses()
        else:
            self._announcement = Announcement(cheer, f"{count(self._words_left, 'word')} to go.", mood)


def _colour(word: HiddenWord) -> int:
    return word.number - 1
