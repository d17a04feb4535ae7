"""Which of the 66 books a file means by a code, a number or a name."""

import re
from contextlib import suppress

from verses.books import BOOKS, find_book, fold
from verses.errors import ByHeartError

_USFM = (
    "GEN EXO LEV NUM DEU JOS JDG RUT 1SA 2SA 1KI 2KI 1CH 2CH EZR NEH EST JOB PSA PRO ECC SNG ISA JER LAM EZK DAN HOS "
    "JOL AMO OBA JON MIC NAM HAB ZEP HAG ZEC MAL MAT MRK LUK JHN ACT ROM 1CO 2CO GAL EPH PHP COL 1TH 2TH 1TI 2TI TIT "
    "PHM HEB JAS 1PE 2PE 1JN 2JN 3JN JUD REV"
)
BY_CODE = {code: number for number, code in enumerate(_USFM.split(), 1)}
_APOCRYPHA = re.compile(
    r"tob|jdt|judith|wis|sir|ecclesiasticus|bar\b|baruch|sus|bel\b|(?:\d|i+|iv) ?(?:ma(?:c|\b)|es(?:d|\b))|man\b|prayer"
    r"|pr ?(?:man|azar)|add|esg|dag|lje|s3y|ps2|(?:epistle|letter) of jer|ep ?jer|laod|odes|psalms of sol|.*greek"
)
OUTSIDE = 0  # a book that is not one of the 66


def book_number(name: str) -> int | None:
    """None if there is no telling."""
    name = name.strip()
    if numbered := re.fullmatch(r"(\d{1,4})[ONA]?", name):
        return int(numbered[1]) if int(numbered[1]) <= len(BOOKS) else OUTSIDE
    if name.upper() in BY_CODE:
        return BY_CODE[name.upper()]
    if _APOCRYPHA.match(fold(name)):
        return OUTSIDE
    with suppress(ByHeartError):
        return find_book(name).number if len(name) < 80 else None
    return None
