"""Numbers of verses that a spreadsheet took for a date or a time."""

import re

from verses.lists.dates import MONTH_NAMES

_ABROAD = "janv|f[ée]vr?|m[äa]rz?|mrz|mars|a[vb]r|mai|juin|juil|ago|ao[uû]t|set|o[ku]t|d[eé][zc]|dic|ene"
_NUMBERS = (1, 2, 3, 3, 3, 4, 5, 6, 7, 8, 8, 9, 10, 12, 12, 1)
_MONTHS = [*enumerate(map("|".join, MONTH_NAMES), 1), *zip(_NUMBERS, _ABROAD.split("|"), strict=True)]
_NAMED = re.compile(r"(\d\d?)[-./ ]{1,2}([^\W\d_]{3,9})\.?(?:[-/ ]\d{2,4})?|([^\W\d_]{3,9})[-./ ]{1,2}(\d\d?)")
_FIGURES = re.compile(
    r"(?:\d{4}[-/](\d\d?)[-/](\d\d?)|(\d\d?)[-/.](\d\d?)[-/.]\d{4}|(\d\d?)/(\d\d?)/\d\d)(?: 0?0:00(?::00)?)?"
)
_TIME = re.compile(r"(\d{1,3}):(\d\d)(?::00)?(?: ([AP])M)?")


def as_verses(cell: str) -> str:
    """ "6-May" and "5 June" were both typed 5-6: a range runs upwards, whichever number became the month."""
    if found := _FIGURES.fullmatch(cell):
        numbers = [int(number) for number in found.groups() if number]
    elif found := _NAMED.fullmatch(cell):
        name = (found[2] or found[3]).lower()
        numbers = [int(found[1] or found[4]), *[n for n, month in _MONTHS if re.fullmatch(month, name, re.I)][:1]]
    else:
        return cell
    return "{}-{}".format(*sorted(numbers)) if len(numbers) == 2 else cell


def as_chapter_and_verse(cell: str) -> str:
    """ "119:11:00" and "1:09 PM" were typed 119:11 and 13:9."""
    found = _TIME.fullmatch(cell)
    if not found or (found[1], found[3]) == ("12", "A"):
        return cell
    return f"{int(found[1]) + 12 * (found[3] == 'P' and found[1] != '12')}:{int(found[2])}"
