"""Numbers in digits and in English words."""

import re
from collections.abc import Sequence

_CARDINALS = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million"
)
_ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth "
    "sixteenth seventeenth eighteenth nineteenth twentieth thirtieth fortieth fiftieth sixtieth seventieth eightieth "
    "ninetieth hundredth thousandth millionth"
)
_VALUES = (*range(1, 20), *range(20, 101, 10), 1000, 1_000_000)
_ORDINAL = dict(zip(_ORDINALS.split(), _VALUES, strict=True))
_VALUE = dict(zip(_CARDINALS.split(), _VALUES, strict=True)) | _ORDINAL | {"threescore": 60, "fourscore": 80}
_DIGITS = re.compile(r"([0-9]{1,9})(st|nd|rd|th)?")
NUMBER_WORDS = 14  # the most that one number takes

Number = tuple[int, bool]  # its value, and whether it is an ordinal


def in_digits(word: str) -> bool:
    return word[:1].isdigit() and bool(_DIGITS.fullmatch(word))


def same_number(one: Sequence[str], other: Sequence[str]) -> tuple[int, int] | None:
    """How many words at the start of each say the same number, the first in digits: "144", "000" and its words."""
    spelt = _spelt(other)
    for length, number in reversed(_figures(one)):
        if number in spelt:
            return length, spelt[number]
    return None


def _figures(words: Sequence[str]) -> list[tuple[int, Number]]:
    """A comma splits "144,000" into two words."""
    found = []
    for length in range(1, min(len(words), 3) + 1):
        digits = _DIGITS.fullmatch("".join(words[:length]))
        if not digits or (length > 1 and len(words[length - 1]) != 3):
            break
        found.append((length, (int(digits[1]), bool(digits[2]))))
    return found


def _spelt(words: Sequence[str]) -> dict[Number, int]:
    """The number that each run of words from the start makes, with the run's length."""
    found = {}
    thousands = rest = 0
    for length, word in enumerate(words, 1):
        if word in (("a", "an") if length == 1 else ("and",)):
            continue
        value = _VALUE.get(word)
        if value is None or (words[0] in ("a", "an") and length == 2 and value < 100):
            break
        if value >= 1000:
            thousands, rest = thousands + (rest or 1) * value, 0
        else:
            rest = (rest or 1) * value if value == 100 else rest + value
        found[thousands + rest, word in _ORDINAL] = length
    return found
