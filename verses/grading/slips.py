"""How large a slip turns one word into another, counting the slips that people make as less than a whole edit."""

import re
from functools import lru_cache

from jellyfish import metaphone
from rapidfuzz.distance import OSA

_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_PLACES = {letter: (row, column + row / 2) for row, keys in enumerate(_ROWS) for column, letter in enumerate(keys)}
NEIGHBOURS = frozenset(
    one + other
    for one, (row, column) in _PLACES.items()
    for other, (other_row, other_column) in _PLACES.items()
    if one != other and abs(row - other_row) <= 1 and abs(column - other_column) <= 1
)
_VOWELS = "aeiouy"
_ALIKE = ("ck", "cs", "sz", "gj", "gk", "fv", "mn", "bd", "dt", "bp", "kq", "uw", "xs")
_SWAPS = (
    dict.fromkeys(NEIGHBOURS, 0.8)
    | dict.fromkeys((*_ALIKE, *(pair[::-1] for pair in _ALIKE)), 0.6)
    | {one + other: 0.5 for one in _VOWELS for other in _VOWELS}
)
_TRANSPOSED, _JUMBLED = 0.5, 0.8
_DOUBLE = re.compile(r"(.)\1+")


def undoubled(word: str) -> str:
    return _DOUBLE.sub(r"\1", word)


def edits(one: str, other: str) -> int:
    """Letters added, dropped, changed or transposed."""
    return OSA.distance(one, other)


def mechanical(word: str, typed: str) -> bool:
    """Whether the only difference is two letters transposed, or one doubled."""
    return edits(word, typed) == 1 and (sorted(word) == sorted(typed) or undoubled(word) == undoubled(typed))


def jumbled(word: str, typed: str) -> bool:
    """Whether two spellings have the same letters, and begin alike."""
    return word[:1] == typed[:1] and sorted(word) == sorted(typed)


def likely_slip(word: str, typed: str) -> bool:
    """Whether a finger or an ear explains the one edit between two spellings. Neither puts an m in "the"."""
    if len(typed) < len(word) or mechanical(word, typed):
        return True
    place = next((i for i, letter in enumerate(word) if letter != typed[i]), len(word))
    letter = typed[place]
    if len(typed) == len(word):
        return word[place] + letter in _SWAPS
    beside = word[max(place - 1, 0) : place + 1]
    return letter in "eh" or any(other + letter in _SWAPS for other in beside)


@lru_cache(maxsize=1024)
def slip(word: str, typed: str) -> float:
    """A weighted edit distance for English, less where the consonants sound the same."""
    added = _letter_costs(typed, 1.0)
    above = [0.0]
    for cost in added:
        above.append(above[-1] + cost)
    earlier, last = above, ""
    for letter, dropped in zip(word, _letter_costs(word, 0.8), strict=True):
        row = [above[0] + dropped]
        for j, given in enumerate(typed):
            best = above[j] if given == letter else above[j] + _SWAPS.get(letter + given, 1.0)
            if (cost := above[j + 1] + dropped) < best:
                best = cost
            if (cost := row[j] + added[j]) < best:
                best = cost
            if given == last and j and typed[j - 1] == letter and (cost := earlier[j - 1] + _TRANSPOSED) < best:
                best = cost
            row.append(best)
        earlier, above, last = above, row, letter
    size = above[-1] * (0.65 if metaphone(word) == metaphone(typed) else 1)
    return min(size, _JUMBLED) if jumbled(word, typed) else size


def _letter_costs(word: str, consonant: float) -> list[float]:
    """What it costs to add or drop each letter. Doubled letters, vowels and those often silent cost least."""
    costs = [
        0.3 if letter == before else 0.5 if letter in _VOWELS else 0.6 if letter in "hw" else consonant
        for before, letter in zip(" " + word, word, strict=False)
    ]
    if word.endswith("e"):
        costs[-1] = 0.3
    return costs
