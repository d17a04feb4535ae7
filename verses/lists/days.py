"""A plan's dates, read together: each tells something of the others' year, and of which number is the month."""

from collections.abc import Sequence
from datetime import date
from itertools import pairwise

from verses.errors import ByHeartError
from verses.lists.dates import AmbiguousDate, DateOrder, read_date, weekday_named, with_year
from verses.lists.rows import excerpt

Days = list[date | ByHeartError]

_FURTHEST_BACK = 120  # days. Rows may be a little out of order; further back than this, the year has turned.
_PAST_COUNTS = 3  # times as far as the future: a plan is more often about to begin than just over


def read_days(texts: Sequence[str], today: date, order: DateOrder | None = None, year: int | None = None) -> Days:
    """Each date, or why it cannot be read. `year` is the one in the plan's title."""
    readings = [_in_best_year(texts, today, each, year) for each in ([order] if order else DateOrder)]
    days, other = readings[0], readings[-1]
    merits = [_merit(texts, reading) for reading in readings]
    if merits[-1] > merits[0]:
        days = other
    elif merits[-1] == merits[0] and not all("." in text for text in texts):  # full stops put the day first
        days = [_if_the_same(*each) for each in zip(texts, days, other, strict=True)]
    return _checked(texts, days)


def _if_the_same(text: str, one: date | ByHeartError, other: date | ByHeartError) -> date | ByHeartError:
    if one == other or not (isinstance(one, date) or isinstance(other, date)):
        return one
    return AmbiguousDate(f"The date {excerpt(text)} could have its day or its month first.")


def _merit(texts: Sequence[str], days: Days) -> tuple[int, int, bool, bool]:
    steps = _steps(days)
    weekly = sum(abs(step) in (7, 14) for step in steps) >= len(steps) / 2 > 0
    return len(_dates(days)), -_wrong_weekdays(texts, days), weekly, all(0 < step < 200 for step in steps)


def _dates(days: Days) -> list[date]:
    return [day for day in days if isinstance(day, date)]


def _steps(days: Days) -> list[int]:
    return [(later - day).days for day, later in pairwise(_dates(days)) if later != day]


def _wrong_weekdays(texts: Sequence[str], days: Days) -> int:
    pairs = zip(map(weekday_named, texts), days, strict=True)
    return sum(isinstance(day, date) and named not in (None, day.weekday()) for named, day in pairs)


def _in_best_year(texts: Sequence[str], today: date, order: DateOrder, titled: int | None) -> Days:
    written = _dates([_read(text, 0, order) for text in texts if with_year(text, 1) == with_year(text, 2)][:1])
    around = written[0].year if written else titled or today.year

    def faults(days: Days) -> tuple[int, ...]:
        if not (dates := _dates(days)):
            return (1,)
        wrong = _wrong_weekdays(texts, days) > len(dates) / 2
        if written:
            return 0, sum(map(abs, _steps(days)))
        # "2026-27" names the year that it starts in, and "Spring 2027" perhaps only the one that it ends in.
        untitled = (dates[0].year != titled) + (titled not in (dates[0].year, dates[-1].year)) if titled else 0
        return 0, wrong, untitled, max((min(dates) - today).days, _PAST_COUNTS * (today - max(dates)).days, 0)

    return min((_from_year(texts, year, order) for year in (around, around + 1, around - 1)), key=faults)


def _from_year(texts: Sequence[str], year: int, order: DateOrder) -> Days:
    days: Days = []
    last: date | None = None
    for text in texts:
        years = (last.year - 1, last.year, last.year + 1) if last else (year,)
        choices = [_read(text, each, order) for each in years]
        near = (day for day in _dates(choices) if not last or -_FURTHEST_BACK <= (day - last).days < 366)
        days.append(day := next(near, choices[len(choices) // 2]))
        last = day if isinstance(day, date) else last
    return days


def _read(text: str, year: int, order: DateOrder) -> date | ByHeartError:
    try:
        return read_date(with_year(text, year), order)
    except ByHeartError:
        return ByHeartError(f"{excerpt(text)} is not a date. Write it like 2026-09-14.")


def _checked(texts: Sequence[str], days: Days) -> Days:
    """The usual slips: last year's number in January, and a date that is not on the weekday beside it."""
    steps = _steps(days)
    rising = sum(step > 0 for step in steps) >= len(steps) / 2
    checked: Days = []
    last: date | None = None
    for text, day in zip(texts, days, strict=True):
        if isinstance(day, ByHeartError):
            checked.append(day)
        elif weekday_named(text) not in (None, day.weekday()):
            checked.append(ByHeartError(f"{excerpt(text)} is a {day:%A} in {day.year}. Check the date."))
        elif last and rising and not -300 < (day - last).days < 300:
            checked.append(ByHeartError(f"{excerpt(text)} is far from {last}, the date above it. Check its year."))
        else:
            checked.append(last := day)
    return checked
