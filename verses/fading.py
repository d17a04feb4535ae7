"""Choosing which words of a verse to hide."""

from collections.abc import Sequence
from random import Random

from verses.phrases import excerpt
from verses.prompts import hide_words
from verses.words import words

# Stepping round a circle by the golden ratio spreads any number of blanks evenly.
_STEP = 0.618034
_SHORT_WORD = 3


def choose_blanks(text: str, phrase: range, share: float, weakness: Sequence[float], rng: Random) -> tuple[int, ...]:
    """The places of this share of the phrase's words: the weakest first, then spread out, long words sooner."""
    every, turn = words(text), rng.random()

    def order(place: int) -> tuple[float, float]:
        return -weakness[place], (turn + place * _STEP) % 1 + 0.3 * (len(every[place].text) <= _SHORT_WORD)

    return tuple(sorted(sorted(phrase, key=order)[: max(round(share * len(phrase)), 1)]))


def faded(text: str, phrase: range, blanks: Sequence[int]) -> str:
    """The phrase with these words blanked."""
    return hide_words(excerpt(text, phrase), {place - phrase.start for place in blanks})
