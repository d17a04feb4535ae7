"""The one reader of dates, for files and for what is typed. One that could be read two ways is never guessed."""

import calendar
import re
from collections.abc import Iterable
from datetime import date, datetime, timedelta
from enum import StrEnum
from functools import cache, lru_cache
from typing import Any, NamedTuple

from verses.errors import ByHeartError
from verses.lists.doubts import Choice

_MONTHS = """January Jan enero, February Feb febrero, March Mar marzo, April Apr abril, May mayo, June Jun junio,
July Jul julio, August Aug agosto, September Sept Sep septiembre setiembre, October Oct octubre, November Nov noviembre,
December Dec diciembre"""
_WEEKDAYS = """Monday Mon lunes, Tuesday Tues Tue martes, Wednesday Weds Wed miércoles miercoles,
Thursday Thurs Thur Thu jueves, Friday Fri viernes, Saturday Sat sábado sabado, Sunday Sun domingo"""
MONTH_NAMES, WEEKDAY_NAMES = ([tuple(each.split()) for each in names.split(",")] for names in (_MONTHS, _WEEKDAYS))
MONTH, WEEKDAY = ("|".join(name for each in names for name in each) for names in (MONTH_NAMES, WEEKDAY_NAMES))
_DAY_ZERO = date(1899, 12, 30)  # of the numbers that spreadsheets keep dates as


class DateOrder(StrEnum):
    DAY_FIRST = "day-first"
    MONTH_FIRST = "month-first"


class Written(NamedTuple):
    """A date, which may not say its year."""

    year: int | None
    month: int
    day: int

    def in_year(self, year: int) -> date | None:
        """Its own year wins. None for 29 February in a year that has none."""
        year = self.year or year
        return date(year, self.month, self.day) if self.day <= calendar.monthrange(year, self.month)[1] else None

    def __str__(self) -> str:
        return f"{self.day} {MONTH_NAMES[self.month - 1][0]} {self.year or ''}".strip()


class AmbiguousDate(ByHeartError):
    def __init__(self, text: str, both: dict[DateOrder, Written]) -> None:
        self.choices = [Choice(order, str(written)) for order, written in both.items()]
        self.question = f"Is “{text.strip()}” {' or '.join(choice.label for choice in self.choices)}?"
        super().__init__(f"{self.question} Write the month’s name.")


def read_date(text: str, order: str | None = None) -> Written:
    """`order` settles a date that could be read either way."""
    both = readings(text)
    if not both:
        shown = "".join(filter(str.isprintable, text.strip()[:40]))
        raise ByHeartError(f"“{shown}” is not a date. Write it like 14 March or 2027-03-14.")
    if order in both:
        return both[DateOrder(order)]
    if len(set(both.values())) > 1:
        raise AmbiguousDate(text, both)
    return next(iter(both.values()))


def order_shown_by(texts: Iterable[str]) -> DateOrder | None:
    """One 25/03/2026 settles it for the whole file."""
    shown = {order for text in texts if len(both := readings(text)) == 1 for order in both}
    return shown.pop() if len(shown) == 1 else None


@lru_cache(maxsize=4096)
def readings(text: str) -> dict[DateOrder, Written]:
    """What it is in each order that makes a date of it."""
    text = re.sub(rf"(?i)^(?:{WEEKDAY})\b[.,]* ?(?:- )?|(?:T|,? +)\d\d?:\d\d.*|\b(?:the|de) ", "", text.strip()[:60])
    if serial := re.fullmatch(r"([2-9]\d{4})(?:[.,]\d+)?", text):
        text = str(_DAY_ZERO + timedelta(days=int(serial[1])))
    figures = re.fullmatch(r"([0-9]{1,2})([-/. ]) ?([0-9]{1,2})(?:[-/. ] ?(\d{4}|\d\d)|\.)?", text)
    if not figures:
        written = _parse(text, day_first=not re.match(r"\d{4}", text))
        return dict.fromkeys(DateOrder, written) if written else {}
    one, mark, other, year = figures.groups()
    both: dict[DateOrder, Written] = {}
    for order, day in ((DateOrder.DAY_FIRST, one), (DateOrder.MONTH_FIRST, other)):
        written = _parse("/".join(filter(None, (one, other, year))), order is DateOrder.DAY_FIRST)
        # dateutil takes another order if the one that it is asked for fails. Nobody writes 3.4.2027 for March 4.
        if written and written.day == int(day) and not (both and mark == "."):
            both[order] = written
    return both


def _parse(text: str, day_first: bool) -> Written | None:
    """dateutil fills in what is missing, so what differs between two defaults was not written."""
    defaults = (datetime(2000, 1, 1), datetime(2004, 3, 2))  # noqa: DTZ001 (only the dates are used)
    try:
        one, other = (_parser().parse(text, default, ignoretz=True, dayfirst=day_first) for default in defaults)
    except (ValueError, ArithmeticError):
        return None
    if (one.month, one.day) != (other.month, other.day) or not 1900 <= one.year <= 2200:
        return None
    return Written(one.year if one.year == other.year else None, one.month, one.day)


@cache
def _parser() -> Any:
    from dateutil.parser import parser, parserinfo

    class Names(parserinfo):
        MONTHS = MONTH_NAMES  # type: ignore[assignment]

    return parser(Names())


def number_named(text: str, names: list[tuple[str, ...]]) -> int | None:
    """Which of `MONTH_NAMES` or `WEEKDAY_NAMES` the text starts with, from 0."""
    word = re.split(r"[\W\d]", text)[0].casefold()
    return next((at for at, each in enumerate(names) if word in map(str.casefold, each)), None)
