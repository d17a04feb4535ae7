"""The parts of a verse that puzzles are made from: its key words, and words that must be covered."""

import re
import unicodedata
from collections.abc import Collection
from typing import NamedTuple

from verses.books import BOOKS
from verses.grading.english import NEGATIONS, SMALL_WORDS
from verses.grading.keys import key, unaccented
from verses.verse import Verse
from verses.words import words

COVER = "…"
_DULL_WORDS = """
    about after again against also among any because before being both came can come could every hers itself let
    may might more much must other ours over said saith say should some such than theirs themselves thereof therefore
    thing things through thus toward under until very what whatsoever when where wherein whether while whose why within
    would yours himself ourselves yourselves how one own
    aquel como con cual del desde donde ella ellos entre esta este esto fue hasta las les los mas nos para pero por
    porque que sea sin sino sobre sus todo todos tus una uno
"""
_DULL = SMALL_WORDS | NEGATIONS | frozenset(_DULL_WORDS.split())
_RUN = 3  # characters that stand for a word in a script without spaces


class KeyWord(NamedTuple):
    """`text` is the verse's text from `start` to `end`; `places` index the verse's words."""

    text: str
    start: int
    end: int
    places: tuple[int, ...]


def spelling(text: str) -> str:
    """The form in which a word is looked for in other words: no case, accents or punctuation."""
    return unaccented(key(text))


def letters_of(text: str) -> tuple[str, ...]:
    """A text's letters in capitals, each with its accents or vowel signs."""
    letters: list[str] = []
    for character in unicodedata.normalize("NFC", key(text).upper()):
        if character.isalpha():
            letters.append(character)
        elif letters and unicodedata.category(character).startswith("M"):
            letters[-1] += character
    return tuple(letters)


def key_words(text: str) -> list[KeyWord]:
    """The words that carry a verse's meaning, in its order. One that is repeated is listed each time."""
    found: list[KeyWord] = []
    for place, word in enumerate(words(text)):
        if found and found[-1].end == word.start and len(found[-1].places) < _RUN:
            last = found.pop()
            found.append(KeyWord(last.text + word.text, last.start, word.end, (*last.places, place)))
        else:
            found.append(KeyWord(*word, (place,)))
    return [word for word in found if _tells(word.text)]


def _tells(word: str) -> bool:
    if not word[0].isalpha() or any(map(str.isdigit, word)) or spelling(word) in _DULL:
        return False
    # A Korean or Chinese character is a syllable, so two of them are enough.
    return len(letters_of(word)) >= (2 if unicodedata.east_asian_width(word[0]) == "W" else 3)


def covered(text: str, places: Collection[int]) -> str:
    """`text` with a mark in place of these words, which tells nothing of their length. Words in a row share one."""
    pieces, done = [], 0
    for place, word in enumerate(words(text)):
        if place in places:
            if place - 1 not in places:
                pieces += [text[done : word.start], COVER]
            done = word.end
    return "".join(pieces) + text[done:]


def telltales(verse: Verse) -> set[int]:
    """The places of the words that tell where a verse is: its book's name, and any figures."""
    book = BOOKS[verse.id.book - 1]
    names = {spelling(name.split()[-1]).removesuffix("s") for name in (book.name, book.spanish)}
    return {
        place
        for place, word in enumerate(words(verse.text))
        if spelling(word.text).removesuffix("s") in names or re.search(r"\d", word.text)
    }
