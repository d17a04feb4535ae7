"""Laying words in a square of letters, so that each is there once and the rest spells nothing rude."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import accumulate, product
from random import Random

from games.puzzles.key_words import spelling
from games.word_search.rude import RUDE

Cell = tuple[int, int]  # row, column
Step = tuple[int, int]
Letters = tuple[str, ...]
Grid = tuple[Letters, ...]

_LAYOUTS, _REFILLS = 12, 40  # tries of each


def lay_out(
    words: Sequence[Letters], size: int, steps: Sequence[Step], filler: Sequence[str], rng: Random
) -> tuple[Grid, list[tuple[Cell, ...]]] | None:
    """The grid and each word's cells, or None if they will not go in."""
    for _ in range(_LAYOUTS):
        letters: dict[Cell, str] = {}
        placed = _place_all(words, letters, size, steps, rng)
        if placed and _fill(letters, dict(zip(words, placed, strict=True)), size, filler, rng):
            return tuple(tuple(letters[row, column] for column in range(size)) for row in range(size)), placed
    return None


def _place_all(
    words: Sequence[Letters], letters: dict[Cell, str], size: int, steps: Sequence[Step], rng: Random
) -> list[tuple[Cell, ...]] | None:
    placed = {}
    turns = rng.sample(steps, len(steps))
    for turn, word in enumerate(sorted(words, key=len, reverse=True)):
        # The directions take turns, or else most words would run the way that has most room.
        options = (_room_for(word, letters, size, turns[(turn + n) % len(turns)]) for n in range(len(turns)))
        if not (room := next(filter(None, options), None)):
            return None
        [cells] = rng.choices(room, [1 + 8 * any(cell in letters for cell in cells) for cells in room])
        letters.update(zip(cells, word, strict=True))
        placed[word] = cells
    return [placed[word] for word in words]


def _room_for(word: Letters, letters: dict[Cell, str], size: int, step: Step) -> list[tuple[Cell, ...]]:
    """A word may cross others, but two of its letters in a row are never shared."""
    room = []
    for cells in _runs(size, step, len(word)):
        crossed = False
        for cell, letter in zip(cells, word, strict=True):
            if cell in letters and (crossed or letters[cell] != letter):
                break
            crossed = cell in letters
        else:
            room.append(cells)
    return room


@cache
def _runs(size: int, step: Step, length: int) -> list[tuple[Cell, ...]]:
    return [
        tuple((row + n * step[0], column + n * step[1]) for n in range(length))
        for row, column in product(range(size), repeat=2)
        if 0 <= row + (length - 1) * step[0] < size and 0 <= column + (length - 1) * step[1] < size
    ]


@cache
def _lines(size: int) -> list[tuple[Cell, ...]]:
    """Every row, column and diagonal, both ways."""
    lines: dict[tuple[int, int], list[Cell]] = {}
    for row, column in product(range(size), repeat=2):
        for line in enumerate((row, column, row - column, row + column)):
            lines.setdefault(line, []).append((row, column))
    return [tuple(cells[::way]) for cells in lines.values() for way in (1, -1)]


def _fill(
    letters: dict[Cell, str], placed: dict[Letters, tuple[Cell, ...]], size: int, filler: Sequence[str], rng: Random
) -> bool:
    fixed = set(letters)
    homes = [set(cells) for cells in placed.values()]
    unwanted = [*RUDE, *(spelling("".join(word)) for word in placed)]
    loose = [cell for cell in product(range(size), range(size)) if cell not in fixed]
    for _ in range(_REFILLS):
        letters.update((cell, rng.choice(filler)) for cell in loose)
        # What lies within a hidden word is that word's own spelling: GRASS is welcome.
        strays = [cells for cells in _spelt(letters, size, unwanted) if not any(cells <= home for home in homes)]
        if not strays:
            return True
        if any(cells <= fixed for cells in strays):
            return False
        loose = sorted({cell for cells in strays for cell in cells - fixed})
    return False


def _spelt(letters: dict[Cell, str], size: int, words: Sequence[str]) -> Iterator[set[Cell]]:
    """The cells of each place where the grid reads as one of `words`, whatever its accents."""
    plain = {cell: spelling(letter) for cell, letter in letters.items()}
    lines = [(cells, "".join(plain[cell] for cell in cells)) for cells in _lines(size)]
    everything = " ".join(line for _, line in lines)
    for word, (cells, line) in product([word for word in words if word in everything], lines):
        start = -1
        while (start := line.find(word, start + 1)) >= 0:
            ends = accumulate(len(plain[cell]) for cell in cells)
            yield {cell for cell, end in zip(cells, ends, strict=True) if start < end < start + len(word + plain[cell])}
