"""Making a word search from verses."""

import unicodedata
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from string import ascii_uppercase
from typing import NamedTuple

from games.puzzles.key_words import key_words, letters_of, spelling
from games.puzzles.pool import Pool
from games.word_search.grid import Cell, Grid, Letters, Step, lay_out
from games.word_search.rude import is_rude
from verses.errors import ByHeartError
from verses.verse import Verse
from verses.words import words

FEWEST_WORDS = 4  # with fewer than these in the chosen verses, spares are used
_MOST_VERSES, _MOST_TRIED = 4, 40
_MOST_TEXT = 380  # characters of clues, which is what fits beside the grid on a small screen
_FEWEST_FILLERS = 8


class Difficulty(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


class GridShape(NamedTuple):
    """`given` is how many of its letters a blank shows, and `longest` the words in a verse that is liked best."""

    size: int
    words: int
    steps: tuple[Step, ...]
    given: int
    longest: int
    about: str


_FORWARDS = ((0, 1), (1, 0), (1, 1), (-1, 1))
_BACKWARDS = tuple((-down, -across) for down, across in _FORWARDS)
SHAPES = {
    Difficulty.EASY: GridShape(8, 6, _FORWARDS[:2], 1, 22, "Across and down."),
    Difficulty.MEDIUM: GridShape(10, 9, _FORWARDS, 0, 30, "Across, down and on a slant."),
    Difficulty.HARD: GridShape(13, 12, _FORWARDS + _BACKWARDS, 0, 45, "Every way, even backwards."),
}


@dataclass(frozen=True)
class HiddenWord:
    """`number` counts from 1 in the order of the clues. `cells` are (row, column), from its first letter."""

    number: int
    text: str
    letters: Letters
    cells: tuple[Cell, ...]


@dataclass(frozen=True)
class BlankedVerse:
    """A verse in pieces. Each piece is its text as the verse has it, and the hidden word that it is, if any."""

    verse: Verse
    pieces: tuple[tuple[str, HiddenWord | None], ...]


@dataclass(frozen=True)
class Puzzle:
    """`grid` is rows of letters. A letter is a capital with its accents, so it may be several code points."""

    difficulty: Difficulty
    grid: Grid
    words: tuple[HiddenWord, ...]
    clues: tuple[BlankedVerse, ...]

    @property
    def shape(self) -> GridShape:
        return SHAPES[self.difficulty]

    @property
    def verses(self) -> list[Verse]:
        return [clue.verse for clue in self.clues]

    def blank(self, word: HiddenWord) -> str:
        """What stands for a word in the clues: "L____"."""
        return "".join(word.letters[: self.shape.given]) + "_" * (len(word.letters) - self.shape.given)

    def clue_text(self, clue: BlankedVerse, draw: Callable[[str], str] = str) -> str:
        """As in "Let there be (2)L____". `draw` may restyle each blank."""
        return "".join(f"({word.number}){draw(self.blank(word))}" if word else text for text, word in clue.pieces)


def make_puzzle(pool: Pool, difficulty: Difficulty, seed: int) -> Puzzle:
    """The same verses, difficulty and seed always give the same puzzle."""
    rng, shape = Random(seed), SHAPES[difficulty]
    verses, chosen = _choose(pool, shape, rng)
    filler = [letter for verse in verses for word in words(verse.text) for letter in letters_of(word.text)]
    if len(set(filler)) < _FEWEST_FILLERS:
        filler += ascii_uppercase
    steps = shape.steps
    if chosen and unicodedata.bidirectional(chosen[0][0][0]) in ("R", "AL"):
        steps = tuple((down, -across) for down, across in steps)
    while chosen:
        if laid := lay_out(chosen, shape.size, steps, filler, rng):
            return Puzzle(difficulty, laid[0], *_clues(verses, dict(zip(chosen, laid[1], strict=True))))
        chosen.remove(max(chosen, key=len))
    raise ByHeartError(f"These verses have no words of 3 to {shape.size} letters to hide. Choose other verses.")


def _choose(pool: Pool, shape: GridShape, rng: Random) -> tuple[list[Verse], list[Letters]]:
    """As few verses as hold enough words, and the words to hide."""
    verses: list[Verse] = []
    found: list[Letters] = []
    for tried, verse in enumerate(pool.draw(rng, shape.longest)):
        playable = len(found) >= FEWEST_WORDS
        if len(found) >= shape.words or (playable and (len(verses) >= _MOST_VERSES or tried >= _MOST_TRIED)):
            break
        if playable and (pool.borrowed([verse]) or sum(len(each.text) for each in (*verses, verse)) > _MOST_TEXT):
            continue
        if len(more := _hideable([*verses, verse], shape.size)) > len(found):
            verses, found = [*verses, verse], more
    return sorted(verses, key=lambda verse: verse.id), rng.sample(found, min(len(found), shape.words))


def _hideable(verses: Sequence[Verse], size: int) -> list[Letters]:
    """Key words that can be read nowhere else: not in a longer word, either way round, nor in a reference."""
    found = dict.fromkeys(
        letters_of(word.text) for verse in verses for word in key_words(verse.text) if not is_rude(word.text)
    )
    hideable: list[Letters] = []
    for letters in (letters for letters in found if len(letters) <= size):
        spelt, backwards = spelling("".join(letters)), spelling("".join(reversed(letters)))
        rest = " ".join(_without(verse, [letters]) for verse in verses)
        if spelt not in rest and not any(backwards in spelling("".join(other)) for other in found if other != letters):
            hideable.append(letters)
    return hideable


def _pieces(verse: Verse, hidden: Collection[Letters]) -> Iterable[tuple[str, Letters | None]]:
    done = 0
    for word in key_words(verse.text):
        if (letters := letters_of(word.text)) in hidden:
            yield from ((verse.text[done : word.start], None), (word.text, letters))
            done = word.end
    yield verse.text[done:], None


def _without(verse: Verse, hidden: Collection[Letters]) -> str:
    return spelling(" ".join([str(verse.id), *(text for text, letters in _pieces(verse, hidden) if not letters)]))


def _clues(
    verses: Sequence[Verse], placed: dict[Letters, tuple[Cell, ...]]
) -> tuple[tuple[HiddenWord, ...], tuple[BlankedVerse, ...]]:
    hidden: dict[Letters, HiddenWord] = {}
    clues = []
    for verse in verses:
        pieces = [piece for piece in _pieces(verse, placed) if piece[0]]
        for text, letters in pieces:
            if letters and letters not in hidden:
                hidden[letters] = HiddenWord(len(hidden) + 1, text, letters, placed[letters])
        if any(letters for _, letters in pieces):
            clues.append(
                BlankedVerse(verse, tuple((text, hidden[letters] if letters else None) for text, letters in pieces))
            )
    return tuple(hidden.values()), tuple(clues)
