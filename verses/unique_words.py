"""The words that occur only once in a list of verses. In a quiz, each is enough to find its verse."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from verses.grading.keys import key, unaccented, word_texts
from verses.verse import Verse


class UniqueWord(NamedTuple):
    """`word` is as the verse writes it."""

    word: str
    verse: Verse


def unique_words(verses: Iterable[Verse]) -> list[UniqueWord]:
    """In alphabetical order. Capitals and apostrophes are not heard, so they make no difference; endings do."""
    every = [UniqueWord(word, verse) for verse in dict.fromkeys(verses) for word in word_texts(verse.text)]
    times = Counter(key(each.word) for each in every)
    return sorted((each for each in every if times[key(each.word)] == 1), key=lambda each: unaccented(key(each.word)))
