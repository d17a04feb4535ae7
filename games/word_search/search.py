"""A word search being solved."""

from dataclasses import dataclass, field
from enum import IntEnum

from games.word_search.grid import Cell
from games.word_search.puzzle import HiddenWord, Puzzle

WORD_POINTS = 100


class WordHint(IntEnum):
    """How much has been told of a word."""

    NONE = 0
    START = 1
    SPELLING = 2
    PLACE = 3


_POINTS = {WordHint.NONE: WORD_POINTS, WordHint.START: 70, WordHint.SPELLING: 40, WordHint.PLACE: 0}


def line(start: Cell, end: Cell) -> tuple[Cell, ...]:
    """The cells from one to the other; none unless they share a row, a column or a diagonal."""
    down, across = end[0] - start[0], end[1] - start[1]
    if down and across and abs(down) != abs(across):
        return ()
    steps = max(abs(down), abs(across), 1)
    cells = ((start[0] + n * down // steps, start[1] + n * across // steps) for n in range(steps + 1))
    return tuple(dict.fromkeys(cells))


@dataclass
class Search:
    puzzle: Puzzle
    found: list[HiddenWord] = field(default_factory=list)
    hints: dict[HiddenWord, WordHint] = field(default_factory=dict)

    @property
    def over(self) -> bool:
        return len(self.found) == len(self.puzzle.words)

    @property
    def score(self) -> int:
        return sum(map(self.points, self.found))

    @property
    def share(self) -> float:
        """The score as a share of the best possible."""
        return self.score / (WORD_POINTS * len(self.puzzle.words))

    def told(self, word: HiddenWord) -> WordHint:
        return self.hints.get(word, WordHint.NONE)

    def points(self, word: HiddenWord) -> int:
        return _POINTS[self.told(word)]

    def mark(self, start: Cell, end: Cell) -> HiddenWord | None:
        """The word that is newly found between these cells, marked from either end."""
        for word in self.puzzle.words:
            if word not in self.found and {start, end} == {word.cells[0], word.cells[-1]}:
                self.found.append(word)
                return word
        return None

    def hint(self) -> HiddenWord:
        """Tell more of the first word still to find. The last hint finds it."""
        word = next(word for word in self.puzzle.words if word not in self.found)
        self.hints[word] = WordHint(self.told(word) + 1)
        if self.hints[word] is WordHint.PLACE:
            self.found.append(word)
        return word
