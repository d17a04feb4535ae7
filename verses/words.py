"""Splitting a text into the words that a learner recites."""

import re
import unicodedata
from typing import NamedTuple

APOSTROPHES = "'’‘ʼ`´′"
# Marks that belong to the letter before them: Latin accents, Hebrew points, Arabic and Indic vowel signs.
_MARKS = "\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c4\u05c5\u05c7\u064b-\u065f\u0670\u0900-\u0963\u0966-\u0dff"
# Scripts written without spaces: each character counts as a word.
_UNSPACED = "\u0e01-\u0e4e\u3041-\u30fa\u30fc\u3400-\u9fff"
_LETTERS = f"(?:[^\\W_{_UNSPACED}]|[{_MARKS}])+"
# Compiled when first used: it takes 7 ms, and the home screen has no use for it.
_WORD = f"[{_UNSPACED}]|{_LETTERS}(?:[{APOSTROPHES}\\-‐‑]{_LETTERS})*"


class Word(NamedTuple):
    """`text` is `source[start:end]`, without the punctuation around it."""

    text: str
    start: int
    end: int


def words(text: str) -> list[Word]:
    """The words of `text`. "Lord’s" and "God-ward" are one each.

    Stored attempts name a word by its place in this list, so the way it splits must not change.
    """
    return [Word(found[0], found.start(), found.end()) for found in re.finditer(_WORD, text)]


def plain_words(text: str) -> list[str]:
    """What is left of a wording without its case, spacing and punctuation."""
    return [re.sub(f"[{APOSTROPHES}]", "", word.text.casefold()) for word in words(unicodedata.normalize("NFC", text))]


def same_words(one: str, other: str) -> bool:
    return plain_words(one) == plain_words(other)
