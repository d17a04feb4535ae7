"""The forms in which words are compared."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from verses.words import APOSTROPHES, words

HYPHEN = re.compile("[-‐‑]")
# Hebrew points, Arabic vowel marks and the Arabic stretching stroke are optional in ordinary writing.
_OPTIONAL = re.compile("[\u0591-\u05c7\u064b-\u065f\u0670\u0640]|(?<=i)\u0307")
# No possessive quantifiers: Python before 3.11.5 matches them wrongly.
_PLAIN_WORD = re.compile(r"[A-Za-z0-9]+(?:['’‘`-][A-Za-z0-9]+)*")
_NOT_PLAIN = re.compile("[^\0-\x7f’‘“”—–]")
_ACCENT = re.compile("[\u0300-\u036f]")
_UNSPELT = str.maketrans(dict.fromkeys(APOSTROPHES + "-‐‑"))
_LIGATURES = str.maketrans({"æ": "ae", "œ": "oe", "ı": "i"})
# Folding the case of Greek writes out the iota under a vowel, which is typed or not as an accent is.
_IOTA_SUBSCRIPT = re.compile("(?<=[ηω])ι|(?<=..α)ι$")
# Normalizing takes time by the square of a run of accents.
_LONGEST = 2000
_STROKES = str.maketrans("øłđ", "old")


def has_hyphen(text: str) -> bool:
    return "-" in text or "‐" in text or "‑" in text


def word_texts(text: str) -> list[str]:
    """The texts of `words(text)`, found several times as fast in plain English."""
    return (
        _PLAIN_WORD.findall(text)
        if text.isascii() or not _NOT_PLAIN.search(text)
        else [word.text for word in words(text)]
    )


def keys(parts: Sequence[str]) -> list[str]:
    """The key of each of `parts`, which have no hyphens."""
    together = " ".join(parts).replace("’", "").replace("'", "")
    if parts and together.isascii() and "`" not in together:
        return together.lower().split(" ")
    return list(map(key, parts))


@lru_cache(maxsize=8192)
def key(word: str) -> str:
    """A word's spelling, without case, apostrophes, hyphens or ligatures."""
    plain = word if word.isascii() and word.isalpha() else word.translate(_UNSPELT)
    if plain.isascii() or len(plain) > _LONGEST:
        return plain.casefold()
    folded = unicodedata.normalize("NFKD", plain).casefold().translate(_LIGATURES)
    return unicodedata.normalize("NFC", _OPTIONAL.sub("", folded))


def unaccented(word: str) -> str:
    if word.isascii() or len(word) > _LONGEST:
        return word
    plain = _ACCENT.sub("", unicodedata.normalize("NFD", word))
    return unicodedata.normalize("NFC", _IOTA_SUBSCRIPT.sub("", plain)).translate(_STROKES)
