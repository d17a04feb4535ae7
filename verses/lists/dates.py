"""Dates as spreadsheets write them. One that could be read two ways is an error, never a guess."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta
from enum import StrEnum

from verses.errors import ByHeartError
from verses.lists.likeness import MONTHS
from verses.lists.rows import excerpt

_SPANISH = "enero febrero marzo abril mayo junio julio agosto sep?tiembre octubre noviembre diciembre"
MONTH_NAMES = [f"{english}|{spanish}" for english, spanish in zip(MONTHS.split("|"), _SPANISH.split(), strict=True)]
WEEKDAYS = (
    "mon(?:day)?|lunes",
    "tue(?:s|sday)?|martes",
    "wed(?:s|nesday)?|mi[eé]rcoles",
    "thu(?:rs?|rsday)?|jueves",
    "fri(?:day)?|viernes",
    "sat(?:urday)?|s[aá]bado",
    "sun(?:day)?|domingo",
)

_MONTHS = [re.compile(rf"(?<![a-z])(?:{month})(?![a-z])", re.IGNORECASE) for month in MONTH_NAMES]
_WEEKDAY = re.compile(rf"(?:{'|'.join(f'({day})' for day in WEEKDAYS)})\b\.?,? ?(?:the |- )?", re.IGNORECASE)
_TIME = re.compile(r"(?:T|,? +)\d{1,2}:\d\d.{0,25}$")
_YEAR_FIRST = re.compile(r"(\d{4})[-/. ]?(\d\d)[-/. ]?(\d\d)|(\d{4})[-/. ](\d\d?)[-/. ](\d\d?)")
_YEAR_LAST = re.compile(r"(\d\d?)([-/. ]) ?(\d\d?)[-/. ] ?(\d{4}|\d\d)")
_DAY_ZERO = date(1899, 12, 30)  # of the numbers that spreadsheets keep dates as


class DateOrder(StrEnum):
    DAY_FIRST = "day-first"
    MONTH_FIRST = "month-first"


class AmbiguousDate(ByHeartError):
    pass


def order_shown_by(texts: Iterable[str]) -> DateOrder | None:
    """One 25/03/2026 settles it for the whole file, and nobody puts the month first with full stops."""
    shown = set()
    for text in texts:
        if found := _YEAR_LAST.fullmatch(_TIME.sub("", text[:60])):
            if int(found[3]) > 12:
                shown.add(DateOrder.MONTH_FIRST)
            elif int(found[1]) > 12 or found[2] == ".":
                shown.add(DateOrder.DAY_FIRST)
    return shown.pop() if len(shown) == 1 else None


def read_date(text: str, order: DateOrder | None) -> date:
    with suppress(ValueError):
        day = _read(_TIME.sub("", text[:60]), order)
        if 1970 <= day.year <= 2200:
            return day
    raise ByHeartError(f"{excerpt(text)} is not a date. Write it like 2026-09-14.")


def weekday_named(text: str) -> int | None:
    """Monday is 0."""
    found = _WEEKDAY.match(text)
    return found.lastindex - 1 if found and found.lastindex else None


def with_year(text: str, year: int) -> str:
    """As `read_date` takes it: without its weekday, and in this year unless it names one."""
    text = _TIME.sub("", _WEEKDAY.sub("", text[:60], count=1))
    if found := re.fullmatch(r"\d\d?([-/.])\d\d?\.?", text):
        return f"{text.rstrip('.')}{found[1]}{year}"
    return f"{text} {year}" if re.fullmatch(r"\D*\d\d?\D*", text) else text


def _read(text: str, order: DateOrder | None) -> date:
    if found := _YEAR_FIRST.fullmatch(text):
        return date(*(int(part) for part in found.groups() if part))
    if found := re.fullmatch(r"(\d{5})(?:[.,]\d+)?", text):
        return _DAY_ZERO + timedelta(days=int(found[1]))
    if found := _YEAR_LAST.fullmatch(text):
        one, other = int(found[1]), int(found[3])
        order = order or order_shown_by([text])
        if order is None and one != other:
            raise AmbiguousDate(f"The date {excerpt(text)} could have its day or its month first.")
        month, day = (one, other) if order is DateOrder.MONTH_FIRST else (other, one)
        return date(_year(found[4]), month, day)
    [month] = [number for number, name in enumerate(_MONTHS, 1) if name.search(text)]
    first, second = re.findall(r"\d+", text)
    return date(_year(first), month, int(second[:3])) if len(first) == 4 else date(_year(second), month, int(first[:3]))


def _year(digits: str) -> int:
    return int(digits[:5]) + 2000 * (len(digits) == 2)
